"""Steps that pass a seat to another browser: by its holder's link, or by a claim that the table approves."""

import hashlib
from collections.abc import Container
from dataclasses import asdict, replace

from tulip_table.tables.refusals import NotNow, NotYours
from tulip_table.tables.table import Place, Reason, Table
from tulip_table.words import Message


def issue_link(table: Table, player: str, token: str) -> Table:
    """A new link puts the one before it out of use."""
    table.check_seated(player)
    _check_movable(table)
    return table.with_place(table.seats_of(player)[0], link_hash=_hash(token))


def follow_link(table: Table, player: str, token: str) -> Table:
    _check_movable(table)
    seat = next((seat for seat, place in enumerate(table.seats) if place.link_hash == _hash(token)), None)
    if seat is None:
        raise NotYours(
            Message("This seat link no longer works; make a new one in the browser with the seat.")
        )
    return table if table.seats[seat].player == player else _pass_seats(table, seat, player, "moved")


def claim(table: Table, player: str, seat: int) -> Table:
    """Ask the table for a seat that is held by a browser one no longer has."""
    place = _claimable_place(table, seat)
    if table.seats_of(player):
        raise NotNow(Message("You already have a seat at this table."))
    if place.claimant == player:
        return table
    if place.claimant or any(other.claimant == player for other in table.seats):
        raise NotNow(Message("The table has yet to answer an earlier request."))
    if (earlier := table.departure_of(player)) and earlier.why == "refused":
        table = table.with_arrival(player)
    return table.with_place(seat, claimant=player, approvals=())


def withdraw_claim(table: Table, player: str, seat: int) -> Table:
    if table.place(seat).claimant != player:
        return table
    return table.with_place(seat, claimant=None, approvals=())


def answer_claim(table: Table, player: str, seat: int, approve: bool, present: Container[str]) -> Table:
    """One refusal is enough. Everyone connected must approve, unless the holder is there to speak alone."""
    table.check_seated(player)
    place = _claimable_place(table, seat)
    if place.claimant is None:
        raise NotNow(Message("Nobody is asking for that seat."))
    if not approve:
        return _refuse(table, place.claimant, seat)
    if place.player == player:
        return _pass_seats(table, seat, place.claimant, "claimed")
    if place.player in present:
        raise NotYours(
            Message(
                "{name} is still connected, so only they can give up that seat.", name=table.play.names[seat]
            )
        )
    approvals = {*place.approvals, *table.seats_of(player)}
    if all(other in approvals for other, each in enumerate(table.seats) if each.player in present):
        return _pass_seats(table, seat, place.claimant, "claimed")
    return table.with_place(seat, approvals=tuple(sorted(approvals)))


def _refuse(table: Table, claimant: str, seat: int) -> Table:
    """The answer is kept, since the claimant may be away. It never displaces a right to take a seat back."""
    table = withdraw_claim(table, claimant, seat)
    return table if may_reclaim(table, claimant) else table.with_departure(claimant, seat, "refused")


def may_reclaim(table: Table, player: str) -> bool:
    departure = table.departure_of(player)
    return table.unfinished and departure is not None and departure.why == "claimed"


def reclaim(table: Table, player: str) -> Table:
    """Whoever lost a seat to a claim takes it back without asking. Its later holders lose that right."""
    table.check_unfinished()
    lost = table.departure_of(player)
    if lost is None or lost.why != "claimed":
        raise NotYours(Message("That is not your seat."))
    table = table.with_claims_overruled(lost.seat, "reclaimed", since=table.departures.index(lost))
    return _pass_seats(table, lost.seat, player, "reclaimed")


def _pass_seats(table: Table, seat: int, heir: str, why: Reason) -> Table:
    """All the seats of this one's holder go together, since they share a screen."""
    if table.seats_of(heir):
        raise NotNow(Message("That browser already has another seat at this table."))
    owner = table.seats[seat].player
    for each in table.seats_of(owner) if owner else [seat]:
        old = table.seats[each]
        changed_hands = old.changed_hands or why == "claimed"
        new = Place(old.name, player=heir, hinted=old.hinted, changed_hands=changed_hands, asked=old.asked)
        table = table.with_place(each, **asdict(new))
    table = table.with_arrival(heir)
    if owner is None:
        return table
    return replace(table.with_departure(owner, seat, why), host=heir if table.host == owner else table.host)


def _check_movable(table: Table) -> None:
    """Otherwise a game that is going badly could be shed to a spare browser."""
    table.check_unfinished()
    if not table.friends:
        raise NotNow(
            Message(
                "Only a seat at a table with friends can be moved. An account takes your other games along."
            )
        )


def _claimable_place(table: Table, seat: int) -> Place:
    place = table.friends_place(seat)
    if not place.held_by_guest:
        raise NotNow(Message("That seat belongs to an account, so sign in to get it back."))
    return place


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
