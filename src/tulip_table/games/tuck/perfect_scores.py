"""How a solo turn scores under the play that has the lowest average.

Plain Python, a few milliseconds for nine tulips, so that statistics never wait for the kernels.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, product

from tulip_table.games.tuck.box import Box, fitting_sets, without
from tulip_table.games.tuck.options import TuckOptions
from tulip_table.games.tuck.rules import FACES, TuckState

Step = tuple[float, Box | None]
"""The chance of a total, and the box that best play leaves; None when no set fits."""


@cache
def ways_to_throw(dice: int) -> dict[int, int]:
    """How many ways there are to throw each total."""
    return dict(Counter(map(sum, product(FACES, repeat=dice))))


@cache
def perfect_scores(options: TuckOptions) -> tuple[float, ...]:
    """The chance of each score, from 0 up."""
    plans = _plans(options)
    full = max(plans, key=len)
    chances = [0.0] * (sum(full) + 1)
    reached: defaultdict[Box, float] = defaultdict(float, {full: 1.0})
    for box in reversed(plans):
        for chance, left in plans[box]:
            if left is None:
                chances[sum(box)] += reached[box] * chance
            else:
                reached[left] += reached[box] * chance
    chances[0] = reached[()]
    return tuple(chances)


def _plans(options: TuckOptions) -> dict[Box, list[Step]]:
    """The best throw for every box, smallest boxes first."""
    means: dict[Box, float] = {(): 0.0}
    plans: dict[Box, list[Step]] = {}
    for size in range(1, options.tulips + 1):
        for box in combinations(range(1, options.tulips + 1), size):
            one_die = TuckState(options, boxes=(box,), rounds=()).may_throw_one_die()
            throws = [_steps(box, dice, means) for dice in ((2, 1) if one_die else (2,))]
            means[box], plans[box] = min(
                ((_mean(box, steps, means), steps) for steps in throws), key=lambda plan: plan[0]
            )
    return plans


def _steps(box: Box, dice: int, means: dict[Box, float]) -> list[Step]:
    steps = []
    for total, ways in ways_to_throw(dice).items():
        choices = [without(box, tulips) for tulips in fitting_sets(box, total)]
        steps.append((ways / len(FACES) ** dice, min(choices, key=means.__getitem__) if choices else None))
    return steps


def _mean(box: Box, steps: list[Step], means: dict[Box, float]) -> float:
    return sum(chance * (sum(box) if left is None else means[left]) for chance, left in steps)
