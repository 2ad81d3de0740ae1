from collections import Counter

import pytest

from tests.device.phone import Phone

PAIR = [{"name": "Ada"}, {"name": "Ben"}]
SHORT_DECK = {"deck": dict.fromkeys(["red", "orange", "yellow", "pink", "purple", "blue"], 3)}


class Server(Phone):
    """A server, asked as a phone is."""

    def __init__(self, client):
        self.client = client

    def ask(self, method, address, body=None, status=200):
        answer = self.client.request(method, address, json=body)
        assert answer.status_code == status, answer.text
        return answer.json()

    def work(self):
        pass


@pytest.fixture(params=["device", "server"])
def referee(request, client):
    return Phone() if request.param == "device" else Server(client)


@pytest.mark.parametrize(("game", "options"), [("tuck", {"tulips": 6}), ("market", SHORT_DECK)])
def test_play_again_keeps_the_tally_even_when_pressed_at_an_earlier_game(referee, game, options):
    first = table = referee.set_table(game, *PAIR, options=options)
    wins = Counter()
    for games, starter in enumerate(["Ben", "Ada", "Ben"], 1):
        ended = referee.finish(table)
        wins.update(ended["seats"][seat]["name"] for seat in ended["state"]["winners"])
        table = referee.post(f"/api/tables/{first['id']}/rematch", {"move_on": True})
        assert table["seats"][0]["name"] == starter
        for each in (ended, table):
            by_seat = [wins[seat["name"]] for seat in each["seats"]]
            assert referee.get(f"/api/tables/{each['id']}/tally") == {"games": games, "wins": by_seat}
