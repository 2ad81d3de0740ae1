"""Steps that pass a seat on: to a stand-in and back, or to the same person in another browser."""

import hashlib
from collections.abc import Container
from dataclasses import replace

from tulip_table.tables.refusals import NotNow, NotYours
from tulip_table.tables.table import STAND_IN, Place, Table
from tulip_table.words import Message, plural

PATIENCE_SECONDS = 60
"""How long the others wait for a move before they may hand the seat to a stand-in."""


def stand_in_at(table: Table) -> float | None:
    """From when the others may call a stand-in for the person whose move it is."""
    waiting_for_a_person = table.friends and table.turn is not None and not table.level_to_move
    return table.moved_at + PATIENCE_SECONDS if waiting_for_a_person else None


def call_stand_in(table: Table, player: str, seat: int, now: float) -> Table:
    table.check_seated(player)
    place = _persons_place(table, seat)
    if table.status != "playing":
        raise NotNow(Message("The game has not begun."))
    if place.stand_in:
        return table
    if place.player != player and (table.turn != seat or now - table.moved_at < PATIENCE_SECONDS):
        raise NotYours(
            plural(
                "You can hand over another's seat after waiting {count} second for their move.",
                "You can hand over another's seat after waiting {count} seconds for their move.",
                PATIENCE_SECONDS,
            )
        )
    return table.with_place(seat, stand_in=STAND_IN)


def take_back(table: Table, player: str, seat: int) -> Table:
    if seat not in table.seats_of(player):
        raise NotYours(Message("That is not your seat."))
    if not (table.unfinished and table.seats[seat].stand_in):
        return table
    return table.with_place(seat, stand_in=None)


def issue_link(table: Table, player: str, token: str) -> Table:
    """A new link puts the one before it out of use."""
    table.check_seated(player)
    table.check_unfinished()
    return table.with_place(table.seats_of(player)[0], link_hash=_hash(token))


def follow_link(table: Table, player: str, token: str) -> Table:
    owner = next((place.player for place in table.seats if place.link_hash == _hash(token)), None)
    if owner is None:
        raise NotYours(
            Message("This seat link has been used or replaced; make a new one in the browser with the seat.")
        )
    return table if owner == player else _pass_seats(table, owner, player)


def claim(table: Table, player: str, seat: int) -> Table:
    """Ask the table for a seat that is held by a browser one no longer has."""
    place = _persons_place(table, seat)
    if table.seats_of(player):
        raise NotNow(Message("You already have a seat at this table."))
    if place.claimant == player:
        return table
    if place.claimant or any(other.claimant == player for other in table.seats):
        raise NotNow(Message("The table has yet to answer an earlier request."))
    return table.with_place(seat, claimant=player)


def answer_claim(table: Table, player: str, seat: int, approve: bool, present: Container[str]) -> Table:
    """Anyone seated may answer, but a holder who is connected speaks for themselves."""
    table.check_seated(player)
    place = _persons_place(table, seat)
    if place.claimant is None or place.player is None:
        raise NotNow(Message("Nobody is asking for that seat."))
    if not approve:
        return table.with_place(seat, claimant=None)
    if place.player != player and place.player in present:
        raise NotYours(
            Message("{name} is still connected, so only they can give up that seat.", name=place.name or "")
        )
    return _pass_seats(table, place.player, place.claimant)


def _pass_seats(table: Table, owner: str, heir: str) -> Table:
    table.check_unfinished()
    if table.seats_of(heir):
        raise NotNow(Message("That browser already has another seat at this table."))
    for seat in table.seats_of(owner):
        table = table.with_place(seat, player=heir, stand_in=None, link_hash=None, claimant=None)
    return replace(table, host=heir) if table.host == owner else table


def _persons_place(table: Table, seat: int) -> Place:
    table.check_unfinished()
    if not table.friends or table.place(seat).player is None:
        raise NotNow(Message("Only a person's seat at a table with friends can be handed over."))
    return table.seats[seat]


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
