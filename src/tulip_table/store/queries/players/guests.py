"""Queries on guests, who have no row of their own: they are known by the seats that they hold."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, insert, select

from tulip_table.store.schema.accounts import accounts, guest_links
from tulip_table.store.schema.tables import seats, tables


class Guest(NamedTuple):
    id: str
    names: tuple[str, ...]
    games: int
    moved_at: float


def seated_guests(connection: Connection) -> list[Guest]:
    """Every guest with a seat, the latest to play first."""
    held = (seats.c.player.is_not(None), ~exists().where(accounts.c.id == seats.c.player))
    names: dict[str, tuple[str, ...]] = {}
    named = select(seats.c.player, seats.c.name).where(*held).group_by(seats.c.player, seats.c.name)
    for player, name in connection.execute(named.order_by(func.count().desc(), seats.c.name)):
        names[player] = (*names.get(player, ()), name)
    latest = func.max(tables.c.moved_at)
    counts = select(seats.c.player, func.count(seats.c.table_id.distinct()), latest).join_from(seats, tables)
    rows = connection.execute(counts.where(*held).group_by(seats.c.player).order_by(latest.desc()))
    return [Guest(player, names[player], games, moved_at) for player, games, moved_at in rows]


def add_link(connection: Connection, link_id: str, guest: str, expires_at: float) -> None:
    """A guest's new link cancels any earlier one."""
    cancel_link(connection, guest)
    connection.execute(insert(guest_links).values(id=link_id, guest=guest, expires_at=expires_at))


def cancel_link(connection: Connection, guest: str) -> None:
    connection.execute(delete(guest_links).where(guest_links.c.guest == guest))


def spend_link(connection: Connection, link_id: str, now: float) -> str | None:
    """The guest to whom the link leads, the first time that it is used."""
    fresh = delete(guest_links).where(guest_links.c.id == link_id, guest_links.c.expires_at > now)
    guest: str | None = connection.scalar(fresh.returning(guest_links.c.guest))
    return guest
