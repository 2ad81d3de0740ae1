from statistics import fmean

import numpy as np
import pytest

from tulip_table.games.market import tuning
from tulip_table.games.market.engine.kernel.evaluation import evaluate, new_workspace
from tulip_table.games.market.engine.kernel.learning import add_gradient, new_diary, practise
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.engine.search import trained_weights
from tulip_table.games.market.options import USUAL_DECK


def share_against_medium(weights, games):
    space, diary, start = new_workspace(weights), new_diary(200), starting_position(USUAL_DECK, 2)
    slope = np.zeros_like(weights)
    return fmean(practise(start, 1 << seed % 2, seed, 0.0, space, diary, slope) for seed in range(games))


def test_the_gradient_matches_what_a_small_change_of_the_weights_does():
    weights, diary = tuning.first_weights(1), new_diary(200)
    slope = np.zeros_like(weights)
    practise(starting_position(USUAL_DECK, 3), 1, 0, 0.0, new_workspace(weights), diary, slope.copy())
    position = diary[0][4]
    add_gradient(position, 0, 1.0, new_workspace(weights), slope)

    def loss(weights):
        return -np.log(evaluate(position, 0, new_workspace(weights)))

    for row in np.flatnonzero(slope.any(axis=1)):
        nudge = np.zeros_like(weights)
        nudge[row] = 2e-4 * np.sign(slope[row])
        measured = (loss(weights + nudge) - loss(weights - nudge)) / 2
        assert measured == pytest.approx((slope * nudge).sum(), rel=0.1, abs=1e-6)


def test_a_short_training_plays_better_than_none():
    trained = tuning.train(games=6000, seed=1)
    assert share_against_medium(trained, 1500) > share_against_medium(tuning.first_weights(1), 1500) + 0.05


def test_the_shipped_evaluation_beats_medium_with_no_search_at_all():
    assert trained_weights().shape == tuning.first_weights(1).shape
    assert share_against_medium(trained_weights(), 1500) > 0.66
