"""Statements that both SQLite and PostgreSQL take."""

from collections.abc import Iterable, Iterator
from itertools import islice

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

_IDS_AT_ONCE = 500


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


def lock_players(connection: Connection, *players: str) -> None:
    """Until the transaction ends, no other may take this lock. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        for player in sorted(players):
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(player, 0))))


def in_batches(ids: Iterable[str]) -> Iterator[list[str]]:
    """For an IN clause, since a statement may have only so many parameters."""
    remaining = iter(ids)
    while some := list(islice(remaining, _IDS_AT_ONCE)):
        yield some
