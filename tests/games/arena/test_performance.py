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
