import numpy as np
import pytest

from tests.games.market.decks import DECKS
from tests.games.plays import random_play
from tulip_table.games.kernels import uncompiled
from tulip_table.games.market.engine.kernel import features
from tulip_table.games.market.engine.kernel.evaluation import evaluate, new_workspace
from tulip_table.games.market.engine.kernel.notation import encode, starting_position
from tulip_table.games.market.engine.kernel.tells import take_turn
from tulip_table.games.market.engine.network import trained_weights


def positions(seats, deck="usual"):
    """Those of a random game, from the end of the deal on. It is one record, changed in place."""
    play = random_play("market", seats, 5, deck=DECKS[deck])
    position = starting_position(play.options["deck"], seats)
    for entry, state in zip(play.log, play.states[1:], strict=True):
        take_turn(position, encode(entry), trained_weights(seats))
        if state.begun:
            yield position


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seats", [2, 6])
def test_every_feature_stays_inside_its_rows_of_weights(deck, seats):
    for position in positions(seats, deck):
        for seat, rival in [(0, seats - 1), (seats - 1, 0)]:
            lead, scale = features.size_up(position, seat, rival)
            table = np.array(features.table_features(position, seat, rival, lead, scale))
            colours = np.array([features.colour_features(position, seat, rival, c, scale) for c in range(6)])
            assert ((table >= 0) & (table < features.TABLE_FEATURES)).all()
            assert ((colours >= 0) & (colours < features.COLOUR_FEATURES)).all()


def test_the_evaluation_takes_no_notice_of_hidden_cards():
    """So in an imagined deal, Hard does not plan its later turns as if it could see them."""
    space = new_workspace(trained_weights(3))
    for position in positions(3):
        other = np.full(1, position)[0]
        other["hands"][1:3] = np.roll(position["hands"][1:3], 1, axis=1)
        other["pile"] = np.roll(position["pile"], 1)
        assert evaluate(other, 0, space) == evaluate(position, 0, space)


def test_vectors_give_what_numpys_rows_give():
    space = new_workspace(trained_weights(3))
    for position in positions(3):
        plain = uncompiled(evaluate)(np.full(1, position).view(np.recarray)[0], 0, space)
        assert evaluate(position, 0, space) == pytest.approx(plain, abs=1e-5)
