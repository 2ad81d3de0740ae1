"""Queries for tables, their seats and their logs."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, Select, SelectBase, bindparam, func, select

from tulip_table.store.queries.dialects import in_batches
from tulip_table.store.schema.tables import departures, entries, seats, tables
from tulip_table.tables.table import UNFINISHED, Departure, Status

Row = Mapping[str, Any]

# These are on the path of every move, so they are built once.
_STAMP = tables.c.version + tables.c.revision
_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_SEATS = select(seats).where(seats.c.table_id == bindparam("id")).order_by(seats.c.seat)
_LOG = (
    select(*entries.c["entry", "made_by"])
    .where(entries.c.table_id == bindparam("id"))
    .order_by(entries.c.position)
)
_UPDATE = tables.update().where(tables.c.id == bindparam("table"), bindparam("stamp") == _STAMP)
_APPEND = entries.insert()


class Overtaken(Exception):
    """Someone else changed the table first."""


def table_row(connection: Connection, table_id: str) -> RowMapping | None:
    return connection.execute(_TABLE, {"id": table_id}).mappings().first()


def seat_rows(connection: Connection, table_id: str) -> Sequence[RowMapping]:
    return connection.execute(_SEATS, {"id": table_id}).mappings().all()


def log_of(connection: Connection, table_id: str) -> tuple[list[str], list[int]]:
    """The entries, and the positions of those that a stand-in made."""
    rows = connection.execute(_LOG, {"id": table_id}).all()
    return [entry for entry, _ in rows], [at for at, (_, maker) in enumerate(rows) if maker == "stand-in"]


def departures_from(connection: Connection, table_id: str) -> tuple[Departure, ...]:
    theirs = select(*departures.c[Departure._fields]).where(departures.c.table_id == table_id)
    return tuple(map(Departure._make, connection.execute(theirs.order_by(departures.c.position))))


def insert(connection: Connection, table: Row) -> None:
    connection.execute(tables.insert(), table)


def update(connection: Connection, table_id: str, stamp: int, changes: Row) -> None:
    """Change a table if it still has this stamp. Raises Overtaken."""
    if connection.execute(_UPDATE, {"table": table_id, "stamp": stamp, **changes}).rowcount != 1:
        raise Overtaken


def replace_seats(connection: Connection, table_id: str, rows: Sequence[Row]) -> None:
    connection.execute(seats.delete().where(seats.c.table_id == table_id))
    connection.execute(seats.insert(), rows)


def replace_departures(connection: Connection, table_id: str, latest: Sequence[Departure]) -> None:
    connection.execute(departures.delete().where(departures.c.table_id == table_id))
    for position, departure in enumerate(latest):
        connection.execute(
            departures.insert(), {"table_id": table_id, "position": position} | departure._asdict()
        )


def append(connection: Connection, rows: Sequence[Row]) -> None:
    connection.execute(_APPEND, rows)


def stamps(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for some in in_batches(table_ids):
        rows = connection.execute(select(tables.c.id, _STAMP).where(tables.c.id.in_(some)))
        found.update(rows.all())
    return found


def overdue(connection: Connection, now: float, most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at).limit(most)
    return list(connection.execute(query).scalars())


def waiting_from_after(connection: Connection, moment: float) -> list[str]:
    """This reads every table, so it is only for when the computer's clock may have been set back."""
    query = select(tables.c.id).where(tables.c.status == "playing", tables.c.waiting_since > moment)
    return list(connection.scalars(query))


def unfinished_of(connection: Connection, player: str, most: int) -> list[str]:
    """The unfinished tables with a seat that the player has or can take back, the latest moved first."""
    seated_at = select(seats.c.table_id).where(seats.c.player == player, seats.c.unfinished)
    return _latest(connection, seated_at.union(_lost_to_a_claim(player)), UNFINISHED, most)


def ended_without(connection: Connection, player: str, most: int) -> list[str]:
    """The games that ended while a claimant had the player's seat, the latest first."""
    return _latest(connection, _lost_to_a_claim(player), ("over", "abandoned"), most)


def _lost_to_a_claim(player: str) -> Select[str]:
    return select(departures.c.table_id).where(departures.c.player == player, departures.c.why == "claimed")


def _latest(connection: Connection, among: SelectBase, statuses: Sequence[Status], most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.id.in_(among), tables.c.status.in_(statuses))
    return list(connection.scalars(query.order_by(tables.c.moved_at.desc()).limit(most)))


def sent_by_both(player: str, other: str) -> Select[str]:
    """The player's copies of those games from a device that the other player has too."""
    own, twin = tables.alias(), tables.alias()
    pairs = select(own.c.id).join(twin, twin.c.device_id == own.c.device_id)
    return pairs.where(own.c.host == player, twin.c.host == other)


def played_before(connection: Connection, table_id: str) -> str | None:
    """The table whose rematch this is."""
    earlier: str | None = connection.scalar(select(tables.c.id).where(tables.c.rematch == table_id))
    return earlier


def count_hosted(connection: Connection, host: str) -> int:
    """How many unfinished tables the player has set."""
    query = select(func.count()).where(tables.c.host == host, tables.c.status.in_(UNFINISHED))
    return int(connection.execute(query).scalar_one())
