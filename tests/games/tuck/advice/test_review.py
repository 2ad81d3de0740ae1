from dataclasses import replace
from random import Random

import pytest

import tulip_table as tulip
from tests.games.tuck.sample_games import sloppy_game
from tulip_table.games.tuck import engine

TABLES = [(1, {}), (1, {"tulips": 12}), (2, {}), (4, {}), (2, {"match": True}), (3, {"match": True})]
TABLES += [(1, {"tulips": 6}), (2, {"tulips": 6})]
ESTIMATED = [(4, {"match": True}), (2, {"match": True, "tulips": 10})]


def assert_adds_up(review):
    for split in review.splits:
        parts = split.start + split.luck + sum(split.mistakes) + split.giving_up
        assert parts == pytest.approx(split.result, abs=1e-9)


@pytest.mark.parametrize(("seats", "options"), TABLES + ESTIMATED)
def test_the_result_splits_exactly_into_start_luck_and_mistakes(seats, options):
    for seed in range(8):
        play = sloppy_game(seed, seats, **options)
        review, winners = tulip.review(play), play.state.winners
        assert_adds_up(review)
        assert review.exact == ((seats, options) in TABLES)
        for seat, split in enumerate(review.splits):
            costs = sum(decision.cost for decision in review.decisions if decision.seat == seat)
            assert split.mistakes[seat] == pytest.approx(costs if seats == 1 else -costs, abs=1e-9)
            assert split.result == (play.state.scores[0] if seats == 1 else (seat in winners) / len(winners))


@pytest.mark.parametrize(("seats", "options"), [(1, {}), (3, {}), (2, {"match": True})])
def test_luck_is_fair_in_that_no_throw_is_expected_to_change_the_chances(seats, options):
    play = sloppy_game(1, seats, **options)
    throws = [length for length, state in enumerate(play.states) if state.chances]
    for before in map(play.until, throws[:: max(1, len(throws) // 4)]):
        chances = before.state.chances
        after = [tulip.review(before.apply(entry)).splits[0].luck for entry in chances]
        assert sum(after) / len(after) == pytest.approx(tulip.review(before).splits[0].luck, abs=1e-9)


@pytest.mark.parametrize(("seats", "options"), TABLES + ESTIMATED)
def test_every_choice_is_marked_as_the_hint_would_have_it(seats, options):
    play = sloppy_game(3, seats, **options)
    decisions = tulip.review(play).decisions
    assert [d.entry for d in decisions] == [i for i, state in enumerate(play.states) if len(state.legal) > 1]
    for decision in decisions:
        advice = engine.advise(play.until(decision.entry).view(decision.seat))
        values = {option.move: option.value for option in advice.options}
        assert (decision.move, decision.best) == (play.log[decision.entry], advice.move)
        assert decision.options == advice.options
        assert decision.cost == pytest.approx(abs(values[decision.best] - values[decision.move]), abs=1e-12)
        assert decision.mistake == (decision.cost > 0)


def test_hard_makes_no_mistakes():
    rng, play = Random(4), tulip.start("tuck", ["Fizz", "Quark"], match=True)
    while not play.state.over:
        play = play.apply(engine.best_move(play.view(play.state.turn), rng)).roll(rng)
    review = tulip.review(play)
    assert {decision.cost for decision in review.decisions} == {0}
    assert all(verdict.endswith("every choice was the best one.") for verdict in review.verdicts)


def test_the_chart_runs_from_the_starting_shares_to_the_result():
    play = sloppy_game(2, 2)
    review = tulip.review(play)
    (chart,) = review.charts
    assert chart.lengths == tuple(range(len(play.log) + 1))
    assert [line.values[0] for line in chart.lines] == pytest.approx([0.496755672, 0.503244328])
    assert [line.values[-1] for line in chart.lines] == [split.result for split in review.splits]


def test_a_slip_is_priced_and_explained_against_the_move_that_was_played():
    log = ["throw 2", "dice 4 5", "tuck 2 3 4", "throw 2", "dice 1 2"]
    review = tulip.review(tulip.start("tuck", ["Ada"]).apply(*log))
    (slip,) = review.decisions
    assert (slip.entry, slip.best) == (2, "tuck 9")
    assert slip.why.endswith("with 2, 3 and 4.")
    luck = review.splits[0].luck
    assert review.verdicts == (
        f"Ada scored 36: bad luck added {luck:.1f} points, and one slip cost {slip.cost:.1f} points.",
    )


@pytest.mark.parametrize(("seats", "options"), [(1, {}), (3, {}), (4, {"match": True})])
def test_a_game_given_up_at_any_point_can_be_reviewed(seats, options):
    play = sloppy_game(5, seats, **options)
    for length in range(min(len(play.log), 40)):
        stopped = tulip.review(play.until(length))
        given_up = tulip.review(replace(play.until(length), given_up=True))
        assert_adds_up(stopped)
        assert_adds_up(given_up)
        assert all(" up" in verdict for verdict in given_up.verdicts)
        assert not any(" up" in verdict for verdict in stopped.verdicts)
        for ended, going in zip(given_up.splits, stopped.splits, strict=False):
            assert (ended.luck, ended.mistakes, going.giving_up) == (going.luck, going.mistakes, 0)
            assert seats == 1 or ended.result == 0


def test_giving_up_alone_scores_the_open_tulips_and_is_neither_luck_nor_a_mistake():
    play = tulip.start("tuck", ["Ada"]).apply("throw 2", "dice 4 5")
    playing_on = engine.advise(play.view(0)).options[0].value
    review = tulip.review(replace(play, given_up=True))
    (split,) = review.splits
    assert (split.mistakes, split.giving_up, split.result) == ((0,), pytest.approx(45 - playing_on), 45)
    assert review.verdicts[0].startswith(
        f"Ada gave up on 45, when playing on would average {playing_on:.1f}:"
    )


def test_a_solo_game_given_up_before_a_throw_has_no_result_to_split():
    review = tulip.review(replace(tulip.start("tuck", ["Ada"]), given_up=True))
    assert review.splits == ()
    assert review.verdicts == ("The game was given up before the first throw, so it counts nowhere.",)
