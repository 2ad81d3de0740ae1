"""The face-up part of the card game: prices and gardens, and what cards do to them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from tulip_table.games.market.options import COLOURS
from tulip_table.games.protocol import View

Cards = tuple[str, ...]

TOP_PRICE = 5
BLACK_WORTH = 3
ACTION_WORTH = 1
LAST_CRASH = 4
LAST_BLACK = 4


def without(cards: Cards, card: str) -> Cards:
    """The cards less one copy of this card."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def with_seat(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    """Everyone's gardens or hands, with one seat's replaced."""
    return (*by_seat[:seat], cards, *by_seat[seat + 1 :])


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
        return sum(garden.count("black") for garden in self.gardens)

    @property
    def ended(self) -> Literal["crashes", "black"] | None:
        if self.crashes == LAST_CRASH:
            return "crashes"
        return "black" if self.blacks == LAST_BLACK else None

    def worth(self, card: str) -> int:
        return self.prices.get(card, BLACK_WORTH if card == "black" else ACTION_WORTH)

    def count(self, cards: Iterable[str]) -> int:
        return sum(map(self.worth, cards))

    def play(self, seat: int, card: str) -> Board:
        """A tulip lowers its colour's price by one, or opens the colour at 5 when it stands at 0."""
        planted = replace(self, gardens=with_seat(self.gardens, seat, (*self.gardens[seat], card)))
        if card not in COLOURS:
            return planted
        price = self.prices[card]
        return planted._priced(card, price - 1 if price else TOP_PRICE)

    def _priced(self, colour: str, price: int) -> Board:
        """When a price falls to 0, every tulip of that colour in every garden leaves the game."""
        prices = {**self.prices, colour: price}
        if price:
            return replace(self, prices=prices)
        lost = sum(garden.count(colour) for garden in self.gardens)
        gardens = tuple(tuple(card for card in garden if card != colour) for garden in self.gardens)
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
        return tuple(
            f"{way} {colour}"
            for colour, price in self.prices.items()
            for way in ("raise", "lower")
            if price and (way == "lower" or price < TOP_PRICE)
        )

    def _swaps(self) -> tuple[str, ...]:
        """Coloured tulips only, between any two different players. Both may be the same colour."""
        held = [[colour for colour in COLOURS if colour in garden] for garden in self.gardens]
        return tuple(
            f"swap {first} {given} {second} {received}"
            for first, second in combinations(range(len(held)), 2)
            for given in held[first]
            for received in held[second]
        )

    def carry_out(self, follow_up: str) -> Board:
        """The board after a follow-up. A `take` changes nothing until its card is known."""
        match follow_up.split():
            case ["raise", colour]:
                return self._priced(colour, self.prices[colour] + 1)
            case ["lower", colour]:
                return self._priced(colour, self.prices[colour] - 1)
            case ["swap", first, given, second, received]:
                return self._traded(int(first), given, received)._traded(int(second), received, given)
        return self

    def _traded(self, seat: int, given: str, received: str) -> Board:
        garden = (*without(self.gardens[seat], given), received)
        return replace(self, gardens=with_seat(self.gardens, seat, garden))
