from random import Random

import pytest

from tests.games.market.decks import choices, sure_loss, sure_win
from tulip_table.games import GAMES
from tulip_table.games.market.engine.glance import CLEAR_GAP, MOST_SWAPS, glance_at_moves
from tulip_table.games.market.engine.search import Search

PLAIN = GAMES["market"].plain_engine()


def view_of(play):
    return play.view(play.state.turn)


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("deck", ["usual", "largest", "exchanges", "idle actions"])
def test_a_card_is_worth_what_the_compiled_network_makes_of_its_best_turn(deck, seats):
    views = [view_of(play) for play in choices(seats, 6, deck) if play.state.phase == "play"]
    assert views
    for view in views[:: -(-len(views) // 8)]:
        search, ceiling = Search(view, view["log"]), 1
        for estimate in glance_at_moves(view):
            turn = (estimate.move, estimate.follow_up) if estimate.follow_up else (estimate.move,)
            ceiling = min(ceiling, search.fits[turn])
            assert estimate.share == pytest.approx(ceiling, abs=1e-4)
            ways = [share for other, share in search.glances.items() if other[0] == estimate.move]
            assert len(ways) > MOST_SWAPS or search.glances[turn] == pytest.approx(max(ways), abs=1e-4)


def test_hard_carries_out_an_action_as_its_hint_said():
    plays = [play for seed in range(3) for play in choices(3, seed, "idle actions")[:5]]
    actions = [(play, advice) for play in plays if (advice := PLAIN.advise(view_of(play))).then]
    assert len(actions) > 5
    for play, advice in actions:
        assert PLAIN.best_move(view_of(play.apply(advice.move)), Random()) == advice.then


def test_hard_ends_the_game_when_it_is_sure_to_win():
    assert PLAIN.best_move(view_of(sure_win()), Random()) == "play black"


def test_a_hint_is_an_estimate_and_finds_a_toss_up_only_where_two_moves_are_close():
    hints = [PLAIN.advise(view_of(play)) for play in choices(2, 1)]
    toss_ups = [advice for advice in hints if "toss-up" in advice.why]
    assert not any(advice.exact for advice in hints)
    assert 0 < len(toss_ups) < len(hints)
    assert all(advice.options[0].value - advice.options[1].value < CLEAR_GAP for advice in toss_ups)


def test_a_review_is_an_estimate_and_finds_a_game_thrown_away():
    review = PLAIN.review(sure_loss().apply("play black"))
    assert not review.exact
    assert review.decisions[-1].best != "play black"
    assert review.decisions[-1].mistake
