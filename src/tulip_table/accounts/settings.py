"""A player's settings: a small JSON object whose keys and defaults belong to the pages."""

import json
import time
from typing import Any

from sqlalchemy import Connection

from tulip_table.accounts.refusals import Unacceptable
from tulip_table.store.database import Database
from tulip_table.store.queries.players import settings as stored
from tulip_table.words import Message

Settings = dict[str, Any]

MAX_BYTES = 16 * 1024


async def settings_of(database: Database, player: str) -> Settings:
    return await database.read(stored.read_settings, player)


async def change_settings(database: Database, player: str, changes: Settings) -> Settings:
    """Replace the keys that are given. A null forgets its key."""
    return await database.write(_change, player, changes)


def _change(connection: Connection, player: str, changes: Settings) -> Settings:
    merged = stored.lock_settings(connection, player) | changes
    settings = {key: value for key, value in merged.items() if value is not None}
    if len(json.dumps(settings, ensure_ascii=False).encode()) > MAX_BYTES:
        raise Unacceptable(Message("Settings may take up at most {size} kB.", size=MAX_BYTES // 1024))
    stored.write_settings(connection, player, settings, time.time())
    return settings
