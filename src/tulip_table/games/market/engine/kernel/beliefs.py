"""What a rival is likely to hold, judged by the cards that they chose to play.

Players keep the cards that would hurt them to play, so a kept hand is far from a random one. There are only
1,001 hands of up to four cards, and a forward pass over the log weighs them all.
"""

from __future__ import annotations

import math
from itertools import combinations_with_replacement
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.greedy import lead_after_card
from tulip_table.games.market.engine.kernel.position import (
    DEAL,
    EXCHANGE,
    HAND_SIZE,
    HIDDEN,
    KINDS,
    MOST_SEATS,
    PLAY,
    TAKEN,
    Entries,
    Position,
    lean,
    random_share,
    words,
)
from tulip_table.games.market.engine.kernel.rules import apply

Beliefs: TypeAlias = NDArray[np.float64]
"""By seat and hand: the likelihood of that seat's moves so far, had it been left with that hand."""

CARELESS = 0.06
"""How often a rival is taken to play any card at all, so that no move rules a hand out."""
SHARPNESS = 2.5
"""Otherwise, the log-odds by which they prefer a card for each point of lead that it brings."""

_HANDS = [hand for size in range(HAND_SIZE + 1) for hand in combinations_with_replacement(range(KINDS), size)]
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}
HAND_COUNT = len(_HANDS)
FIRST_OF_SIZE = np.searchsorted([len(hand) for hand in _HANDS], range(HAND_SIZE + 2))
CARDS_OF = np.array([hand + (0,) * (HAND_SIZE - len(hand)) for hand in _HANDS], np.int8)
COUNTS_OF = np.array([[hand.count(card) for card in range(KINDS)] for hand in _HANDS], np.int8)
WITH_CARD = np.array(
    [
        [_NUMBERS[tuple(sorted((*hand, card)))] for card in range(KINDS)]
        for hand in _HANDS[: FIRST_OF_SIZE[-2]]
    ],
    np.int16,
)


def new_beliefs() -> Beliefs:
    """Every hand starts empty. The last row is room for sums."""
    beliefs = np.zeros((MOST_SEATS + 1, HAND_COUNT))
    beliefs[:, 0] = 1
    return beliefs


@lean
def watch(position: Position, seat: int, log: Entries, beliefs: Beliefs, moves: Entries) -> None:
    """Play out the log as this seat saw it. Rivals' cards stay in the pile's counts."""
    for entry in log:
        verb, card, _, _, _ = words(entry)
        holder = position.victim if verb == TAKEN else position.turn
        if verb == DEAL and card == HIDDEN:
            add_any_card(beliefs[holder], position.hand_sizes[holder])
        elif verb in (PLAY, TAKEN) and holder != seat:
            give_up_card(position, holder, card, verb == PLAY, beliefs[holder], moves)
            position.pile[card] -= 1
            position.hands[holder, card] += 1
        apply(position, entry)


@lean
def add_any_card(belief: Beliefs, size: int) -> None:
    """Every kind counts alike here. How many of each are left is allowed for when hands are imagined."""
    belief[FIRST_OF_SIZE[size + 1] : FIRST_OF_SIZE[size + 2]].fill(0)
    for hand in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
        for card in range(KINDS):
            belief[WITH_CARD[hand, card]] += belief[hand]


@lean
def give_up_card(
    position: Position, holder: int, card: int, chosen: bool, belief: Beliefs, moves: Entries
) -> None:
    """Weigh each hand by the chance that this card would be played or taken from it, and remove the card."""
    size = position.hand_sizes[holder] - 1
    # The best swap is slow to find, and the same whatever else is in the hand.
    swap_lead = lead_after_card(position, EXCHANGE, moves) if chosen else 0
    total = 0.0
    for kept in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
        hand = WITH_CARD[kept, card]
        likelihood = COUNTS_OF[hand, card] / (size + 1)
        if chosen:
            keenness = chance_of_choosing(position, COUNTS_OF[hand], card, swap_lead, moves)
            likelihood = CARELESS * likelihood + (1 - CARELESS) * keenness
        belief[kept] = belief[hand] * likelihood
        total += belief[kept]
    for kept in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
        belief[kept] /= total


@lean
def chance_of_choosing(
    position: Position, counts: NDArray[np.int8], card: int, swap_lead: int, moves: Entries
) -> float:
    hand = position.hands[position.turn]
    for kind in range(KINDS):
        hand[kind] = counts[kind]
    played = swap_lead if card == EXCHANGE else lead_after_card(position, card, moves)
    odds_against = 0.0
    for kind in range(KINDS):
        if hand[kind] and kind != card:
            lead = swap_lead if kind == EXCHANGE else lead_after_card(position, kind, moves)
            odds_against += math.exp(SHARPNESS * min(lead - played, 20))
    hand.fill(0)
    return 1 / (1 + odds_against)


@lean
def imagine_hands(position: Position, seat: int, beliefs: Beliefs) -> None:
    """Fill the rivals' hands from the unseen cards, each in proportion to how likely it is."""
    sums = beliefs[MOST_SEATS]
    for rival in range(position.seats):
        if rival == seat:
            continue
        size, total = position.hand_sizes[rival], 0.0
        for hand in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
            total += beliefs[rival, hand] * ways_to_draw(position.pile, hand, size)
            sums[hand] = total
        hand, point = FIRST_OF_SIZE[size], random_share(position) * total
        while sums[hand] <= point and hand + 1 < FIRST_OF_SIZE[size + 1]:
            hand += 1
        for card in range(KINDS):
            position.hands[rival, card] = COUNTS_OF[hand, card]
            position.pile[card] -= COUNTS_OF[hand, card]


@lean
def ways_to_draw(pile: Entries, hand: int, size: int) -> int:
    """In how many ways the pile can give this hand's cards, in any one order."""
    ways, repeats = 1, 0
    for place in range(size):
        card = CARDS_OF[hand, place]
        repeats = repeats + 1 if place and card == CARDS_OF[hand, place - 1] else 0
        ways *= pile[card] - repeats
    return ways
