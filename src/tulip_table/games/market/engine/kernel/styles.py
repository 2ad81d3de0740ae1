"""Two ways that a rival may play, and how likely each makes a move."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.evaluation import Workspace
from tulip_table.games.market.engine.kernel.greedy import (
    best_follow_up,
    lead_after_card,
    lead_after_follow_up,
)
from tulip_table.games.market.engine.kernel.policy import evaluate_turn, sensible_turns
from tulip_table.games.market.engine.kernel.position import KINDS, Entries, Position, lean, words

SHREWD, GREEDY, STYLES = range(3)
"""A shrewd rival plays like the network, and a greedy one like Medium."""

SHARPNESS = 10.0
"""The log-odds by which a shrewd rival prefers a card, for each unit of the network's log-odds."""
GREED = 2.5
"""The log-odds by which a greedy rival prefers a card, for each point of lead that it brings."""
REST_OF_HAND = 5
"""Two cards are compared on their own, with these points standing in for the other two."""


@lean
def weigh_temptations(position: Position, played: int, space: Workspace, odds: NDArray[np.float64]) -> None:
    """By style and card: the odds that the seat in turn, had it held that card too, would have played it."""
    for other in range(KINDS):
        odds[SHREWD, other] = odds[GREEDY, other] = 0
        if other != played and position.unplayed[other]:
            space.spare[1] = position
            holding: Position = space.spare[1]
            holding.hands[holding.turn, other] = holding.hands[holding.turn, played] = 1
            points = lead_after_card(holding, other, space.moves) - lead_after_card(
                holding, played, space.moves
            )
            odds[GREEDY, other] = math.exp(GREED * min(points, 20))
            holding.garden_scores[holding.turn] += REST_OF_HAND
            odds[SHREWD, other] = preference(holding, other, space) ** SHARPNESS


@lean
def preference(position: Position, card: int, space: Workspace) -> float:
    """The odds of a win after the best turn with this card, over those after the best with any other."""
    with_card = without = 1e-9
    for turn in space.turns[: sensible_turns(position, space.turns)]:
        share = min(evaluate_turn(position, turn, space), 1 - 1e-9)
        if words(turn)[1] == card:
            with_card = max(with_card, share / (1 - share))
        else:
            without = max(without, share / (1 - share))
    return with_card / without


@lean
def odds_of_greed(position: Position, follow_up: int, moves: Entries) -> float:
    """How much likelier a swap or a victim is from a greedy rival. Medium's choice of these needs no hand."""
    best = best_follow_up(position, position.phase, moves)[0]
    return 1.2 if lead_after_follow_up(position, follow_up) == best else 0.05
