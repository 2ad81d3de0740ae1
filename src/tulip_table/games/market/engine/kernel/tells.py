"""A rough, quick reading of a hand from the cards that its holder plays, which the network is shown.

Whoever passes over a tempting card probably does not hold it. `beliefs` does this better, and far slower.
"""

from __future__ import annotations

from tulip_table.games.market.engine.kernel.position import (
    BLACK,
    COLOURS,
    HAND_SIZE,
    KINDS,
    PLAY,
    TOP_PRICE,
    Position,
    lean,
    words,
)
from tulip_table.games.market.engine.kernel.rules import apply_turn

ACTION_APPEAL = 1.0
DOUBT = 1.5
"""A card that appeals by this many points more than the one played is half as likely to have been held."""


@lean
def take_turn(position: Position, turn: int) -> None:
    """Apply a turn, or any entry, and note what it tells."""
    notice(position, turn)
    apply_turn(position, turn)


@lean
def notice(position: Position, turn: int) -> None:
    """It uses only what every seat can see."""
    verb, played, _, _, _ = words(turn)
    if verb != PLAY:
        return
    seat, chosen, weight = position.turn, appeal(position, played), 0.0
    for card in range(KINDS):
        gap = appeal(position, card) - chosen
        kept = (1 + position.tells[seat, card]) * (1 - gap / (abs(gap) + DOUBT))
        position.tells[seat, card] = kept
        weight += kept * position.unplayed[card]
    # One card of the hand will be fresh from the pile, and nothing is known of it.
    known = (HAND_SIZE - 1) / HAND_SIZE
    scale = position.unplayed_size / weight
    for card in range(KINDS):
        position.tells[seat, card] = known * (position.tells[seat, card] * scale - 1)


@lean
def appeal(position: Position, card: int) -> float:
    """The points that playing a card gains on the average rival."""
    if card >= COLOURS:
        return 0.0 if card == BLACK else ACTION_APPEAL
    if position.prices[card] == 0:
        return float(TOP_PRICE)
    own, everyone = position.gardens[position.turn, card], 0
    for seat in range(position.seats):
        everyone += position.gardens[seat, card]
    return float((everyone - own) / (position.seats - 1) - own - 1)


@lean
def suspicion(position: Position, seat: int, rival: int, card: int) -> float:
    """In proportion to how many of a card the seat expects the rival to hold."""
    return float((position.unplayed[card] - position.hands[seat, card]) * (1 + position.tells[rival, card]))
