"""Queries on the count of tries at a secret."""

from sqlalchemy import Connection, delete, update

from tulip_table.store.queries.dialects import upsert
from tulip_table.store.schema.accounts import attempts


def lock_attempts(connection: Connection, target: str) -> tuple[int, float]:
    """The count of tries and the time of the last. The row is held until the transaction ends."""
    insert = upsert(connection, attempts).values(target=target, tries=0, tried_at=0)
    holding = insert.on_conflict_do_update(index_elements=["target"], set_={"tries": attempts.c.tries})
    tries, tried_at = connection.execute(holding.returning(attempts.c.tries, attempts.c.tried_at)).one()
    return tries, tried_at


def write_attempts(connection: Connection, target: str, tries: int, now: float) -> None:
    connection.execute(update(attempts).where(attempts.c.target == target).values(tries=tries, tried_at=now))


def forget_attempts(connection: Connection, *targets: str) -> None:
    connection.execute(delete(attempts).where(attempts.c.target.in_(targets)))
