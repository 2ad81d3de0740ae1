"""How a bot did in the arena."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import add
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Performance:
    bot: str
    win: float
    ci95: tuple[float, float]
    mean_score: float
    ms_per_move: float
    """Processor time, so that a busy machine does not change it much."""


@dataclass(frozen=True)
class Sums:
    """Sums over some games. A k-way tie counts as 1/k of a win."""

    games: int = 0
    wins: float = 0.0
    points: int = 0
    moves: int = 0
    seconds: float = 0.0
    deals: int = 0
    squares: float = 0.0
    """Of each deal's win share."""

    def __add__(self, other: Sums) -> Sums:
        return Sums(*map(add, vars(self).values(), vars(other).values()))

    @staticmethod
    def of_deal(games: Iterable[Sums]) -> Sums:
        total = sum(games, Sums())
        return replace(total, deals=1, squares=(total.wins / total.games) ** 2)

    def performance(self, bot: str, duplicate: bool = False) -> Performance:
        win = self.wins / self.games
        interval = (
            paired_interval(win, self.squares, self.deals) if duplicate else wilson_interval(win, self.games)
        )
        return Performance(
            bot, win, interval, self.points / self.games, 1000 * self.seconds / max(1, self.moves)
        )


def paired_interval(share: float, squares: float, deals: int) -> tuple[float, float]:
    """The 95% interval when games share deals. Only the deals are independent, so it is from their spread.

    A few deals may all come out alike by luck, so two more, of the widest gap there can be, are allowed for.
    """
    spread = squares - deals * share**2 + 2
    reach = _Z95 * math.sqrt(spread / (deals * max(1, deals - 1)))
    return max(0.0, share - reach), min(1.0, share + reach)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win share. It stays honest near 0 and 1, and ties only make it cautious."""
    prior = _Z95**2 / games
    middle = (share + prior / 2) / (1 + prior)
    reach = _Z95 * math.sqrt((share * (1 - share) + prior / 4) / games) / (1 + prior)
    # Rounding must not leave a share of exactly 0 or 1 outside its own interval.
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
