"""Statements that both SQLite and PostgreSQL take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Table, Update
from sqlalchemy.dialects import postgresql, sqlite

_IDS_AT_ONCE = 500


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


def in_batches(ids: Iterable[str]) -> Iterator[list[str]]:
    """For an IN clause, since a statement may have only so many parameters."""
    remaining = iter(ids)
    while some := list(islice(remaining, _IDS_AT_ONCE)):
        yield some


def write_plainly(
    connection: Connection, statement: Insert | Update, rows: Sequence[Mapping[str, Any]]
) -> int:
    """Run a statement for each row, and count the rows changed, with half of SQLAlchemy's usual work.

    The values reach the driver as they are, so they must be text, numbers, truths or None.
    """
    sql, order = _spelled(statement, connection.dialect, tuple(rows[0]))
    values = [tuple([row[name] for name in order]) for row in rows] if order else rows
    return connection.exec_driver_sql(sql, values).rowcount


@lru_cache(maxsize=16)
def _spelled(
    statement: Insert | Update, dialect: Dialect, names: tuple[str, ...]
) -> tuple[str, list[str] | None]:
    """The SQL, and the order of its values if the driver takes them by position."""
    compiled = statement.compile(dialect=dialect, column_keys=names)
    return compiled.string, compiled.positiontup
