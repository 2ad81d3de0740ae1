import numpy as np
import pytest

from tulip_table.games.market import tuning
from tulip_table.games.market.engine.kernel.evaluation import LEVEL_ROW, evaluate, new_workspace
from tulip_table.games.market.engine.kernel.gradient import add_gradient
from tulip_table.games.market.engine.kernel.learning import EASY, HARD, MEDIUM, Lesson, new_diary, practise
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.engine.network import trained_weights
from tulip_table.games.market.options import USUAL_DECK


def practice(weights, levels, games):
    """The learner sits first. Gives its win share, and the diary."""
    space, diary = new_workspace(weights), new_diary(200, np.zeros_like(weights))
    lesson = Lesson(np.array(levels), 1, 0, games, 0.0, tuning.LAST_TRACE)
    return practise(starting_position(USUAL_DECK, len(levels)), lesson, space, space, diary), diary


def share_against_medium(weights, games):
    return practice(weights, [HARD, MEDIUM], games)[0]


def test_a_game_against_easy_teaches_the_figures_against_easy_and_nothing_else():
    slope = practice(tuning.first_weights(1), [HARD, EASY], 2)[1].slope
    assert np.flatnonzero(slope.any(axis=1)).tolist() == [LEVEL_ROW + EASY]


def test_the_gradient_matches_what_a_small_change_of_the_weights_does():
    weights = tuning.first_weights(1)
    position = practice(weights, [HARD, MEDIUM, MEDIUM], 1)[1].afters[4]
    space, slope = new_workspace(weights), np.zeros_like(weights)
    evaluate(position, 0, space)
    add_gradient(position, 0, 1.0, space, slope)

    def loss(weights):
        return -np.log(evaluate(position, 0, new_workspace(weights)))

    for row in np.flatnonzero(slope.any(axis=1)):
        nudge = np.zeros_like(weights)
        nudge[row] = 2e-4 * np.sign(slope[row])
        measured = (loss(weights + nudge) - loss(weights - nudge)) / 2
        assert measured == pytest.approx((slope * nudge).sum(), rel=0.1, abs=1e-6)


def test_a_short_training_plays_better_than_none():
    trained = tuning.train(tuning.COURSES["duel"]._replace(games=12_000), seed=1)
    assert share_against_medium(trained, 1500) > share_against_medium(tuning.first_weights(1), 1500) + 0.05


@pytest.mark.parametrize(("mediums", "least"), [(1, 0.66), (3, 0.34)])
def test_the_shipped_networks_beat_medium_with_no_search_at_all(mediums, least):
    weights = trained_weights(1 + mediums)
    assert weights.shape == tuning.first_weights(1).shape
    assert practice(weights, [HARD] + [MEDIUM] * mediums, 1500)[0] > least
