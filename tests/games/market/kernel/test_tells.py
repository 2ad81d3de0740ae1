import numpy as np
import pytest

from tests.games.market.decks import DECKS
from tests.games.market.kernel.test_evaluation import positions
from tulip_table.games.market.engine.kernel.evaluation import new_workspace
from tulip_table.games.market.engine.kernel.gradient import add_tell_gradient
from tulip_table.games.market.engine.kernel.learning import HARD, MEDIUM, Lesson, new_diary, practise
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.engine.kernel.position import PLAYING
from tulip_table.games.market.engine.kernel.rows import WIDTH
from tulip_table.games.market.engine.kernel.sorts import sorts_of
from tulip_table.games.market.engine.kernel.tells import SAME_CARD, TELL_ROWS, weigh_kept_cards
from tulip_table.games.market.engine.network import trained_weights
from tulip_table.games.market.options import USUAL_DECK


def copy_of(position):
    return np.full(1, position)[0]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seats", [2, 6])
def test_every_sort_has_a_row_and_no_card_is_ruled_out(deck, seats):
    assert TELL_ROWS <= SAME_CARD < WIDTH
    for position in positions(seats, deck):
        assert all(0 <= sort < TELL_ROWS for sort in sorts_of(position))
        assert (position["tells"] > -1).all()


def test_sorts_take_no_notice_of_hidden_cards():
    for position in positions(3):
        other = copy_of(position)
        other["hands"] = other["pile"] = 0
        assert sorts_of(other) == sorts_of(position)


@pytest.mark.parametrize(("seats", "rival"), [(2, HARD), (4, HARD), (4, MEDIUM)])
def test_the_shipped_tells_foretell_a_hand_better_than_counting_cards(seats, rival):
    space = new_workspace(trained_weights(seats))
    diary, gains = new_diary(200, np.zeros_like(space.weights)), []
    for seed in range(300):
        lesson = Lesson(np.array([HARD] + [rival] * (seats - 1)), 1, seed, 1, 0.0, 0.0)
        practise(starting_position(USUAL_DECK, seats), lesson, space, space, diary)
        after = diary.afters[3]
        suspected, unplayed = 1 + after["tells"][1], after["unplayed"]
        gains.append(after["hands"][1] @ np.log(suspected * unplayed.sum() / (suspected @ unplayed)))
    assert np.mean(gains) > 0.1


def test_the_gradient_matches_what_a_small_change_of_the_weights_does():
    weights = trained_weights(2)
    position = next(each for each in positions(2) if each["phase"] == PLAYING and each["tells"].any())
    seat, slope = position["turn"], np.zeros_like(weights)
    kept = position["hands"][seat].copy()
    played = int(kept.argmax())
    kept[played] -= 1
    add_tell_gradient(position, played, new_workspace(weights), slope)

    def loss(weights):
        weighed = copy_of(position)
        weigh_kept_cards(weighed, played, weights)
        return -kept @ np.log(1 + weighed["tells"][seat])

    nudge = np.float32(0.001) * np.sign(slope)
    measured = (loss(weights + nudge) - loss(weights - nudge)) / 2
    assert measured == pytest.approx((slope * nudge).sum(), rel=0.01)
    assert measured > 0
