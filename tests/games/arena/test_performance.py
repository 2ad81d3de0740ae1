from random import Random

import pytest

from tulip_table.games.arena.performance import Sums, wilson_interval


def test_the_interval_is_wilsons():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_sums_add_up_to_means_a_game_and_a_move():
    performance = (Sums(1, 1.0, 30, 10, 0.02) + Sums(1, 0.5, 21, 30, 0.06)).performance("hard")
    assert (performance.win, performance.mean_score, performance.ms_per_move) == pytest.approx(
        (0.75, 25.5, 2)
    )


@pytest.mark.parametrize("deals", [5, 30, 200])
@pytest.mark.parametrize(("alike", "opposed"), [(1, 0), (0.3, 0.6), (0.03, 0.97)])
def test_the_interval_of_paired_games_holds_the_true_share_19_times_in_20(deals, alike, opposed):
    """A deal's two games have one winner, or two, or are independent. Where skill tells, it wins 7 in 10."""
    rng, truth = Random(deals), 0.5 * opposed + 0.7 * (1 - opposed)

    def deal():
        kind, first, second = rng.random(), rng.random() < 0.7, rng.random() < 0.7
        wins = (1, 0) if kind < opposed else (first, first) if kind < opposed + alike else (first, second)
        return Sums.of_deal(Sums(1, float(won)) for won in wins)

    trials = 12_000 // deals
    intervals = [
        sum((deal() for _ in range(deals)), Sums()).performance("", True).ci95 for _ in range(trials)
    ]
    assert sum(low <= truth <= high for low, high in intervals) >= 0.92 * trials


def test_the_interval_is_narrow_where_the_deal_decides_and_wide_where_a_deals_games_are_one():
    won, lost = Sums(1, 1.0), Sums(1, 0.0)
    luck = sum([Sums.of_deal([won, lost])] * 1000, Sums())
    twice = sum([Sums.of_deal([won, won]), Sums.of_deal([lost, lost])] * 500, Sums())
    assert luck.performance("", True).ci95 == pytest.approx((0.4972, 0.5028), abs=1e-4)
    assert twice.performance("", True).ci95 == pytest.approx(wilson_interval(0.5, 1000), abs=1e-3)
