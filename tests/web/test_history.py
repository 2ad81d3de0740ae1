import csv
import io

import pytest

from tests.ended import APRIL, SHUT, STUCK, end, ended_table, played, played_out, player_of, store_ended
from tests.people import answered, finished_game, history_ids, refusal, set_table


@pytest.fixture
def me(client):
    return player_of(client)


def history(client, **filters):
    return answered(client.get("/api/history", params=filters))


def spreadsheet(client):
    response = client.get("/api/history.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_a_game_joins_history_as_it_ends_or_is_given_up(client):
    unfinished, finished = set_table(client), finished_game(client)
    assert history_ids(client) == [finished["id"]]
    answered(client.post(f"/api/tables/{unfinished['id']}/give-up"))
    assert [(game["outcome"], game["seats"][0]["score"]) for game in history(client)["games"]] == [
        ("abandoned", 45),
        ("finished", finished["state"]["scores"][0]),
    ]


def test_pages_hold_every_game_once_newest_first_even_when_many_end_together(client, database, me):
    plays = [played(["Ada"], STUCK), played(["Ada", "Bo"], STUCK * 2), played(["Ada", "easy"], STUCK * 2)]
    tables = [ended_table(plays[n % 3], me, at=APRIL + n // 7 / 3) for n in range(45)]
    database.write_now(store_ended, *tables)
    pages = [history(client)]
    while pages[-1]["older"]:
        pages.append(history(client, before=pages[-1]["older"]))
    assert [(len(page["games"]), page["total"]) for page in pages] == [(20, 45), (20, 45), (5, 45)]
    newest_first = sorted(tables, key=lambda table: (table.moved_at, table.id), reverse=True)
    assert [game["id"] for page in pages for game in page["games"]] == [table.id for table in newest_first]


def test_history_is_filtered_by_game_and_by_mode(client, database, me):
    solo = end(database, played(["Ada"], SHUT), me)
    tuck = end(database, played(["Ada", "easy"], SHUT), me, at=APRIL + 1)
    market = end(database, played_out(played(["Ada", "easy"], game="market")), me, at=APRIL + 2)
    for filters, ids in [
        ({"game": "tuck"}, [tuck, solo]),
        ({"mode": "computer"}, [market, tuck]),
        ({"game": "market", "mode": "computer"}, [market]),
        ({"mode": "friends"}, []),
    ]:
        page = history(client, **filters)
        assert ([game["id"] for game in page["games"]], page["total"]) == (ids, len(ids))


def test_a_bad_filter_or_page_is_refused_with_its_cause(client, database):
    assert 'no game called "chess"' in refusal(client.get("/api/history?game=chess"), 422)
    assert "'mode'" in refusal(client.get("/api/history?mode=blitz"), 422)
    theirs = end(database, played(["Bo"], SHUT), "bo")
    assert "not in your history" in refusal(client.get(f"/api/history?before={theirs}"), 404)


def test_nobody_else_sees_my_history_statistics_or_spreadsheet(client, new_client):
    game, stranger = finished_game(client), new_client()
    assert history(stranger) == {"games": [], "total": 0, "older": None}
    assert [each["games"] for each in answered(stranger.get("/api/statistics"))] == [0, 0]
    assert spreadsheet(stranger) == []
    assert game["id"] not in stranger.get("/history").text
    assert game["id"] in client.get("/history").text


def test_the_spreadsheet_has_a_row_for_each_game_however_many(client, database, me):
    database.write_now(store_ended, *(ended_table(played(["Ada"], STUCK), me) for _ in range(200)))
    play = played(["李", "hard"], SHUT + STUCK, one_die=False)
    newest = end(database, play, me, at=APRIL + 3661, hinted=True)
    rows = spreadsheet(client)
    assert len({row["id"] for row in rows}) == len(rows) == 201
    assert rows[0] == {
        **{"ended_utc": "2026-04-01 01:01:01", "game": "tuck", "mode": "computer", "rules": "two dice only"},
        **{"outcome": "won", "name": "李", "score": "0", "others": "Fizz (hard): 43", "hinted": "yes"},
        **{"decisions": "", "mistakes": "", "id": newest},
    }


def test_no_name_becomes_a_formula_or_breaks_a_row_in_a_spreadsheet(client, database, me):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", 'A,"=1"']
    for place, name in enumerate(names):
        end(database, played([name, name], STUCK * 2), me, at=APRIL - place)
    safe = [f"'{name}" for name in names[:-1]] + names[-1:]
    assert [(row["name"], row["others"]) for row in spreadsheet(client)] == [
        (name, f"{name}: 43") for name in safe
    ]
