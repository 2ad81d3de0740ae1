"""Steps that have a computer player mind a seat, and end that."""

from collections.abc import Container
from dataclasses import replace

from tulip_table.tables.refusals import NotNow, NotYours
from tulip_table.tables.settling import wait_afresh
from tulip_table.tables.table import STAND_IN, Table
from tulip_table.words import Message, plural

PATIENCE_SECONDS = 60
"""With no clock, how long the others wait for a move before they may hand the seat to a stand-in."""
ANSWER_SECONDS = 30
"""How long a player who is connected then has to say that they are still there."""


def stand_in_at(table: Table) -> float | None:
    """From when the others may call a stand-in for the person whose move it is."""
    waiting_for_a_person = table.friends and table.turn is not None and not table.level_to_move
    if not waiting_for_a_person or table.clock or table.expected:
        return None
    return table.waiting_since + PATIENCE_SECONDS


def call_stand_in(table: Table, player: str, seat: int, now: float, present: Container[str]) -> Table:
    table.check_seated(player)
    place = table.friends_place(seat)
    if table.status != "playing":
        raise NotNow(Message("The game has not begun."))
    if place.stand_in:
        return table
    if place.player == player:
        return table.with_place(seat, stand_in=STAND_IN, invitation=None)
    _check_kept_waiting(table, seat, now)
    if place.asked:
        return table
    if place.player in present:
        return replace(table.with_place(seat, asked=True), due_at=now + ANSWER_SECONDS)
    return time_out(table, seat)


def time_out(table: Table, seat: int) -> Table:
    return table.with_place(seat, stand_in=STAND_IN, timed_out=True)


def take_back(table: Table, player: str, seat: int, now: float) -> Table:
    """This is also how a player who was asked says that they are still there."""
    if seat not in table.seats_of(player):
        raise NotYours(Message("That is not your seat."))
    if table.unfinished and table.seats[seat].stand_in:
        return table.with_place(seat, stand_in=None, timed_out=False)
    return wait_afresh(table, now) if table.seats[seat].asked else table


def _check_kept_waiting(table: Table, seat: int, now: float) -> None:
    if table.expected:
        raise NotYours(Message("Nobody's seat is handed over until everyone has said yes to the rematch."))
    if table.clock:
        raise NotYours(Message("This table has a clock, so everyone gets their whole time for a move."))
    if table.turn != seat or now < table.waiting_since + PATIENCE_SECONDS:
        raise NotYours(
            # Translators: the seat goes to a computer player until its owner is back.
            plural(
                "You can hand over another's seat after waiting {count} second for their move.",
                "You can hand over another's seat after waiting {count} seconds for their move.",
                PATIENCE_SECONDS,
            )
        )
