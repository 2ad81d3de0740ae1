"""How a bot did in the arena."""

from __future__ import annotations

import math
from dataclasses import dataclass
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

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.games + other.games,
            self.wins + other.wins,
            self.points + other.points,
            self.moves + other.moves,
            self.seconds + other.seconds,
        )

    def performance(self, bot: str) -> Performance:
        win = self.wins / self.games
        thinking = 1000 * self.seconds / max(1, self.moves)
        return Performance(bot, win, wilson_interval(win, self.games), self.points / self.games, thinking)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win share. It stays honest near 0 and 1, and ties only make it cautious."""
    prior = _Z95**2 / games
    middle = (share + prior / 2) / (1 + prior)
    reach = _Z95 * math.sqrt((share * (1 - share) + prior / 4) / games) / (1 + prior)
    # Rounding must not leave a share of exactly 0 or 1 outside its own interval.
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
