from random import Random

from tests.games.plays import market
from tulip_table.games.market.bots import easy, medium

PINKS = "pink pink pink pink"


def choices(bot, play):
    return {bot(play.view(0), Random(seed)) for seed in range(40)}


def test_easy_plays_any_legal_move():
    assert choices(easy, market("", ["", ""], ["red blue draw", PINKS])) == {
        "play red",
        "play blue",
        "play draw",
    }


def test_medium_takes_the_best_lead_over_the_best_rival_garden():
    play = market("red 3 blue 3", ["", "red red red", "blue"], ["red blue black", PINKS, PINKS])
    assert choices(medium, play) == {"play red"}


def test_medium_counts_its_own_hand():
    play = market("red 3", ["", "red red"], ["red red red black", PINKS])
    assert choices(medium, play) == {"play black"}


def test_medium_judges_an_action_by_its_best_follow_up():
    play = market("red 1 blue 5", ["red", "blue"], ["exchange pink", PINKS])
    assert choices(medium, play) == {"play exchange"}
    play = market("red 3 blue 3", ["red red", "blue"], ["variation", PINKS]).apply("play variation")
    assert choices(medium, play) == {"raise red"}


def test_medium_reckons_a_draw_as_two_points_and_breaks_ties_at_random():
    def against(reds):
        return choices(medium, market("red 4", ["", "red " * reds], ["draw red", PINKS]))

    assert (against(2), against(3), against(4)) == ({"play draw"}, {"play draw", "play red"}, {"play red"})


def test_medium_takes_from_the_owner_of_the_best_rival_garden_when_it_may():
    gardens = ["", "red", "red red", "red"]
    assert choices(medium, market("red 3", gardens, ["draw", *["pink pink"] * 3]).apply("play draw")) == {
        "take 2"
    }
    play = market("red 3", gardens, ["draw", "pink pink", "pink", "pink pink"]).apply("play draw")
    assert choices(medium, play) == {"take 1", "take 3"}
