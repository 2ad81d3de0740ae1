from collections import Counter

import pytest

from tests.games.plays import tuck
from tests.games.tuck.slow_solver import solo_turn
from tulip_table.games import GAMES

book = GAMES["tuck"].scorebook


def perfect(**options):
    return book.solo(book.variant(GAMES["tuck"].spell_out(options))).perfect


@pytest.mark.parametrize(("one_die", "published"), [(True, 11.009208593), (False, 11.157508444)])
def test_the_scores_of_perfect_play_have_the_published_average(one_die, published):
    chances = perfect(one_die=one_die)
    assert sum(chances) == pytest.approx(1)
    assert sum(score * chance for score, chance in enumerate(chances)) == pytest.approx(published, abs=1e-9)


def test_perfect_play_scores_43_only_by_throwing_double_one_twice():
    assert perfect()[43:] == pytest.approx([1 / 36**2, 0, 0])


def test_playing_for_the_average_shuts_the_box_a_little_less_than_playing_to_shut():
    assert 0.096 < perfect()[0] < 0.097613716


@pytest.mark.parametrize("one_die", [True, False])
def test_perfect_play_on_the_box_of_six_has_the_slow_solvers_average(one_die):
    chances = perfect(tulips=6, one_die=one_die)
    average = sum(score * chance for score, chance in enumerate(chances))
    assert average == pytest.approx(-solo_turn(one_die).before_throw((1, 2, 3, 4, 5, 6))[0], abs=1e-12)


def test_a_larger_box_has_a_chance_for_every_score_that_it_can_leave():
    assert len(perfect(tulips=10)) == 56


def test_every_die_counts_for_its_face_but_only_two_dice_make_a_total():
    play = tuck("45 9, 44 8, 34 7, 6 6, 66 1 2 4 5, 6, 11 2", seats=2)
    thrown = Counter(book.throws(play))
    assert {key[2]: n for key, n in thrown.items() if key[:2] == (0, "totals")} == {
        "9": 1,
        "8": 1,
        "7": 1,
        "12": 1,
    }
    assert {key[2]: n for key, n in thrown.items() if key[:2] == (0, "faces")} == {
        "3": 1,
        "4": 4,
        "5": 1,
        "6": 4,
    }
    assert {key[1:]: n for key, n in thrown.items() if key[0] == 1} == {("faces", "1"): 2, ("totals", "2"): 1}


def test_only_unusual_options_are_described():
    assert book.describe({}) == []
    assert book.describe({"match": True, "tulips": 12, "one_die": False}) == [
        "match to 45",
        "12 tulips",
        "two dice only",
    ]
