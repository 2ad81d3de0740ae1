"""Queries that change who holds a player's seats, all at once."""

from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    case,
    delete,
    exists,
    func,
    or_,
    select,
    true,
    update,
)

from tulip_table.store.schema.tables import seats, tables

ANONYMOUS = "Anonymous"
STAND_IN = "medium"


class Holdings(NamedTuple):
    games: int
    unfinished: int


class Moved(NamedTuple):
    games: int
    changed: list[str]
    """The tables to announce."""


def holdings(connection: Connection, player: str, unless_with: str | None) -> Holdings:
    """Count the player's games, but for those in which `unless_with` also sat."""
    games = select(tables.c.status).where(
        tables.c.id.in_(_seated(player)), tables.c.status != "cancelled", _without(unless_with)
    )
    statuses = list(connection.scalars(games))
    return Holdings(len(statuses), statuses.count("waiting") + statuses.count("playing"))


def touch_tables(connection: Connection, player: str, unless_with: str | None = None) -> list[str]:
    """Raise the version of the player's tables, which holds them and fails any move already under way."""
    theirs = or_(tables.c.id.in_(_seated(player)), tables.c.host == player)
    touched = update(tables).where(theirs, _without(unless_with)).values(version=tables.c.version + 1)
    return list(connection.scalars(touched.returning(tables.c.id)))


def hand_over_seats(connection: Connection, old: str, new: str) -> Moved:
    """A table at which both sat is left as it is: the new owner would see an opponent's hand."""
    changed = touch_tables(connection, old, unless_with=new)
    games = holdings(connection, old, unless_with=new).games
    connection.execute(update(tables).where(tables.c.host == old, _without(new)).values(host=new))
    passing = seats.c.player == old, seats.c.table_id.not_in(_seated(new))
    connection.execute(update(seats).where(*passing).values(player=new))
    return Moved(games, changed)


def forget_seats(connection: Connection, player: str, now: float) -> None:
    """Delete the games that were the player's alone, and leave a nameless seat in the rest."""
    other = seats.alias()
    heir = select(other.c.player).where(other.c.table_id == tables.c.id, other.c.player != player)
    theirs = or_(tables.c.id.in_(_seated(player)), tables.c.host == player)
    connection.execute(delete(tables).where(theirs, ~heir.exists()))
    first_heir = heir.order_by(other.c.seat).limit(1).scalar_subquery()
    connection.execute(update(tables).where(tables.c.host == player).values(host=first_heir))
    # The stand-in may have a move to make at once.
    playing = tables.c.id.in_(_seated(player)), tables.c.status == "playing"
    connection.execute(update(tables).where(*playing).values(due_at=func.coalesce(tables.c.due_at, now)))
    waiting = exists().where(tables.c.id == seats.c.table_id, tables.c.status == "waiting")
    vacated = {
        "player": None,
        "link_hash": None,
        "claimant": None,
        "name": case((waiting, None), else_=ANONYMOUS),
        "stand_in": case((seats.c.unfinished & ~waiting, STAND_IN), else_=None),
    }
    connection.execute(update(seats).where(seats.c.player == player).values(vacated))
    connection.execute(update(seats).where(seats.c.claimant == player).values(claimant=None))


def _seated(player: str) -> Select[str]:
    own = seats.alias()
    return select(own.c.table_id).where(own.c.player == player)


def _without(player: str | None) -> ColumnElement[bool]:
    return true() if player is None else tables.c.id.not_in(_seated(player))
