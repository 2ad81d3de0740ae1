"""Finding a game to look back on, and keeping an imported one."""

import secrets

from sqlalchemy import Connection

from tulip_table.games.play import Play
from tulip_table.games.record import load_record, record_of
from tulip_table.store.queries.results import imports
from tulip_table.store.queries.saving import load
from tulip_table.tables.device_games import not_on_server
from tulip_table.tables.results.replays import IMPORTS_KEPT, ImportIsGone, Replay, replay_of

# No table's id has a dot.
_IMPORTED = "import."


def find_replay(connection: Connection, replay_id: str) -> Replay:
    """Raises NoSuchTable, or NotNow for a game that has not ended."""
    if replay_id.startswith(_IMPORTED):
        record = imports.find_import(connection, replay_id)
        if record is None:
            raise ImportIsGone
        return Replay(replay_id, load_record(record))
    table = load(connection, replay_id)
    if table is None:
        raise not_on_server(replay_id)
    return replay_of(table)


def keep_import(connection: Connection, play: Play, player: str, now: float) -> str:
    """Store an imported game, and return the id of its replay."""
    import_id = _IMPORTED + secrets.token_urlsafe(16)
    imports.add_import(connection, import_id, player, record_of(play), now, IMPORTS_KEPT)
    return import_id
