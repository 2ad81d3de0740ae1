"""Steps that time takes: a clock runs out, and a table pauses and resumes."""

from collections.abc import Set
from dataclasses import replace

from tulip_table.tables.settling import next_due
from tulip_table.tables.table import STAND_IN, Table


def deserted(table: Table, present: Set[str]) -> bool:
    """Nobody is there, and going on would take the game out of their hands."""
    if not table.friends or not table.players or table.players & present:
        return False
    return table.level_to_move is None or all(place.level for place in table.seats)


def fall_due(table: Table, now: float, present: Set[str], up_since: float) -> Table:
    """`up_since` is when the referee last came back: the time that it was away does not count."""
    if table.due_at is None:
        return table
    if table.turn is None or deserted(table, present) or not (table.level_to_move or table.clock):
        return replace(table, due_at=None)
    if table.level_to_move or table.clock is None or now < table.due_at:
        return table
    if now < up_since + table.clock:
        return replace(table, due_at=up_since + table.clock)
    return table.with_place(table.turn, stand_in=STAND_IN)


def resume(table: Table, now: float, was_empty: bool) -> Table:
    """A paused table goes on, and time with nobody there does not count against the clock."""
    due_at = next_due(table, now)
    if due_at and (table.due_at is None or (was_empty and not table.level_to_move)):
        return replace(table, due_at=due_at)
    return table
