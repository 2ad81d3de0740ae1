"""Quick play by the evaluation alone: how Hard expects everyone to play the turns to come."""

from __future__ import annotations

from tulip_table.games.market.engine.kernel.evaluation import Workspace, evaluate
from tulip_table.games.market.engine.kernel.position import SWAP, Entries, Position, halves, lean, words
from tulip_table.games.market.engine.kernel.rules import apply_turn, list_turns

MOST_SWAPS = 10


@lean
def evaluate_turn(position: Position, turn: int, space: Workspace) -> float:
    space.spare[0] = position
    apply_turn(space.spare[0], turn)
    return evaluate(space.spare[0], position.turn, space)


@lean
def quick_turn(position: Position, space: Workspace) -> tuple[int, float, int]:
    """The turn that evaluates best, its value, and how many were tried. These stay in `space.turns`."""
    count = sensible_turns(position, space.turns)
    choice, best = 0, -1.0
    for turn in space.turns[:count]:
        value = evaluate_turn(position, turn, space)
        if value > best:
            choice, best = turn, value
    return choice, best, count


@lean
def sensible_turns(position: Position, turns: Entries) -> int:
    """Like `list_turns`, but of a large table's hundreds of swaps it keeps a few that gain most."""
    count, best_gain = list_turns(position, turns), -99
    for turn in turns[:count]:
        is_swap, gain = swap_gain(position, turn)
        if is_swap:
            best_gain = max(best_gain, gain)
    kept = swaps = 0
    for index in range(count):
        is_swap, gain = swap_gain(position, turns[index])
        if not is_swap or (gain >= best_gain - 1 and swaps < MOST_SWAPS):
            turns[kept] = turns[index]
            kept += 1
            swaps += is_swap
    return kept


@lean
def swap_gain(position: Position, turn: int) -> tuple[bool, int]:
    """Whether a turn makes a swap, and the points that it brings the seat in turn."""
    first, follow_up = halves(turn)
    verb, seat, colour, other, other_colour = words(follow_up or first)
    if verb != SWAP:
        return False, 0
    gain = position.prices[other_colour] - position.prices[colour]
    return True, gain * ((seat == position.turn) - (other == position.turn))
