"""Tries candidate turns on imagined deals, a few rounds ahead."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.beliefs import Beliefs, imagine_hands
from tulip_table.games.market.engine.kernel.evaluation import Workspace, odds_at_levels
from tulip_table.games.market.engine.kernel.greedy import greedy_move
from tulip_table.games.market.engine.kernel.policy import evaluate_turn, quick_turn
from tulip_table.games.market.engine.kernel.position import (
    EXCHANGE,
    OVER,
    PLAYING,
    Entries,
    Position,
    lean,
    reseed,
)
from tulip_table.games.market.engine.kernel.rules import apply, chance, list_turns, win_share
from tulip_table.games.market.engine.kernel.tells import take_turn

# Work is counted, not timed, so that a search repeats. A unit is the weighing of a seat against one rival.
IMAGINING_WORK = 8


@lean
def glance(position: Position, levels: Entries, space: Workspace, values: NDArray[np.float64]) -> int:
    """List every turn in `space.turns`, and say how many there are.

    Each gets a row of `values`: its evaluation, and its win share against rivals of these levels.
    """
    count = list_turns(position, space.turns)
    for index in range(count):
        values[index, 0] = evaluate_turn(position, space.turns[index], space)
        values[index, 1] = 1 / (1 + odds_at_levels(position, position.turn, levels, space))
    return count


@lean
def try_turns(
    known: Position,
    beliefs: Beliefs,
    turns: Entries,
    rounds: int,
    seed: int,
    budget: int,
    space: Workspace,
    shares: NDArray[np.float64],
) -> int:
    """Fill `shares[deal, turn]` until it is full or the budget of work is spent. Says how many deals it took.

    Every turn meets the same hands and the same luck in a deal, so luck cancels out of their differences.
    """
    deal = work = 0
    while deal < len(shares) and work < budget:
        space.spare[1] = known
        reseed(space.spare[1], seed + deal)
        greedy = imagine_hands(space.spare[1], known.turn, beliefs)
        work += IMAGINING_WORK * (known.seats - 1)
        for index in range(len(turns)):
            space.spare[2] = space.spare[1]
            take_turn(space.spare[2], turns[index], space.weights)
            share, cost = play_ahead(space.spare[2], known.turn, rounds, greedy, space)
            shares[deal, index] = share
            work += cost
        deal += 1
    return deal


@lean
def play_ahead(
    position: Position, seat: int, rounds: int, greedy: int, space: Workspace
) -> tuple[float, int]:
    """The seat's win share after so many more turns of its own, or at the end, and the work that it took.

    `greedy` has a bit set for each rival who plays as Medium. The others play by the evaluation.
    """
    work = 0
    while position.phase != OVER:
        if position.phase < PLAYING:
            apply(position, chance(position))
        elif greedy >> position.turn & 1:
            work += position.seats if position.hands[position.turn, EXCHANGE] else 1
            take_turn(position, greedy_move(position, space.moves), space.weights)
        else:
            own = position.turn == seat
            rounds -= own and position.phase == PLAYING
            turn, value, tried = quick_turn(position, space)
            work += 1 + tried * (position.seats - 1)
            take_turn(position, turn, space.weights)
            if own and rounds == 0 and position.phase != OVER:
                return value, work
    return win_share(position, seat), work
