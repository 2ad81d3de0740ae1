"""Reading a player's summaries. Each query walks an index and stops, however many games there are."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, tuple_

from tulip_table.store.schema.results import summaries
from tulip_table.store.schema.tables import seats, tables

Place = tuple[float, str]
"""Where a game stands in history: when it ended, and its id."""

_FUTURE: Place = (1e18, "")


class SeatResult(NamedTuple):
    name: str | None
    bot: str | None
    player: str | None
    score: int
    outcome: str
    hinted: bool
    decisions: int
    mistakes: int


class EndedGame(NamedTuple):
    id: str
    game: str
    mode: str
    options: dict[str, Any]
    ended_at: float
    seats: list[SeatResult]


class Graded(NamedTuple):
    ended_at: float
    decisions: int
    mistakes: int


_PLACES = (
    select(summaries.c.ended_at, summaries.c.table_id)
    .where(
        summaries.c.player == bindparam("player"),
        summaries.c.game == bindparam("game"),
        summaries.c.mode == bindparam("mode"),
        summaries.c.listed,
        tuple_(summaries.c.ended_at, summaries.c.table_id) < tuple_(bindparam("time"), bindparam("id")),
    )
    .order_by(summaries.c.ended_at.desc(), summaries.c.table_id.desc())
    .limit(bindparam("limit"))
)

# Names are read from the seats, so that a deleted account leaves none behind here.
_SEATS = (
    select(
        *summaries.c["table_id", "game", "mode"],
        tables.c.options,
        *seats.c["name", "bot"],
        *summaries.c["player", "score", "outcome", "hinted", "decisions", "mistakes"],
    )
    .join(tables, tables.c.id == summaries.c.table_id)
    .join(seats, (seats.c.table_id == summaries.c.table_id) & (seats.c.seat == summaries.c.seat))
    .where(summaries.c.table_id.in_(bindparam("ids", expanding=True)))
    .order_by(summaries.c.seat)
)


def place_of(connection: Connection, player: str, table_id: str) -> Place | None:
    mine = select(summaries.c.ended_at).where(summaries.c.table_id == table_id, summaries.c.player == player)
    ended_at = connection.scalars(mine).first()
    return None if ended_at is None else (ended_at, table_id)


def ended_games(
    connection: Connection, player: str, kinds: Iterable[tuple[str, str]], before: Place | None, limit: int
) -> list[EndedGame]:
    """The newest games of these kinds, each a game and a mode.

    Each kind is read by itself and the results merged, so that one index serves every filter.
    """
    time, table_id = before or _FUTURE
    bounds = {"player": player, "time": time, "id": table_id, "limit": limit}
    found = [connection.execute(_PLACES, bounds | {"game": game, "mode": mode}).all() for game, mode in kinds]
    places = sorted((tuple(row) for rows in found for row in rows), reverse=True)[:limit]
    by_table = defaultdict(list)
    for row in connection.execute(_SEATS, {"ids": [table_id for _, table_id in places]}):
        by_table[row.table_id].append(row)
    games = []
    for ended_at, table_id in places:
        rows = by_table[table_id]
        results = [SeatResult(*row[-len(SeatResult._fields) :]) for row in rows]
        games.append(EndedGame(table_id, rows[0].game, rows[0].mode, rows[0].options, ended_at, results))
    return games


def latest_graded(connection: Connection, player: str, game: str, limit: int) -> list[Graded]:
    """The player's latest games whose mistakes have been counted, newest first."""
    graded = select(*summaries.c["ended_at", "decisions", "mistakes"]).where(
        summaries.c.player == player, summaries.c.game == game, summaries.c.grading == "done"
    )
    rows = connection.execute(graded.order_by(summaries.c.ended_at.desc()).limit(limit))
    return [Graded(*row) for row in rows]


def newest_ungraded(connection: Connection, player: str, game: str) -> str | None:
    due = select(summaries.c.table_id).where(
        summaries.c.player == player, summaries.c.game == game, summaries.c.grading == "due"
    )
    table_id: str | None = connection.scalar(due.order_by(summaries.c.ended_at.desc()).limit(1))
    return table_id
