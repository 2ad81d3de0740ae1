from collections import Counter
from random import Random

import pytest

from tulip_table.games import GAMES
from tulip_table.tables.results.fairness import chi_squared_tail, fit, judge

SPREADS = GAMES["tuck"].scorebook.spreads


def thrown(throws, rng, weights=(1, 1, 1, 1, 1, 1)):
    faces = rng.choices(range(1, 7), weights, k=2 * throws)
    totals = map(sum, zip(faces[::2], faces[1::2], strict=True))
    return {"faces": Counter(map(str, faces)), "totals": Counter(map(str, totals))}


def verdict(counts):
    return judge(SPREADS, {"own": ("Yours", counts), "bots": ("Theirs", {})})[0]


@pytest.mark.parametrize(
    ("statistic", "degrees", "p"),
    [
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (11.070, 5, 0.05),
        (20.515, 5, 0.001),
        (23.209, 10, 0.01),
        (0, 5, 1),
    ],
)
def test_the_tail_agrees_with_the_printed_table_of_chi_squared(statistic, degrees, p):
    assert chi_squared_tail(statistic, degrees) == pytest.approx(p, rel=1e-3)


def test_an_absurd_statistic_does_not_overflow():
    assert chi_squared_tail(1e9, 10) == 0


def test_a_worked_example_of_sixty_dice():
    found = fit(SPREADS[1], dict(zip("123456", (5, 8, 9, 8, 10, 20), strict=True)))
    assert found.expected == [10] * 6
    assert found.p == pytest.approx(chi_squared_tail(13.4, 5))


def test_a_count_agrees_with_its_noun():
    counted = [fit(spread, {"2": count}).counted for spread in SPREADS for count in (1, 1000)]
    assert counted == ["1 throw of two dice", "1,000 throws of two dice", "1 single die", "1,000 single dice"]


def test_there_are_too_few_throws_until_a_double_one_is_expected_five_times():
    few = verdict(thrown(179, Random(1)))
    assert few.verdict == "too-few"
    assert few.words == "Too few throws to tell: the test needs 180 throws of two dice, and has 179."
    enough = verdict(thrown(180, Random(1)))
    assert enough.verdict == "fair"
    assert enough.words == "These look fair: 180 throws of two dice stray no further than fair dice do."


def test_fair_dice_are_called_suspect_about_once_in_a_hundred_looks():
    rng = Random(2)
    looks = [judge(SPREADS, {who: (who, thrown(200, rng)) for who in ("own", "bots")}) for _ in range(2000)]
    assert 8 <= sum(any(thrower.verdict == "suspect" for thrower in look) for look in looks) <= 32


def test_a_die_that_favours_six_is_caught():
    assert verdict(thrown(1000, Random(3), weights=(1, 1, 1, 1, 1, 1.5))).verdict == "suspect"


def test_dice_with_even_faces_that_always_fall_double_are_caught():
    doubles = {"faces": dict.fromkeys("123456", 100), "totals": {str(2 * face): 50 for face in range(1, 7)}}
    assert verdict(doubles).verdict == "suspect"
