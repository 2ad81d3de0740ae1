"""Tables at which every seat is a computer player's. Those with an `origin` expire, and no others."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from tulip_table.store.queries.origins import surplus_of
from tulip_table.store.schema.results import reviews
from tulip_table.store.schema.tables import tables

MOST_FOR_AN_ADDRESS = 2000


def let_expire(connection: Connection, table_id: str, origin: str) -> None:
    connection.execute(update(tables).where(tables.c.id == table_id).values(origin=origin))
    if surplus := surplus_of(connection, tables, tables.c.host, origin, MOST_FOR_AN_ADDRESS):
        drop(connection, surplus)


def unmoved_since(connection: Connection, moment: float, most: int) -> list[str]:
    old = select(tables.c.id).where(tables.c.origin > "", tables.c.moved_at < moment)
    return list(connection.scalars(old.limit(most)))


def drop(connection: Connection, table_ids: Sequence[str]) -> None:
    connection.execute(delete(reviews).where(reviews.c.id.in_(table_ids)))
    connection.execute(delete(tables).where(tables.c.id.in_(table_ids)))
