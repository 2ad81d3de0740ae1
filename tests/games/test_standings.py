import pytest

from tulip_table.games.standings import Tally, wilson_interval


def test_the_interval_is_wilsons():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_tallies_add_up_to_means_a_game_and_a_move():
    standing = (Tally(1, 1.0, 30, 10, 0.02) + Tally(1, 0.5, 21, 30, 0.06)).standing("hard")
    assert (standing.win, standing.mean_score, standing.ms_per_move) == pytest.approx((0.75, 25.5, 2))
