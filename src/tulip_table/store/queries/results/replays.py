"""Finding a game to look back on."""

from sqlalchemy import Connection

from tulip_table.games.record import load_record
from tulip_table.store.queries.results import imports
from tulip_table.store.queries.saving import load
from tulip_table.tables.device_games import not_on_server
from tulip_table.tables.results.replays import ImportIsGone, Replay, replay_of

# No table's id has a dot.
IMPORTED = "import."


def find_replay(connection: Connection, replay_id: str) -> Replay:
    """Raises NoSuchTable, or NotNow for a game that has not ended."""
    if replay_id.startswith(IMPORTED):
        record = imports.find_import(connection, replay_id)
        if record is None:
            raise ImportIsGone
        return Replay(replay_id, load_record(record))
    table = load(connection, replay_id)
    if table is None:
        raise not_on_server(replay_id)
    return replay_of(table)
