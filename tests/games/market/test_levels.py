from random import Random
from statistics import fmean

import pytest

from tests.games.market.decks import choices, sure_win
from tests.games.plays import begin
from tulip_table.games.market.engine.glance import glance_at_moves
from tulip_table.games.market.engine.search import estimate_moves

both_engines = pytest.mark.parametrize("estimate", [estimate_moves, glance_at_moves])


def openings(seats):
    return [begin("market", seats).roll(Random(seed)) for seed in range(12)]


@both_engines
def test_levels_change_the_figures_and_never_the_moves(estimate):
    for play in choices(3, 2)[::5]:
        view = play.view(play.state.turn)
        tables = [estimate(view, None, levels) for levels in ((), ["easy"] * 3, [None, "hard", "medium"])]
        assert len({tuple((each.move, each.follow_up) for each in table) for table in tables}) == 1
        for shares in ([each.share for each in table] for table in tables):
            assert shares == sorted(shares, reverse=True)


@both_engines
def test_a_weaker_rival_leaves_a_larger_share_and_a_person_counts_as_hard(estimate):
    def share(*levels):
        return fmean(estimate(play.view(0), None, levels)[0].share for play in openings(2)[:6])

    assert share(None, "easy") > share() + 0.1 > share(None, "hard") + 0.2
    assert share() == share("hard", "medium")
    assert share(None, None) == share("easy", "hard")


def test_a_sure_win_is_sure_at_any_table():
    assert estimate_moves(sure_win().view(0), None, [None, "hard"])[0].share == 1


@both_engines
def test_there_is_a_level_for_each_seat(estimate):
    with pytest.raises(ValueError, match="3 levels were given for 2 seats"):
        estimate(openings(2)[0].view(0), None, ["hard"] * 3)
