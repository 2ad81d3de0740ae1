"""How a solo turn scores under the play that has the lowest average.

This is plain Python, so that statistics never wait for the kernels.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, product

from tulip_table.games.tuck.box import fitting_sets
from tulip_table.games.tuck.options import TuckOptions
from tulip_table.games.tuck.rules import FACES, TuckState

Box = frozenset[int]
Step = tuple[float, Box | None]
"""The chance of a total, and the box that best play leaves; None when no set fits."""


@cache
def ways_to_throw(dice: int) -> dict[int, int]:
    """How many ways there are to throw each total."""
    return dict(Counter(map(sum, product(FACES, repeat=dice))))


@cache
def perfect_scores(options: TuckOptions) -> tuple[float, ...]:
    """The chance of each score, from 0 up."""
    plans, _ = _solved(options)
    full = max(plans, key=len)
    chances = [0.0] * (sum(full) + 1)
    reached: defaultdict[Box, float] = defaultdict(float, {full: 1.0})
    for box in reversed(plans):
        for chance, left in plans[box]:
            if left is None:
                chances[sum(box)] += reached[box] * chance
            else:
                reached[left] += reached[box] * chance
    chances[0] = reached[frozenset()]
    return tuple(chances)


def expected_score(options: TuckOptions, box: Box, dice: int | None = None) -> float:
    """What a box can expect under best play, after first throwing this many dice if they are given."""
    means = _means(options)
    return means[box] if dice is None else _mean(box, _steps(box, dice, _sets(options.tulips), means), means)


@cache
def _means(options: TuckOptions) -> dict[Box, float]:
    return _solved(options)[1]


@cache
def _sets(tulips: int) -> dict[int, list[Box]]:
    """By total, the sets that a full box has."""
    full, totals = tuple(range(1, tulips + 1)), ways_to_throw(1) | ways_to_throw(2)
    return {total: [frozenset(fitting) for fitting in fitting_sets(full, total)] for total in totals}


def _solved(options: TuckOptions) -> tuple[dict[Box, list[Step]], dict[Box, float]]:
    """The best throw for every box, smallest boxes first, and the score that each can expect."""
    full, sets = tuple(range(1, options.tulips + 1)), _sets(options.tulips)
    means: dict[Box, float] = {frozenset(): 0.0}
    plans: dict[Box, list[Step]] = {}
    for tulips in chain.from_iterable(combinations(full, size) for size in full):
        box = frozenset(tulips)
        one_die = replace(TuckState.start(options, 1), boxes=(tulips,)).may_throw_one_die()
        throws = [_steps(box, dice, sets, means) for dice in ((2, 1) if one_die else (2,))]
        averages = [_mean(box, steps, means) for steps in throws]
        means[box] = min(averages)
        plans[box] = throws[averages.index(means[box])]
    return plans, means


def _steps(box: Box, dice: int, sets: dict[int, list[Box]], means: dict[Box, float]) -> list[Step]:
    steps = []
    for total, ways in ways_to_throw(dice).items():
        choices = [box - tulips for tulips in sets[total] if tulips <= box]
        steps.append((ways / len(FACES) ** dice, min(choices, key=means.__getitem__) if choices else None))
    return steps


def _mean(box: Box, steps: list[Step], means: dict[Box, float]) -> float:
    return sum(chance * (sum(box) if left is None else means[left]) for chance, left in steps)
