"""Imported records. They are kept apart from tables, so that they can never be counted."""

from typing import Any

from sqlalchemy import Connection, delete, insert, select

from tulip_table.store.queries.origins import surplus_of
from tulip_table.store.schema.results import imports, reviews


def add_import(
    connection: Connection,
    import_id: str,
    player: str,
    origin: str,
    record: dict[str, Any],
    now: float,
    for_a_player: int,
    for_an_origin: int,
) -> None:
    """Store a record, and drop the oldest of those that are now too many."""
    row = {"id": import_id, "player": player, "origin": origin, "record": record, "created_at": now}
    connection.execute(insert(imports), row)
    theirs = select(imports.c.id).where(imports.c.player == player).order_by(imports.c.created_at.desc())
    _drop(connection, list(connection.scalars(theirs.offset(for_a_player))))
    _drop(connection, surplus_of(connection, imports, imports.c.player, origin, for_an_origin))


def find_import(connection: Connection, import_id: str) -> dict[str, Any] | None:
    record: dict[str, Any] | None = connection.scalar(
        select(imports.c.record).where(imports.c.id == import_id)
    )
    return record


def drop_imports_before(connection: Connection, moment: float) -> None:
    old = select(imports.c.id).where(imports.c.created_at < moment)
    connection.execute(delete(reviews).where(reviews.c.id.in_(old)))
    connection.execute(delete(imports).where(imports.c.created_at < moment))


def _drop(connection: Connection, ids: list[str]) -> None:
    connection.execute(delete(reviews).where(reviews.c.id.in_(ids)))
    connection.execute(delete(imports).where(imports.c.id.in_(ids)))
