"""Whether an id that a visitor holds is real. Nothing is replayed, since anyone may ask."""

from sqlalchemy import Connection, exists, select

from tulip_table.store.schema.challenges import challenges
from tulip_table.store.schema.results import imports
from tulip_table.store.schema.tables import tables


def is_game(connection: Connection, game_id: str) -> bool:
    """A table, or an imported record."""
    found = exists().where(tables.c.id == game_id) | exists().where(imports.c.id == game_id)
    return bool(connection.scalar(select(found)))


def is_among_friends(connection: Connection, table_id: str) -> bool:
    return bool(connection.scalar(select(tables.c.friends).where(tables.c.id == table_id)))


def is_challenge(connection: Connection, challenge_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(challenges.c.id == challenge_id))))
