"""Values every legal move by the network alone, with no search and no compiled code."""

from __future__ import annotations

import numpy as np

from tulip_table.games.engine import Levels
from tulip_table.games.kernels import uncompiled
from tulip_table.games.market.engine.estimates import Estimate, by_move, level_numbers, turn_so_far
from tulip_table.games.market.engine.kernel import policy, rules, tells
from tulip_table.games.market.engine.kernel.notation import decode_turn, encode
from tulip_table.games.market.engine.kernel.position import MOST_TURNS, Position
from tulip_table.games.market.engine.network import copy_of, plain_start, trained_weights, win_shares
from tulip_table.games.protocol import View

CLEAR_GAP = 0.03
"""With no deals to show the noise, a gap counts when the search nearly always agrees which move is better."""
MOST_SWAPS = 24
"""A large table has hundreds, too many for a phone, so Hard chooses among those that gain most."""


class Glance(Estimate):
    def clearly_beats(self, other: Estimate) -> bool:
        return self.share - other.share >= CLEAR_GAP


def glance_at_moves(view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
    """Every legal move, best first. Every follow-up gets a value, so `also` needs nothing more."""
    (log, begun), seats = turn_so_far(view), len(view["hands"])
    position = plain_start(view["options"]["deck"], seats)
    # This leaves the counts of rivals' hands and of the pile wrong, but the network is shown neither.
    for entry in log:
        uncompiled(tells.take_turn)(position, encode(entry), trained_weights(seats))
    numbers = np.empty(MOST_TURNS, np.int64)
    turns = numbers[: uncompiled(rules.list_turns)(position, numbers)].tolist()
    shortlist = _shortlist(position, turns)
    if view["phase"] == "play":
        turns = [turn for turn in turns if turn in shortlist]
    else:
        turns = [turn for turn in turns if decode_turn(turn)[: len(begun)] == begun]
    afters = [_after(position, turn) for turn in turns]
    values, fits = win_shares(afters, view["seat"], level_numbers(levels, seats))
    order = np.argsort(-values, kind="stable").tolist()
    # The follow-up that a card was chosen for stays the best, so that Hard does what its hint said it would.
    leader = next(index for index in order if turns[index] in shortlist)
    order.sort(key=lambda index: index != leader)
    ranking = [(decode_turn(turns[index]), float(fits[index])) for index in order]
    return [Glance(move, then, share, np.empty(0)) for _, move, then, share in by_move(ranking, begun)]


def _shortlist(position: Position, turns: list[int]) -> set[int]:
    gains = {turn: uncompiled(policy.swap_gain)(position, turn) for turn in turns}
    swaps = sorted((turn for turn in turns if gains[turn][0]), key=lambda turn: -gains[turn][1])
    return set(turns) - set(swaps[MOST_SWAPS:])


def _after(position: Position, turn: int) -> Position:
    after = copy_of(position)
    uncompiled(rules.apply_turn)(after, turn)
    return after
