import time

import pytest

from tests.people import (
    answered,
    cookie,
    finished_game,
    history_ids,
    look,
    move,
    play_out,
    refusal,
    set_table,
    shared_table,
    sign_in,
    sign_up,
    unfinished_ids,
)
from tulip_table.accounts.guests import issue_link
from tulip_table.accounts.sessions import DAY
from tulip_table.accounts.tokens import digest
from tulip_table.accounts.visitor import guest_of
from tulip_table.store.queries.players.guests import add_link


@pytest.fixture
def ada(new_client):
    ada = new_client()
    sign_up(ada)
    return ada


def merge(client):
    return answered(client.post("/api/account/merge"))["games"]


def follow(client, token):
    return client.post("/api/account/link", json={"token": token})


def guest(client):
    return guest_of(cookie(client, "guest").value)


def games_counted(client):
    return sum(game["games"] for game in answered(client.get("/api/statistics")))


def test_signing_in_offers_the_guests_games_but_takes_none_unasked(client, ada):
    table = set_table(client)
    finished_game(client)
    assert sign_in(client)["guest_games"] == 2
    assert (unfinished_ids(client), history_ids(client)) == (set(), [])
    client.post("/api/account/sign-out")
    assert unfinished_ids(client) == {table["id"]}


def test_a_merge_loses_nothing_and_counts_nothing_twice(client, ada):
    finished = [finished_game(ada), finished_game(client), finished_game(client)]
    begun = set_table(client, {"name": "Ada"}, {"name": "Bo"})
    sign_in(client)
    assert (merge(client), merge(client)) == (3, 0)
    assert sorted(history_ids(ada)) == sorted(table["id"] for table in finished)
    assert games_counted(ada) == 3
    assert move(ada, begun)["mine"] == [0, 1]
    client.post("/api/account/sign-out")
    assert (unfinished_ids(client), history_ids(client), games_counted(client)) == (set(), [], 0)


def test_a_merge_never_hands_over_an_opponents_seat(client, ada):
    table, solo = shared_table(client, ada, names=("Bo", "Ada")), set_table(client)
    assert sign_in(client)["guest_games"] == 1
    assert merge(client) == 1
    seen = look(client, table)
    assert (seen["mine"], seen["host"], seen["state"]["hands"][0]) == ([1], False, ["?"] * 4)
    assert unfinished_ids(ada) == {table["id"], solo["id"]}
    client.post("/api/account/sign-out")
    assert look(client, table) == table


def test_a_finished_game_between_the_guest_and_the_account_counts_once_for_each(client, ada):
    table = play_out(shared_table(client, ada, "tuck"), client, ada)
    sign_in(client)
    assert merge(client) == 0
    assert (history_ids(ada), games_counted(ada)) == ([table["id"]], 1)
    client.post("/api/account/sign-out")
    assert history_ids(client) == [table["id"]]


def test_the_accounts_settings_win_a_merge_and_the_guests_fill_the_gaps(client, ada):
    ada.patch("/api/settings", json={"theme": "dark"})
    client.patch("/api/settings", json={"theme": "light", "sound": True})
    sign_in(client)
    merge(client)
    assert ada.get("/api/settings").json() == {"theme": "dark", "sound": True}


def test_a_host_who_signs_up_in_the_lobby_is_still_the_host(client):
    table = set_table(client, {"name": "Ada"}, {"open": True})
    sign_up(client)
    assert look(client, table)["host"]


def test_a_link_brings_a_lost_guests_games_to_a_new_browser_once(client, new_client, database):
    lost, finished, found = set_table(client), finished_game(client), new_client()
    own, token = set_table(found), issue_link(database, guest(client))
    assert answered(follow(found, token)) == {"games": 2}
    assert (unfinished_ids(found), history_ids(found)) == ({lost["id"], own["id"]}, [finished["id"]])
    assert "has been used" in refusal(follow(new_client(), token), 404)


def test_a_link_runs_out_and_a_newer_one_cancels_it(client, new_client, database):
    set_table(client)
    first, _ = issue_link(database, guest(client)), issue_link(database, guest(client))
    refusal(follow(new_client(), first), 404)
    database.write_now(add_link, digest("old"), guest(client), time.time() - DAY)
    refusal(follow(new_client(), "old"), 404)


def test_a_link_used_in_the_browser_that_never_lost_its_cookie_changes_nothing(client, database):
    table = set_table(client)
    client.patch("/api/settings", json={"sound": True})
    answered(follow(client, issue_link(database, guest(client))))
    assert unfinished_ids(client) == {table["id"]}
    assert client.get("/api/settings").json() == {"sound": True}
