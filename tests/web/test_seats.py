from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.seated import ADA, OPEN, Seated, next_of
from tulip_table.tables.steps import handover
from tulip_table.web.config import Config


@pytest.fixture
def ada(client):
    return Seated.at_new(client, "market", ADA, OPEN)


@pytest.fixture
def ben(ada, new_client):
    return ada.joined_by(new_client())


@pytest.fixture
def stranger(ada, new_client):
    return Seated(new_client(), ada.id)


def test_cards_are_dealt_when_the_last_seat_is_taken(ada, new_client):
    assert (ada.get()["status"], ada.get()["state"]["log"]) == ("waiting", [])
    table = ada.joined_by(new_client(), "<b>Zoë</b>").get()
    assert (table["status"], table["mine"], table["seats"][1]) == ("playing", [1], {"name": "<b>Zoë</b>"})
    assert [hand.count("?") for hand in table["state"]["hands"]] == [4, 0]


def test_joining_twice_gives_one_seat_and_a_full_table_none(ada, ben, stranger):
    assert ben.post("join", name="Ben again").json() == ben.get()
    assert stranger.post("join", name="Cy").status_code == 409


def test_friends_who_join_at_once_get_a_seat_each(client, new_client):
    table = Seated.at_new(client, "market", ADA, OPEN, OPEN, OPEN)
    friends = [Seated(new_client(), table.id) for _ in range(5)]
    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(lambda friend: friend.post("join", name="Friend"), friends))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 409, 409]
    assert sorted(seat for friend in friends for seat in friend.get()["mine"]) == [1, 2, 3]


def test_a_link_preview_takes_no_seat(ada, new_client):
    before = ada.get()
    assert new_client().get(f"/tables/{ada.id}").status_code == 200
    assert ada.get() == before


@pytest.mark.parametrize(
    ("config", "base", "local"),
    [
        (Config(port=80), "http://127.0.0.1:80", True),
        (Config("0.0.0.0", 80, network_address="192.0.2.7"), "http://192.0.2.7:80", False),
    ],
)
def test_the_invitation_uses_an_address_that_friends_can_reach(ada, base, local):
    link = ada.client.get(f"{ada.path}/invitation").json()
    assert (link["url"], link["only_this_computer"]) == (f"{base}/tables/{ada.id}", local)


def test_only_the_host_fills_frees_and_cancels(client, new_client):
    ada = Seated.at_new(client, "tuck", ADA, OPEN, OPEN, OPEN)
    ben = ada.joined_by(new_client())
    for action in ("seats/2/bot", "seats/0/free", "cancel"):
        assert ben.post(action, bot="easy").status_code == 403
    assert ada.post("seats/1/bot", bot="easy").status_code == 409
    assert ada.post("seats/9/bot", bot="easy").status_code == 422
    assert ada.post("seats/2/bot", bot="easy").json()["seats"][2] == {"name": "Fizz", "bot": "easy"}
    assert ada.post("seats/1/free").json()["seats"][1] == OPEN
    assert ada.post("cancel").json()["status"] == "cancelled"
    assert ben.post("join", name="Ben").status_code == 409


def test_a_table_filled_with_computer_players_is_no_longer_among_friends(ada):
    table = ada.post("seats/1/bot", bot="easy").json()
    assert (table["status"], table["mode"], table["hints"]) == ("playing", "computer", True)


def test_among_friends_hints_are_off_unless_the_table_allows_them(ada, ben, client, new_client):
    assert (ben.get()["hints"], ada.post("hint").status_code) == (False, 403)
    assert Seated.at_new(client, "tuck", ADA, OPEN, hints=True).joined_by(new_client()).get()["hints"]


def test_one_player_cannot_end_the_game_of_another(ada, ben):
    assert ada.post("give-up").status_code == 409


def test_a_leaver_hands_their_seat_to_a_stand_in_and_takes_it_back(ada, ben):
    assert ada.post("seats/0/stand-in").json()["seats"][0]["stand_in"] == "medium"
    ben.when(lambda table: table["state"]["legal"])
    assert ben.post("seats/0/take-back").status_code == 403
    assert ada.post("seats/0/take-back").json()["seats"][0] == ADA


def test_the_others_can_call_a_stand_in_only_after_a_wait(ada, ben, stranger, monkeypatch):
    assert ben.post("seats/0/stand-in").status_code == 403
    monkeypatch.setattr(handover, "PATIENCE_SECONDS", 0)
    assert ada.post("seats/1/stand-in").status_code == 403
    assert stranger.post("seats/0/stand-in").status_code == 403
    assert ben.post("seats/0/stand-in").status_code == 200


def test_a_private_link_moves_a_seat_once(ada, ben, stranger, new_client):
    hand = ben.get()["state"]["hands"][1]
    token = ben.post("seat-link").json()["url"].partition("#seat=")[2]
    assert ada.post("seat-link/follow", token=token).status_code == 409
    assert stranger.post("seat-link/follow", token="guess").status_code == 403
    assert stranger.post("seat-link/follow", token=token).json()["state"]["hands"][1] == hand
    assert ben.get()["mine"] == []
    assert Seated(new_client(), ada.id).post("seat-link/follow", token=token).status_code == 403


def test_a_seat_is_given_back_with_the_tables_approval(ada, ben, stranger):
    assert stranger.post("seats/1/claim").json()["seats"][1]["claimed_by_you"]
    assert stranger.post("seats/1/claim/answer", approve=True).status_code == 403
    assert "claimed" not in ada.post("seats/1/claim/answer", approve=False).json()["seats"][1]
    stranger.post("seats/1/claim")
    assert ada.post("seats/1/claim/answer", approve=True).status_code == 200
    assert (stranger.get()["mine"], ben.get()["mine"]) == ([1], [])


def test_nobody_gives_away_the_seat_of_a_player_who_is_connected(ada, ben, stranger):
    stranger.post("seats/1/claim")
    with ben.live() as socket:
        next_of(socket, "presence", lambda message: message["present"][1])
        assert ada.post("seats/1/claim/answer", approve=True).status_code == 403
        assert ben.post("seats/1/claim/answer", approve=True).status_code == 200


def test_a_rematch_brings_the_same_people_to_one_new_table(client, new_client):
    ada = Seated.at_new(client, "tuck", ADA, OPEN, {"bot": "easy"}, options={"tulips": 10})
    ben = ada.joined_by(new_client())
    assert ada.post("rematch").status_code == 409
    ada.post("seats/0/stand-in")
    ben.play_out()
    with ThreadPoolExecutor(2) as threads:
        hers, his = threads.map(lambda friend: friend.post("rematch").json(), (ada, ben))
    assert hers["id"] == his["id"] == ada.get()["rematch"]
    assert (hers["mine"], his["mine"], his["options"]["tulips"]) == ([0], [1], 10)
    assert his["seats"] == [ADA, {"name": "Ben"}, {"name": "Fizz", "bot": "easy"}]
