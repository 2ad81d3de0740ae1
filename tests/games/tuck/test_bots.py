from collections import Counter
from random import Random

import pytest

from tests.games.plays import tuck
from tulip_table.games.tuck.bots import easy, medium

BIG_THREE = "45 9, 44 8, 34 7"


def choices_of_easy(play):
    rng = Random(1)
    return Counter(easy(play.view(0), rng) for _ in range(1000))


def test_easy_tucks_any_set_but_the_single_tulip_at_least_half_the_time():
    play = tuck("45")
    choices = choices_of_easy(play)
    assert set(choices) == set(play.state.legal)
    assert choices["tuck 9"] >= 500


def test_easy_tosses_a_coin_for_the_dice():
    assert 450 < choices_of_easy(tuck(BIG_THREE))["throw 1"] < 550


@pytest.mark.parametrize(
    ("position", "move"),
    [("45", "tuck 9"), ("66", "tuck 3 9"), ("12 3, 66", "tuck 1 2 9"), (f"{BIG_THREE}, 66", "tuck 1 5 6")],
)
def test_medium_tucks_the_biggest_tulips_first(position, move):
    assert medium(tuck(position).view(0)) == move


def test_medium_throws_one_die_when_the_open_tulips_total_six_or_less():
    assert medium(tuck(f"{BIG_THREE}, 56 5 6, 22 4").view(0)) == "throw 1"
    assert medium(tuck(f"{BIG_THREE}, 56 5 6, 12 3").view(0)) == "throw 2"
    assert medium(tuck(f"{BIG_THREE}, 56 5 6, 22 4", one_die=False).view(0)) == "throw 2"
