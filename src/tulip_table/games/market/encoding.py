"""A view of the card game as numbers. docs/learning.md lists the parts."""

from collections.abc import Mapping, Sequence

from tulip_table.games.encoding import Parts, one_hot, one_of
from tulip_table.games.market.board import LAST_BLACK, LAST_CRASH, TOP_PRICE
from tulip_table.games.market.options import ACTIONS, CARDS, COLOURS, HAND_SIZE
from tulip_table.games.protocol import View

PHASES = ("plant", "deal", "play", *ACTIONS, "taken", "over")

_PLACES = {card: place for place, card in enumerate(CARDS)}
_FULL_HANDS = dict.fromkeys(CARDS, HAND_SIZE)


def encode(view: View) -> Parts:
    seat, hands, deck = view["seat"], view["hands"], view["options"]["deck"]
    gardens = []
    for garden in view["gardens"]:
        gardens += _shares(garden, of=deck)
    return {
        "seat": one_hot(seat, len(hands)),
        "turn": one_hot(view["turn"], len(hands)),
        "phase": one_of(view["phase"], PHASES),
        "hand": _shares(() if seat is None else hands[seat], of=_FULL_HANDS),
        "hand_sizes": [len(hand) / HAND_SIZE for hand in hands],
        "gardens": gardens,
        "prices": [view["prices"][colour] / TOP_PRICE for colour in COLOURS],
        "gone": [view["gone"][colour] / (deck[colour] or 1) for colour in COLOURS],
        "ends": [
            view["pile"] / sum(deck.values()),
            view["crashes"] / LAST_CRASH,
            view["blacks"] / LAST_BLACK,
        ],
    }


def _shares(cards: Sequence[str], of: Mapping[str, int]) -> list[float]:
    """For each kind of card, how many are here, out of the most that there could be."""
    shares = [0.0] * len(CARDS)
    for card in set(cards):
        shares[_PLACES[card]] = cards.count(card) / of[card]
    return shares
