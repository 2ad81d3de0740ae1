"""Whole games of random moves, to test the compiled rules and to measure their speed."""

from __future__ import annotations

import numba

from tulip_table.games.market.engine.kernel.position import (
    OVER,
    PLAYING,
    Entries,
    Position,
    Positions,
    random_below,
    reseed,
)
from tulip_table.games.market.engine.kernel.rules import apply, chance, list_moves

# Never cached: the cache would not notice a change to the rules, which lie in another folder.
lean = numba.njit(nogil=True, _nrt=False, error_model="numpy")


@lean
def random_entry(position: Position, moves: Entries) -> int:
    if position.phase < PLAYING:
        return chance(position)
    return int(moves[random_below(position, list_moves(position, moves))])


@lean
def play_at_random(start: Position, games: int, spare: Positions, moves: Entries) -> tuple[int, int]:
    """Play from the start to the end so many times. Counts the seats' moves, then all entries."""
    made = entries = 0
    for game in range(games):
        spare[0] = start
        position: Position = spare[0]
        reseed(position, game)
        while position.phase != OVER:
            made += position.phase >= PLAYING
            entries += 1
            apply(position, random_entry(position, moves))
    return made, entries
