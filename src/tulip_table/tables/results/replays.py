"""Games that can be looked back on: tables that have ended, and imported records.

Replays, reviews and puzzles all start from `find_replay`, so none can show a game that is still being played.
"""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from tulip_table.games.play import Play
from tulip_table.games.record import BadRecord, load_record, read_record, record_of
from tulip_table.store import imports, results
from tulip_table.store import tables as store
from tulip_table.tables.refusals import NoSuchTable, NotNow, Unplayable
from tulip_table.tables.saving import table_from
from tulip_table.tables.table import Table

IMPORTS_KEPT = 20
# Every entry becomes a frame for the page. The largest deck, played to its last card, needs half of this.
LONGEST_IMPORT = 4000
# No table's id has a dot.
_IMPORTED = "import."


@dataclass(frozen=True)
class Replay:
    """`table` is None for an import. `minded` holds the entries that a stand-in made for a person."""

    id: str
    play: Play
    table: Table | None = None
    minded: frozenset[int] = frozenset()


def find_replay(connection: Connection, replay_id: str) -> Replay:
    """Raises NoSuchTable, or NotNow for a game that has not ended."""
    if replay_id.startswith(_IMPORTED):
        record = imports.find_import(connection, replay_id)
        if record is None:
            raise NoSuchTable("This imported game is no longer here; import its file again to see it.")
        return Replay(replay_id, load_record(record))
    stored = store.load(connection, replay_id)
    if not isinstance(stored, store.StoredTable):
        raise NoSuchTable
    if stored.table["status"] == "cancelled":
        raise NotNow("This table was cancelled, so there is no game to look back on.")
    if stored.table["status"] in store.UNFINISHED:
        raise NotNow("This game is still being played. Its replay and review open once it has ended.")
    table = table_from(stored)
    return Replay(table.id, table.play, table, frozenset(results.stand_in_moves(connection, table.id)))


def read_import(saved: bytes) -> Play:
    """Raises Unplayable, with a sentence that names the cause."""
    try:
        play = read_record(saved)
    except BadRecord as error:
        raise Unplayable(f"That file cannot be imported: {error}.") from None
    if len(play.log) > LONGEST_IMPORT:
        raise Unplayable(
            f"That file cannot be imported: its log has {len(play.log):,} entries, "
            f"and a replay holds at most {LONGEST_IMPORT:,}."
        )
    return play


def keep_import(connection: Connection, play: Play, player: str) -> str:
    """Store an imported game, and return the id of its replay."""
    import_id = _IMPORTED + secrets.token_urlsafe(16)
    imports.add_import(connection, import_id, player, record_of(play), time.time(), IMPORTS_KEPT)
    return import_id


def heading(replay: Replay, player: str) -> dict[str, Any]:
    """Who played what, and how it came out."""
    play, table = replay.play, replay.table
    seats = record_of(play)["seats"]
    return {
        "id": replay.id,
        "game": play.game.id,
        "options": play.options,
        "rules": play.game.scorebook.describe(play.options),
        "seats": seats,
        "mine": table.seats_of(player) if table else [],
        "hinted": [seat for seat, place in enumerate(table.seats) if place.hinted] if table else [],
        "minded": sorted(replay.minded),
        "imported": table is None,
        "ended_at": table.moved_at if table else None,
        "over": play.state.over,
        "winners": play.state.winners,
        "scores": play.state.scores_if_abandoned if table and not play.state.over else play.state.scores,
    }


def face_up(replay: Replay, player: str) -> dict[str, Any]:
    """The whole game with nothing hidden. `frames[n]` is the position after `n` entries.

    `stops` are the values of `n` at which a seat had to move, and then the last.
    """
    play = replay.play
    frames = play.frames(None, since=-1, face_up=True)
    stops = [length for length, state in enumerate(play.states[:-1]) if state.legal] + [len(play.log)]
    return heading(replay, player) | {
        "log": play.log,
        "stops": stops,
        "frames": frames,
        "events": play.events,
    }


def puzzle(replay: Replay, entry: int) -> dict[str, Any]:
    """The position before an entry, as the seat that had to move saw it. Nothing is stored."""
    if entry not in range(len(replay.play.log)) or not replay.play.states[entry].legal:
        raise Unplayable(f"Entry {entry} of this game's log is not a move.")
    before = replay.play.until(entry)
    return {"state": before.view(before.state.turn), "previews": before.previews()}
