"""A puzzle judges a whole turn, exactly as a review would."""

import pytest

from tests.ended import BLUNDER, played, variation_blunder
from tulip_table.games.market.options import COLOURS
from tulip_table.tables.refusals import Unplayable
from tulip_table.tables.results.puzzles import puzzle, verdict

CARD = 18


def turns_from(play):
    for move in play.state.legal:
        after = play.apply(move).state
        yield from ((move, then) for then in (after.legal if after.follow_up_due else [None]))


def judged(play, entry, move, then=None):
    return verdict(play.game.plain_engine(), play, entry, move, then)


@pytest.mark.parametrize("engine", ["engine", "plain_engine"])
def test_the_right_card_with_the_wrong_target_is_a_mistake(engine):
    play = variation_blunder()
    engine = getattr(play.game, engine)()
    right = verdict(engine, play, CARD, "play variation", "raise blue")
    wrong = verdict(engine, play, CARD, "play variation", "lower blue")
    assert right.best == wrong.best == verdict(engine, play, CARD, "play blue", None).best
    assert (right.best, right.mistake, right.cost) == (("play variation", "raise blue"), False, 0)
    assert wrong.mistake


@pytest.mark.parametrize("hand", ["variation exchange red black", "variation variation variation variation"])
def test_every_turn_gets_the_verdict_that_a_review_of_it_would_give(hand):
    deal = [f"deal {dealt}" for card in hand.split() for dealt in (card, "pink")]
    before = played(["Ada", "easy"], [*(f"plant {colour}" for colour in COLOURS), *deal], "market")
    accepted = []
    for move, then in turns_from(before):
        tried = before.apply(*filter(None, (move, then)))
        decisions = tried.game.plain_engine().review(tried).decisions
        given = judged(tried, len(before.log), move, then)
        assert given.cost == pytest.approx(sum(decision.cost for decision in decisions))
        assert given.mistake == any(decision.mistake for decision in decisions)
        accepted += [] if given.mistake else [(move, then)]
    # Several of the colours stand alike, so Hard's own turn is not the only good one.
    assert len(accepted) > 1 or len(before.state.legal) > 1


def test_in_tuck_only_a_best_move_is_accepted():
    play = played(["Ada"], BLUNDER)
    verdicts = {move: judged(play, 2, move) for move in play.states[2].legal}
    assert [move for move, given in verdicts.items() if not given.mistake] == ["tuck 9"]
    assert {given.best for given in verdicts.values()} == {("tuck 9",)}


def test_a_puzzle_tells_the_whole_turn_that_was_played():
    play = variation_blunder()
    assert puzzle(play, CARD)["played"] == ("play variation", "lower blue")
    assert puzzle(play, CARD + 1)["played"] == ("lower blue",)
    assert puzzle(play.until(CARD + 1), CARD)["played"] == ("play variation",)


@pytest.mark.parametrize(
    ("entry", "move", "then", "cause"),
    [
        (CARD, "play variation", None, "needs its follow-up"),
        (CARD, "play blue", "raise blue", "has no follow-up"),
        (CARD, "play variation", "raise red", "is not legal"),
        (CARD, "play draw", None, "is not legal"),
        (0, "plant red", None, "is not a move"),
    ],
)
def test_what_is_no_whole_turn_is_refused_with_the_cause(entry, move, then, cause):
    with pytest.raises(Unplayable, match=cause):
        judged(variation_blunder(), entry, move, then)
