"""Are the dice fair? Pearson's chi-squared test of each spread, for each thrower."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tulip_table.games.scorebook import Spread
from tulip_table.words import Message, plural

# The usual rule: the test holds once even the rarest outcome is expected five times.
FEWEST_EXPECTED = 5
# How often fair dice may be called suspect, over all the tests together.
FALSE_ALARMS = 0.01

Verdict = Literal["too-few", "fair", "suspect"]
Counts = Mapping[str, Mapping[str, int]]
"""By spread and outcome."""


@dataclass(frozen=True)
class Fit:
    """One thrower's counts for one spread. `p` is the chance that fair dice stray at least this far."""

    spread: str
    title: str
    unit: str
    outcomes: list[str]
    observed: list[int]
    expected: list[float]
    total: int
    needed: int
    p: float | None
    counted: str
    """`total` with its noun."""


@dataclass(frozen=True)
class Thrower:
    id: str
    name: str
    verdict: Verdict
    words: str
    fits: list[Fit]


def chi_squared_tail(statistic: float, degrees: int) -> float:
    """The chance of a statistic this large, by the finite series for whole degrees of freedom."""
    half = statistic / 2
    if half <= 0:
        return 1.0
    first = degrees % 2 / 2
    powers = (first + step for step in range(degrees // 2))
    series = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, series + (math.erfc(math.sqrt(half)) if degrees % 2 else 0))


def fit(spread: Spread, counts: Mapping[str, int]) -> Fit:
    weight = sum(spread.weights.values())
    observed = [counts.get(outcome, 0) for outcome in spread.weights]
    total = sum(observed)
    expected = [total * each / weight for each in spread.weights.values()]
    needed = math.ceil(FEWEST_EXPECTED * weight / min(spread.weights.values()))
    p = None
    if total >= needed:
        statistic = sum((seen - due) ** 2 / due for seen, due in zip(observed, expected, strict=True))
        p = chi_squared_tail(statistic, len(observed) - 1)
    outcomes, counted = list(spread.weights), spread.so_many(total)
    return Fit(spread.id, spread.title, spread.unit, outcomes, observed, expected, total, needed, p, counted)


def judge(spreads: Sequence[Spread], throwers: Mapping[str, tuple[str, Counts]]) -> list[Thrower]:
    """A verdict for each thrower, given by id with their name and counts."""
    # Bonferroni: the more tests, the surer each must be.
    threshold = FALSE_ALARMS / (len(spreads) * len(throwers))
    judged = []
    for thrower, (name, counts) in throwers.items():
        fits = [fit(spread, counts.get(spread.id, {})) for spread in spreads]
        judged.append(Thrower(thrower, name, *_verdict(spreads, fits, threshold), fits))
    return judged


def _verdict(spreads: Sequence[Spread], fits: list[Fit], threshold: float) -> tuple[Verdict, Message]:
    for spread, each in zip(spreads, fits, strict=True):
        if each.p is None:
            # Translators: {throws} is a count with its noun, such as "180 throws of two dice".
            return "too-few", Message(
                "Too few throws to tell: the test needs {throws}, and has {total}.",
                throws=spread.so_many(each.needed),
                total=each.total,
            )
    worst = min(fits, key=lambda each: each.p or 0)
    if (worst.p or 0) < threshold:
        return "suspect", plural(
            "This {throws} is unusual: fair dice would stray this far less than once in "
            "{tries} tries. If it is only chance, it will fade with more.",
            "These {throws} are unusual: fair dice would stray this far less than once in "
            "{tries} tries. If it is only chance, it will fade with more.",
            worst.total,
            throws=worst.counted,
            tries=round(1 / threshold),
        )
    return "fair", plural(
        "This looks fair: {throws} strays no further than fair dice do.",
        "These look fair: {throws} stray no further than fair dice do.",
        fits[0].total,
        throws=fits[0].counted,
    )
