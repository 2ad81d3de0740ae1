"""Tries candidate turns on imagined deals, a few rounds ahead."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.beliefs import Beliefs, imagine_hands
from tulip_table.games.market.engine.kernel.evaluation import Workspace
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
from tulip_table.games.market.engine.kernel.rules import apply, apply_turn, chance, list_turns, win_share

# Work is counted, not timed, so that a search repeats. A unit is about one entry played by Medium.
EVALUATION_WORK = 8
IMAGINING_WORK = 50


@lean
def glance(position: Position, space: Workspace, values: NDArray[np.float64]) -> int:
    """List every turn in `space.turns`, with its evaluation in `values`. Says how many there are."""
    count = list_turns(position, space.turns)
    for index in range(count):
        values[index] = evaluate_turn(position, space.turns[index], space)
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
        imagine_hands(space.spare[1], known.turn, beliefs)
        work += IMAGINING_WORK * (known.seats - 1)
        for index in range(len(turns)):
            space.spare[2] = space.spare[1]
            apply_turn(space.spare[2], turns[index])
            share, cost = play_ahead(space.spare[2], known.turn, rounds, space)
            shares[deal, index] = share
            work += cost
        deal += 1
    return deal


@lean
def play_ahead(position: Position, seat: int, rounds: int, space: Workspace) -> tuple[float, int]:
    """The seat's win share after so many more turns of its own, or at the end, and the work that it took."""
    work = 0
    while position.phase != OVER:
        work += 1
        if position.phase < PLAYING:
            apply(position, chance(position))
        elif position.turn != seat:
            work += position.seats**2 if position.hands[position.turn, EXCHANGE] else 0
            apply(position, greedy_move(position, space.moves))
        else:
            rounds -= position.phase == PLAYING
            turn, value, tried = quick_turn(position, space)
            work += EVALUATION_WORK * tried * (position.seats - 1)
            apply_turn(position, turn)
            if rounds == 0 and position.phase != OVER:
                return value, work
    return win_share(position, seat), work
