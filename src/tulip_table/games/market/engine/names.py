"""What hints and reviews call colours, cards, rivals and shares, with a message for each form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tulip_table.words import Message, in_context, percent

COLOUR_NAMES = {
    "red": in_context("colour", "red"),
    "orange": in_context("colour", "orange"),
    "yellow": in_context("colour", "yellow"),
    "pink": in_context("colour", "pink"),
    "purple": in_context("colour", "purple"),
    "blue": in_context("colour", "blue"),
}
TULIP_NAMES = {
    "red": Message("red tulip"),
    "orange": Message("orange tulip"),
    "yellow": Message("yellow tulip"),
    "pink": Message("pink tulip"),
    "purple": Message("purple tulip"),
    "blue": Message("blue tulip"),
}
OWNED_TULIPS = {
    "red": in_context("someone’s tulip", "red"),
    "orange": in_context("someone’s tulip", "orange"),
    "yellow": in_context("someone’s tulip", "yellow"),
    "pink": in_context("someone’s tulip", "pink"),
    "purple": in_context("someone’s tulip", "purple"),
    "blue": in_context("someone’s tulip", "blue"),
}
CARDS_TO_PLAY = {
    "red": in_context("card to play", "red"),
    "orange": in_context("card to play", "orange"),
    "yellow": in_context("card to play", "yellow"),
    "pink": in_context("card to play", "pink"),
    "purple": in_context("card to play", "purple"),
    "blue": in_context("card to play", "blue"),
    "black": in_context("card to play", "a black tulip"),
    "exchange": in_context("card to play", "Exchange"),
    "variation": in_context("card to play", "Variation"),
    "draw": in_context("card to play", "Draw"),
}


class Rival(NamedTuple):
    """Another seat: as one who gains or loses, as one who is taken from, and as the owner of a tulip."""

    subject: str
    victim: str
    owning: Callable[[Message], Message]


Rivals = dict[int, Rival]

_ONLY = Rival(
    in_context("gains or loses", "your rival"),
    in_context("is taken from", "your rival"),
    lambda tulip: Message("your rival’s {tulip}", tulip=tulip),
)
_NEXT = Rival(
    in_context("gains or loses", "the next player"),
    in_context("is taken from", "the next player"),
    lambda tulip: Message("the next player’s {tulip}", tulip=tulip),
)
_BETWEEN = (
    Rival(
        in_context("gains or loses", "the second player after you"),
        in_context("is taken from", "the second player after you"),
        lambda tulip: Message("the {tulip} of the second player after you", tulip=tulip),
    ),
    Rival(
        in_context("gains or loses", "the third player after you"),
        in_context("is taken from", "the third player after you"),
        lambda tulip: Message("the {tulip} of the third player after you", tulip=tulip),
    ),
    Rival(
        in_context("gains or loses", "the fourth player after you"),
        in_context("is taken from", "the fourth player after you"),
        lambda tulip: Message("the {tulip} of the fourth player after you", tulip=tulip),
    ),
)
_LAST = Rival(
    in_context("gains or loses", "the player before you"),
    in_context("is taken from", "the player before you"),
    lambda tulip: Message("the {tulip} of the player before you", tulip=tulip),
)


def rivals_of(seat: int, seats: int, names: Sequence[str]) -> Rivals:
    """By seat, in the order of play. Without names, they are told by where they sit."""
    others = [(seat + step) % seats for step in range(1, seats)]
    if names:
        return {other: _named(names[other]) for other in others}
    places = (_ONLY,) if seats == 2 else (_NEXT, *_BETWEEN[: seats - 3], _LAST)
    return dict(zip(others, places, strict=True))


def _named(name: str) -> Rival:
    return Rival(name, name, lambda tulip: Message("{name}’s {tulip}", name=name, tulip=tulip))


def estimated(share: float) -> Message:
    """An estimate never claims to be certain."""
    if share < 0.01:
        return Message("under {share}", share=percent(0.01))
    return Message("over {share}", share=percent(0.99)) if share > 0.99 else percent(share)
