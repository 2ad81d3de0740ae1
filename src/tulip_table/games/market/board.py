"""The face-up part of the card game: prices and gardens, and what cards do to them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from tulip_table.games.market.options import ACTIONS, COLOURS
from tulip_table.games.protocol import View

Cards = tuple[str, ...]

TOP_PRICE = 5
BLACK_WORTH = 3
ACTION_WORTH = 1
LAST_CRASH = 4
LAST_BLACK = 4
_FIXED_WORTHS = {"black": BLACK_WORTH} | dict.fromkeys(ACTIONS, ACTION_WORTH)


def without(cards: Cards, card: str) -> Cards:
    """The cards less one copy of this card."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def with_seat(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    """Everyone's gardens or hands, with one seat's replaced."""
    changed = list(by_seat)
    changed[seat] = cards
    return tuple(changed)


def _planted(gardens: tuple[Cards, ...], card: str) -> int:
    """How many of this card the gardens hold in all."""
    return sum(gardens, ()).count(card)


# An Exchange asks for the same swaps when it is played, offered and carried out.
@lru_cache(maxsize=256)
def _swaps_among(colours: tuple[frozenset[str], ...]) -> tuple[str, ...]:
    held = [[colour for colour in COLOURS if colour in garden] for garden in colours]
    return tuple(
        f"swap {first} {given} {second} {received}"
        for first, second in combinations(range(len(held)), 2)
        for given in held[first]
        for received in held[second]
    )


@dataclass(frozen=True, slots=True)
class Board:
    """All that every player can see, so a computer player may build one from its view and try moves on it."""

    gardens: tuple[Cards, ...]
    prices: Mapping[str, int]
    gone: Mapping[str, int]
    """How many tulips of each colour have left the game."""
    crashes: int = 0

    @classmethod
    def empty(cls, seats: int) -> Board:
        return cls(((),) * seats, prices=dict.fromkeys(COLOURS, 0), gone=dict.fromkeys(COLOURS, 0))

    @classmethod
    def from_view(cls, view: View) -> Board:
        return cls(tuple(map(tuple, view["gardens"])), view["prices"], view["gone"], view["crashes"])

    @property
    def blacks(self) -> int:
        return _planted(self.gardens, "black")

    @property
    def ended(self) -> Literal["crashes", "black"] | None:
        if self.crashes == LAST_CRASH:
            return "crashes"
        return "black" if self.blacks == LAST_BLACK else None

    @property
    def worths(self) -> dict[str, int]:
        """A coloured tulip is worth its price, and the other cards never change."""
        return {**self.prices, **_FIXED_WORTHS}

    def worth(self, card: str) -> int:
        return self.worths[card]

    def count(self, cards: Iterable[str]) -> int:
        return sum(map(self.worths.__getitem__, cards))

    def play(self, seat: int, card: str) -> Board:
        """A tulip lowers its colour's price by one, or opens the colour at 5 when it stands at 0."""
        gardens = with_seat(self.gardens, seat, (*self.gardens[seat], card))
        if card not in COLOURS:
            return Board(gardens, self.prices, self.gone, self.crashes)
        price = self.prices[card]
        return self._priced(gardens, card, price - 1 if price else TOP_PRICE)

    def _priced(self, gardens: tuple[Cards, ...], colour: str, price: int) -> Board:
        """When a price falls to 0, every tulip of that colour in every garden leaves the game."""
        prices = {**self.prices, colour: price}
        if price:
            return Board(gardens, prices, self.gone, self.crashes)
        lost = _planted(gardens, colour)
        gardens = tuple([tuple([card for card in garden if card != colour]) for garden in gardens])
        return Board(gardens, prices, {**self.gone, colour: self.gone[colour] + lost}, self.crashes + 1)

    def follow_ups(self, card: str, seat: int, hand_sizes: Sequence[int]) -> tuple[str, ...]:
        """The ways in which a seat can carry out a card; none unless it is an action."""
        if card == "draw":
            return tuple(
                f"take {rival}" for rival, size in enumerate(hand_sizes) if rival != seat and size > 1
            )
        if card == "variation":
            return self._variations()
        return self._swaps() if card == "exchange" else ()

    def _variations(self) -> tuple[str, ...]:
        """Up or down for any colour that is in some garden; from 5, only down."""
        moves = []
        for colour, price in self.prices.items():
            if 0 < price < TOP_PRICE:
                moves.append(f"raise {colour}")
            if price:
                moves.append(f"lower {colour}")
        return tuple(moves)

    def _swaps(self) -> tuple[str, ...]:
        """Coloured tulips only, between any two different players. Both may be the same colour."""
        return _swaps_among(tuple(map(frozenset(COLOURS).intersection, self.gardens)))

    def carry_out(self, follow_up: str) -> Board:
        """The board after a follow-up. A `take` changes nothing until its card is known."""
        match follow_up.split():
            case ["raise", colour]:
                return self._priced(self.gardens, colour, self.prices[colour] + 1)
            case ["lower", colour]:
                return self._priced(self.gardens, colour, self.prices[colour] - 1)
            case ["swap", first, given, second, received]:
                return self._traded(int(first), given, received)._traded(int(second), received, given)
        return self

    def _traded(self, seat: int, given: str, received: str) -> Board:
        garden = (*without(self.gardens[seat], given), received)
        return Board(with_seat(self.gardens, seat, garden), self.prices, self.gone, self.crashes)
