"""Statements that both SQLite and PostgreSQL take."""

from collections.abc import Iterable, Iterator
from itertools import islice

from sqlalchemy import Connection, Table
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
