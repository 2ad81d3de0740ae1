"""Legal decks that stretch the engine, and the choices that come up in games with them."""

from tests.games.plays import begin, random_play
from tulip_table.games.market.options import CARDS, COLOURS

_BARE = dict.fromkeys(CARDS, 0) | dict.fromkeys(COLOURS, 1)

DECKS = {
    "usual": {},
    "largest": dict.fromkeys(CARDS, 50),
    "smallest": _BARE | {"red": 26},
    "draws": _BARE | {"draw": 90, "black": 3},
    "exchanges": _BARE | dict.fromkeys(COLOURS, 12) | {"exchange": 120},
    "idle actions": _BARE | {"variation": 40, "exchange": 20},
}

GARDENS = ["red orange yellow", "pink purple blue"]


def choices(seats, seed, deck="usual"):
    """A random game, cut short at each point where a seat has more than one move."""
    play = random_play("market", seats, seed, deck=DECKS[deck])
    return [play.until(length) for length, state in enumerate(play.states) if len(state.legal) > 1]


def dealt(gardens, hands, **deck):
    """A game with a real log, just after the deal. Each garden and hand is written as "red red draw"."""
    log = [
        f"{verb} {card}"
        for verb, by_seat in (("plant", gardens), ("deal", hands))
        for cards in zip(*map(str.split, by_seat), strict=True)
        for card in cards
    ]
    return begin("market", len(hands), deck=deck).apply(*log)


def sure_win():
    """Seat 0 may play the fourth black tulip. It has 42 points, and no hand gives its rival more than 38."""
    start = dealt(GARDENS, ["black black black black", "pink pink pink blue"], exchange=20)
    return start.apply(*["play black", "deal red", "play pink", "deal blue"] * 3)


def sure_loss():
    """Seat 1 may play the fourth black tulip, and would lose by it."""
    start = dealt(GARDENS, ["black black red red", "black black variation variation"])
    return start.apply("play black", "deal red", "play black", "deal draw", "play black", "deal red")
