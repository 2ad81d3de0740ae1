"""What the search and the glance both give: every legal move, with a win share that fits the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.engine import Levels
from tulip_table.games.protocol import LEVELS, View

Turn = tuple[str, ...]
"""A move, and its follow-up if it has one."""
Shares = NDArray[np.float64]

FEWEST_DEALS = 20
"""Fewer than this say too little about their own noise."""
CLEARLY = 3.0
"""A gap of this many standard errors is not noise."""


@dataclass(frozen=True)
class Estimate:
    """What a legal move is worth. For an action, `follow_up` is the best way to carry it out."""

    move: str
    follow_up: str | None
    share: float
    shares: Shares
    """By imagined deal, and not fitted to the levels. It is empty for a move that was only glanced at."""

    def clearly_beats(self, other: Estimate) -> bool:
        return clearly_ahead(self.shares, other.shares)


class Estimator(Protocol):
    def __call__(self, view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
        """Every legal move, best first, with care taken over `also`. Levels change the shares alone."""


def level_numbers(levels: Levels, seats: int) -> NDArray[np.int64]:
    """Each seat's place in LEVELS. A person counts as Hard, so that two people's figures add up."""
    if levels and len(levels) != seats:
        raise ValueError(f"{len(levels)} levels were given for {seats} seats")
    return np.array([LEVELS.index(level or "hard") for level in levels or ["medium"] * seats], np.int64)


def clearly_ahead(first: Shares, second: Shares) -> bool:
    deals = min(len(first), len(second))
    gaps = first[:deals] - second[:deals]
    return deals >= FEWEST_DEALS and bool(gaps.mean() > CLEARLY * gaps.std() / deals**0.5)


def turn_so_far(view: View) -> tuple[list[str], Turn]:
    """The log before this turn, and the card that awaits its follow-up, if one does.

    A follow-up repeats the work that chose its card, so that Hard does what its hint said it would.
    """
    log: list[str] = view["log"]
    begun = (log[-1],) if view["phase"] != "play" and log[-1].startswith("play ") else ()
    return log[: len(log) - len(begun)], begun


def by_move(ranking: list[tuple[Turn, float]], begun: Turn) -> Iterator[tuple[Turn, str, str | None, float]]:
    """For each legal move, its best turn: that turn, the move, its follow-up and the win share.

    The ranking is Hard's at any table, so a share that fitting has lifted above a better turn's is held down.
    """
    seen, ceiling = set(), 1.0
    for turn, share in ranking:
        if turn[: len(begun)] == begun:
            move, *rest = turn[len(begun) :]
            if move not in seen:
                seen.add(move)
                ceiling = min(ceiling, share)
                yield turn, move, rest[0] if rest else None, ceiling
