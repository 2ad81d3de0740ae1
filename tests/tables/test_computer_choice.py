from random import Random
from types import SimpleNamespace

import pytest

from tulip_table.games import GAMES
from tulip_table.games.play import Play, Seat
from tulip_table.tables.computer_choice import choose_move


def fails(*_, **__):
    raise RuntimeError


def cheats(*_, **__):
    return "tuck 1"


@pytest.mark.parametrize(("best_move", "logged"), [(fails, "failed"), (cheats, "an illegal move")])
def test_medium_moves_for_a_hard_that_goes_wrong(best_move, logged, caplog):
    tuck = GAMES["tuck"]
    view = Play.start(tuck, {}, [Seat("Beaker", "hard")]).apply("throw 2", "dice 4 5").view(0)
    engine = SimpleNamespace(best_move=best_move)
    assert choose_move(tuck, "hard", lambda: engine, view, Random(0)) == "tuck 9"
    assert logged in caplog.text
