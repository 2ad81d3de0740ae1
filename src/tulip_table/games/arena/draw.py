"""The draw of a contest: who sits where in each game, and which games share a deal."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from pathlib import Path
from typing import Any

from tulip_table.games import find_game
from tulip_table.games.play import Play, Seat
from tulip_table.games.protocol import LEVELS, Level
from tulip_table.games.record import LONGEST_NAME

Seating = tuple[int, ...]
"""Which bot takes each seat."""


@dataclass(frozen=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    games: int
    """The fewest to play. A duplicate contest goes on to the end of its last deal."""
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict, hash=False)
    duplicate: bool = False
    """Whether each deal is played in every seating, so that its luck cancels out."""
    records: Path | None = None
    """A folder in which to save every game."""

    @cached_property
    def seatings(self) -> list[Seating]:
        """The games take these in turn. Within an order round the table, all move one seat on each game."""
        count = len(self.bots)
        orders = self._orders() if self.duplicate else [tuple(range(count))]
        return [order[-shift:] + order[:-shift] for order in orders for shift in range(count)]

    def _orders(self) -> list[Seating]:
        """Every order round the table, where bots of one name count as the same."""
        # There are very many orders of many bots, so a table that the game refuses is refused first.
        self._start(tuple(range(len(self.bots))))
        orders: dict[tuple[str, ...], Seating] = {}
        for order in permutations(range(len(self.bots))):
            names = tuple(_level_of(self.bots[index]) or self.bots[index] for index in order)
            orders.setdefault(min(names[shift:] + names[:shift] for shift in range(len(names))), order)
        return list(orders.values())

    @property
    def games_a_deal(self) -> int:
        return len(self.seatings) if self.duplicate else 1

    @property
    def deals(self) -> int:
        return -(-self.games // self.games_a_deal)

    def games_of(self, deal: int) -> range:
        return range(deal * self.games_a_deal, (deal + 1) * self.games_a_deal)

    def seating(self, number: int) -> Seating:
        return self.seatings[number % len(self.seatings)]

    def start(self, number: int) -> Play:
        return self._start(self.seating(number))

    def _start(self, seating: Seating) -> Play:
        seats = [Seat(self.bots[index][-LONGEST_NAME:], _level_of(self.bots[index])) for index in seating]
        return Play.start(find_game(self.game), self.options, seats)


def _level_of(bot: str) -> Level | None:
    return next((level for level in LEVELS if level == bot.lower()), None)
