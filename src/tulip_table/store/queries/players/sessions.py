"""Queries on the sessions of signed-in browsers."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from tulip_table.store.queries.dialects import in_batches
from tulip_table.store.schema.accounts import accounts, sessions


class Session(NamedTuple):
    id: str
    account: str
    name: str
    created_at: float
    seen_at: float


_SESSIONS = select(
    sessions.c.id, sessions.c.account, accounts.c.name, sessions.c.created_at, sessions.c.seen_at
).join_from(sessions, accounts)


def find_session(connection: Connection, session_id: str) -> Session | None:
    row = connection.execute(_SESSIONS.where(sessions.c.id == session_id)).first()
    return Session(*row) if row else None


def sessions_of(connection: Connection, account: str) -> list[Session]:
    rows = connection.execute(_SESSIONS.where(sessions.c.account == account).order_by(sessions.c.created_at))
    return [Session(*row) for row in rows]


def add_session(connection: Connection, session_id: str, account: str, now: float) -> None:
    connection.execute(insert(sessions).values(id=session_id, account=account, created_at=now, seen_at=now))


def touch_session(connection: Connection, session_id: str, now: float) -> None:
    connection.execute(update(sessions).where(sessions.c.id == session_id).values(seen_at=now))


def end_session(connection: Connection, session_id: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.id == session_id))


def end_sessions(connection: Connection, account: str) -> list[str]:
    """End all of an account's sessions, and return their ids."""
    ended = delete(sessions).where(sessions.c.account == account)
    return list(connection.scalars(ended.returning(sessions.c.id)))


def ended_among(connection: Connection, session_ids: list[str]) -> set[str]:
    ended = set(session_ids)
    for some in in_batches(session_ids):
        ended -= set(connection.scalars(select(sessions.c.id).where(sessions.c.id.in_(some))))
    return ended
