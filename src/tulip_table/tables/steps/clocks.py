"""Steps that time and company take: a clock waits and runs out, and a table pauses and resumes."""

from collections.abc import Set
from dataclasses import replace

from tulip_table.tables.settling import wait_afresh
from tulip_table.tables.steps.moving import check_turn
from tulip_table.tables.steps.stand_ins import ANSWER_SECONDS, time_out
from tulip_table.tables.table import Table

PLAYBACK_SECONDS = 4
"""The longest that a clock waits for a page to show one entry."""
SET_BACK_SECONDS = 2
"""A wait that began further in the future than this shows that the referee's own clock was set back."""


def must_pause(table: Table, present: Set[str]) -> bool:
    """Going on would take the game out of its players' hands. Computer players' own seats go on."""
    if not table.friends or not table.players or table.turn is None or not table.seats[table.turn].player:
        return False
    attending = any(place.player in present and not place.timed_out for place in table.seats)
    return not attending or bool(table.expected)


def fall_due(table: Table, now: float, present: Set[str], up_since: float) -> Table:
    """`up_since` is when the referee last came back: the time that it was away does not count."""
    if table.waiting_since > now + SET_BACK_SECONDS:
        table = wait_afresh(table, now) if table.due_at else replace(table, waiting_since=now)
    if table.due_at is None or table.turn is None or must_pause(table, present):
        return _stopped(table)
    if table.level_to_move:
        return table
    allowed = ANSWER_SECONDS if table.seats[table.turn].asked else table.clock
    if allowed is None:
        return _stopped(table)
    if now < table.due_at:
        return table
    if now < up_since + allowed:
        return replace(table, due_at=up_since + allowed)
    return time_out(table, table.turn)


def company_changed(table: Table, now: float, present: Set[str], up_since: float) -> Table:
    """A table pauses as its last player goes, and the move gets its whole time again when one is back."""
    if must_pause(table, present):
        return _stopped(table)
    if table.paused or (table.clock and table.due_at and table.waiting_since < up_since):
        return wait_afresh(table, now)
    left = table.turn is not None and table.seats[table.turn].player not in present
    return _running_from(table, now) if left else table


def hold_clock(table: Table, player: str, version: int) -> Table:
    """The player's page is still showing the moves since their last. Asking again gains no more time."""
    if not (_is_timed(table, player, version) and table.clock and table.due_at):
        return table
    own = (entry for entry, seat in table.moves() if seat == table.turn and entry not in table.minded)
    last_own = max(own, default=0)
    latest = table.waiting_since + PLAYBACK_SECONDS * (len(table.play.log) - last_own) + table.clock
    return replace(table, due_at=latest) if latest > table.due_at else table


def start_clock(table: Table, player: str, version: int, now: float) -> Table:
    """The player can act now."""
    return _running_from(table, now) if _is_timed(table, player, version) else table


def _is_timed(table: Table, player: str, version: int) -> bool:
    """A page's word about its clock may be overtaken by its own move, so a late one is no fault."""
    table.check_seated(player)
    if version != table.version:
        return False
    check_turn(table, player)
    return not table.level_to_move


def _running_from(table: Table, now: float) -> Table:
    if table.clock and table.due_at and table.due_at > now + table.clock:
        return replace(table, due_at=now + table.clock)
    return table


def _stopped(table: Table) -> Table:
    return table if table.due_at is None else replace(table.with_nobody_asked(), due_at=None)
