"""What a rival is likely to hold, and how they play, judged by the cards that they chose.

Players keep the cards that would hurt them to play, so a kept hand is far from a random one. There are only
1,001 hands of up to four cards, and a forward pass over the log weighs them all, for each style of play.
"""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.evaluation import Workspace
from tulip_table.games.market.engine.kernel.position import (
    DEAL,
    HAND_SIZE,
    HIDDEN,
    KINDS,
    MOST_SEATS,
    PLAY,
    SWAP,
    TAKE,
    TAKEN,
    Entries,
    Position,
    lean,
    random_share,
    words,
)
from tulip_table.games.market.engine.kernel.styles import (
    GREEDY,
    SHREWD,
    STYLES,
    odds_of_greed,
    weigh_temptations,
)
from tulip_table.games.market.engine.kernel.tells import take_turn

Beliefs: TypeAlias = NDArray[np.float64]
"""By seat, style and hand: the likelihood of that seat's moves so far, had it been left with that hand."""

GREEDY_AT_FIRST = 0.3
"""The chance that a rival plays like Medium, before they have moved."""
CARELESS = 0.06
"""How often a rival is taken to play any card at all, so that no move rules a hand out."""
MEMORY = 300
"""Only so many of the latest entries are weighed, which bounds the work in a long game."""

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
    """Every hand starts empty. The last seat's place is room to work in."""
    beliefs = np.zeros((MOST_SEATS + 1, STYLES, HAND_COUNT))
    beliefs[:, SHREWD, 0], beliefs[:, GREEDY, 0] = 1 - GREEDY_AT_FIRST, GREEDY_AT_FIRST
    return beliefs


@lean
def watch(position: Position, seat: int, log: Entries, beliefs: Beliefs, space: Workspace) -> None:
    """Play out the log as this seat saw it. Rivals' cards stay in the pile's counts."""
    temptations = beliefs[MOST_SEATS]
    for index, entry in enumerate(log):
        verb, card, _, _, _ = words(entry)
        holder, recent = position.victim if verb == TAKEN else position.turn, len(log) - index <= MEMORY
        if verb == DEAL and card == HIDDEN:
            for style in range(STYLES):
                add_any_card(beliefs[holder, style], position.hand_sizes[holder])
        elif verb in (PLAY, TAKEN) and holder != seat:
            if telling := verb == PLAY and recent:
                weigh_temptations(position, card, space, temptations)
            give_up_card(position.hand_sizes[holder] - 1, card, telling, beliefs[holder], temptations)
            position.pile[card] -= 1
            position.hands[holder, card] += 1
        elif verb in (SWAP, TAKE) and holder != seat and recent:
            odds = odds_of_greed(position, entry, space.moves)
            for hand in range(HAND_COUNT):
                beliefs[holder, GREEDY, hand] *= odds
        take_turn(position, entry, space.weights)


@lean
def add_any_card(belief: Beliefs, size: int) -> None:
    """Every kind counts alike here. How many of each are left is allowed for when hands are imagined."""
    belief[FIRST_OF_SIZE[size + 1] : FIRST_OF_SIZE[size + 2]].fill(0)
    for hand in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
        for card in range(KINDS):
            belief[WITH_CARD[hand, card]] += belief[hand]


@lean
def give_up_card(size: int, card: int, telling: bool, belief: Beliefs, temptations: Beliefs) -> None:
    """Weigh each hand by the chance that it would give up this card, and remove it to leave this size."""
    total = 0.0
    for style in range(STYLES):
        for kept in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
            hand = WITH_CARD[kept, card]
            likelihood = COUNTS_OF[hand, card] / (size + 1)
            if telling:
                odds_against = 0.0
                for kind in range(KINDS):
                    odds_against += temptations[style, kind] * (COUNTS_OF[kept, kind] > 0)
                likelihood = CARELESS * likelihood + (1 - CARELESS) / (1 + odds_against)
            belief[style, kept] = belief[style, hand] * likelihood
            total += belief[style, kept]
    for style in range(STYLES):
        for kept in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
            belief[style, kept] /= total


@lean
def imagine_hands(position: Position, seat: int, beliefs: Beliefs) -> int:
    """Fill the rivals' hands from the unseen cards, each in proportion to how likely it is.

    Gives a bit for each seat that is imagined to be greedy.
    """
    sums, greedy = beliefs[MOST_SEATS, 0], 0
    for rival in range(position.seats):
        if rival == seat:
            continue
        size, total, belief = position.hand_sizes[rival], 0.0, beliefs[rival]
        for hand in range(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1]):
            total += (belief[SHREWD, hand] + belief[GREEDY, hand]) * ways_to_draw(position.pile, hand, size)
            sums[hand] = total
        hand, point = FIRST_OF_SIZE[size], random_share(position) * total
        while sums[hand] <= point and hand + 1 < FIRST_OF_SIZE[size + 1]:
            hand += 1
        for card in range(KINDS):
            position.hands[rival, card] = COUNTS_OF[hand, card]
            position.pile[card] -= COUNTS_OF[hand, card]
        if random_share(position) * (belief[SHREWD, hand] + belief[GREEDY, hand]) < belief[GREEDY, hand]:
            greedy |= 1 << rival
    return greedy


@lean
def ways_to_draw(pile: Entries, hand: int, size: int) -> int:
    """In how many ways the pile can give this hand's cards, in any one order."""
    ways, repeats = 1, 0
    for place in range(size):
        card = CARDS_OF[hand, place]
        repeats = repeats + 1 if place and card == CARDS_OF[hand, place - 1] else 0
        ways *= pile[card] - repeats
    return ways
