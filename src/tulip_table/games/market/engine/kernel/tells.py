"""A rough, quick reading of a hand from the cards that its holder plays, which the network is shown.

Whoever passes over a tempting card probably does not hold it. The first rows of the weights say how
probably: a row for each sort of card played, a column for each sort kept. `beliefs` weighs whole hands and
tells styles of play apart, but is far slower.
"""

from __future__ import annotations

import math

from tulip_table.games.market.engine.kernel.position import HAND_SIZE, KINDS, PLAY, Position, lean, words
from tulip_table.games.market.engine.kernel.rows import Floats
from tulip_table.games.market.engine.kernel.rules import apply_turn
from tulip_table.games.market.engine.kernel.sorts import SORTS, sorts_of

TELL_ROWS = SORTS
SAME_CARD = SORTS
"""The column for another copy of the card played."""


@lean
def take_turn(position: Position, turn: int, weights: Floats) -> None:
    """Apply a turn, or any entry, and note what it tells."""
    verb, played, _, _, _ = words(turn)
    if verb == PLAY:
        seat = position.turn
        weigh_kept_cards(position, played, weights)
        # The rest of the hand will be fresh from the pile, and nothing is known of it.
        known = (position.hand_sizes[seat] - 1) / HAND_SIZE
        for card in range(KINDS):
            position.tells[seat, card] *= known
    apply_turn(position, turn)


@lean
def weigh_kept_cards(position: Position, played: int, weights: Floats) -> None:
    """Turn the tells of the seat in turn into those of the cards that it keeps while it plays this one."""
    seat, sorts, total = position.turn, sorts_of(position), 0.0
    for card in range(KINDS):
        clue = weights[sorts[played], SAME_CARD if card == played else sorts[card]]
        kept = (1 + position.tells[seat, card]) * math.exp(clue)
        position.tells[seat, card] = kept
        total += kept * (position.unplayed[card] - (card == played))
    scale = (position.unplayed_size - 1) / total
    for card in range(KINDS):
        position.tells[seat, card] = position.tells[seat, card] * scale - 1


@lean
def suspicion(position: Position, seat: int, rival: int, card: int) -> float:
    """In proportion to how many of a card the seat expects the rival to hold."""
    return float((position.unplayed[card] - position.hands[seat, card]) * (1 + position.tells[rival, card]))
