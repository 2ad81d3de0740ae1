"""Queries on players' settings."""

from typing import Any

from sqlalchemy import Connection, delete, select, update

from tulip_table.store.queries.dialects import upsert
from tulip_table.store.schema.accounts import settings


def read_settings(connection: Connection, player: str) -> dict[str, Any]:
    return connection.scalar(select(settings.c.choices).where(settings.c.player == player)) or {}


def lock_settings(connection: Connection, player: str) -> dict[str, Any]:
    """Read the settings and hold their row, so that two changes at once both last."""
    insert = upsert(connection, settings).values(player=player, choices={}, changed_at=0)
    holding = insert.on_conflict_do_update(index_elements=["player"], set_={"changed_at": 0})
    return dict(connection.execute(holding.returning(settings.c.choices)).scalar_one())


def write_settings(connection: Connection, player: str, choices: dict[str, Any], now: float) -> None:
    """Fill the row that `lock_settings` holds."""
    connection.execute(
        update(settings).where(settings.c.player == player).values(choices=choices, changed_at=now)
    )


def forget_settings(connection: Connection, player: str) -> None:
    connection.execute(delete(settings).where(settings.c.player == player))


def hand_over_settings(connection: Connection, old: str, new: str, now: float) -> None:
    """Where both players have made a choice, the new owner's stands."""
    if inherited := read_settings(connection, old):
        write_settings(connection, new, inherited | lock_settings(connection, new), now)
    forget_settings(connection, old)
