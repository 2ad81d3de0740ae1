"""Queries for tables, their seats and their logs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, RowMapping, bindparam, func, select

from tulip_table.store.dialects import in_batches, write_plainly
from tulip_table.store.schema.tables import entries, seats, tables

Row = Mapping[str, Any]

UNFINISHED = ("waiting", "playing")

# These are on the path of every move, so they are built once.
_STAMP = tables.c.version + tables.c.revision
_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_LOG = select(entries.c.entry).where(entries.c.table_id == bindparam("id")).order_by(entries.c.position)
_UPDATE = tables.update().where(tables.c.id == bindparam("table"), bindparam("stamp") == _STAMP)
_APPEND = entries.insert()


class Overtaken(Exception):
    """Someone else changed the table first."""


@dataclass(frozen=True)
class StoredTable:
    table: RowMapping
    seats: Sequence[RowMapping]
    log: Sequence[str]


def load(connection: Connection, table_id: str, known_stamp: int | None = None) -> StoredTable | bool:
    """The table; or True if it still has the known stamp, and False if there is no such table."""
    key = {"id": table_id}
    table = connection.execute(_TABLE, key).mappings().first()
    if table is None:
        return False
    if table["version"] + table["revision"] == known_stamp:
        return True
    seated = connection.execute(_SEATS, key).mappings().all()
    return StoredTable(table, seated, connection.execute(_LOG, key).scalars().all())


def insert(connection: Connection, table: Row) -> None:
    connection.execute(tables.insert(), table)


def update(connection: Connection, table_id: str, stamp: int, changes: Row) -> None:
    """Change a table if it still has this stamp. Raises Overtaken."""
    if write_plainly(connection, _UPDATE, [{"table": table_id, "stamp": stamp, **changes}]) != 1:
        raise Overtaken


def replace_seats(connection: Connection, table_id: str, rows: Sequence[Row]) -> None:
    connection.execute(seats.delete().where(seats.c.table_id == table_id))
    connection.execute(seats.insert(), rows)


def append(connection: Connection, rows: Sequence[Row]) -> None:
    write_plainly(connection, _APPEND, rows)


def stamps(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for some in in_batches(table_ids):
        rows = connection.execute(select(tables.c.id, _STAMP).where(tables.c.id.in_(some)))
        found.update(rows.all())
    return found


def overdue(connection: Connection, now: float, most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at).limit(most)
    return list(connection.execute(query).scalars())


def unfinished_of(connection: Connection, player: str, most: int) -> list[str]:
    """The unfinished tables at which the player has a seat, the latest to see a move first."""
    seated_at = select(seats.c.table_id).where(seats.c.player == player, seats.c.unfinished)
    query = select(tables.c.id).where(tables.c.id.in_(seated_at)).order_by(tables.c.moved_at.desc())
    return list(connection.execute(query.limit(most)).scalars())


def count_hosted(connection: Connection, host: str) -> int:
    """How many unfinished tables the player has set."""
    query = select(func.count()).where(tables.c.host == host, tables.c.status.in_(UNFINISHED))
    return int(connection.execute(query).scalar_one())
