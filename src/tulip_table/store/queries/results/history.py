"""A player's history and statistics. Each query walks an index and stops, however many games there are."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, exists, func, select, tuple_

from tulip_table.games import GAMES
from tulip_table.store.queries.results import tallies
from tulip_table.store.schema.results import summaries
from tulip_table.store.schema.tables import seats, tables
from tulip_table.tables.refusals import NoSuchTable
from tulip_table.tables.results.history import PAGE, EndedGame, HistoryPage, SeatResult, past_game
from tulip_table.tables.results.statistics import LATEST_GAMES, GameStatistics, Graded, statistics
from tulip_table.words import Message

Cursor = tuple[float, str]
"""Where a game stands in history: when it ended, and its id."""

_FUTURE: Cursor = (1e18, "")


_CURSORS = (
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
        *tables.c["options", "practice"],
        *seats.c["name", "bot"],
        *summaries.c["player", "score", "outcome", "hinted", "decisions", "mistakes", "grading", "unscored"],
    )
    .join(tables, tables.c.id == summaries.c.table_id)
    .join(seats, (seats.c.table_id == summaries.c.table_id) & (seats.c.seat == summaries.c.seat))
    .where(summaries.c.table_id.in_(bindparam("ids", expanding=True)))
    .order_by(summaries.c.seat)
)


def history_page(
    connection: Connection,
    player: str,
    game: str | None = None,
    mode: str | None = None,
    before: str | None = None,
    size: int = PAGE,
) -> HistoryPage:
    cursor = _cursor_of(connection, player, before) if before else None
    if before and cursor is None:
        raise NoSuchTable(Message("That page is not in your history; start again from your newest games."))
    counts = {
        tally: amount
        for tally, amount in tallies.tallies_of(connection, player, "games").items()
        if game in (None, tally.game) and mode in (None, tally.subject)
    }
    kinds = {(tally.game, tally.subject) for tally in counts}
    found = _ended_games(connection, player, kinds, cursor, size + 1)
    games = [past_game(ended, player) for ended in found[:size]]
    return HistoryPage(games, sum(counts.values()), games[-1].id if len(found) > size else None)


def statistics_of(connection: Connection, player: str) -> list[GameStatistics]:
    latest = {game: _latest_graded(connection, player, game, LATEST_GAMES) for game in GAMES}
    return statistics(tallies.tallies_of(connection, player), latest, _unfinished_solo(connection, player))


def _unfinished_solo(connection: Connection, player: str) -> dict[str, int]:
    """By game, how many of the player's unfinished tables have one seat."""
    other = seats.alias()
    company = exists().where(other.c.table_id == seats.c.table_id, other.c.seat != seats.c.seat)
    alone = select(tables.c.game, func.count()).join(seats, seats.c.table_id == tables.c.id)
    alone = alone.where(seats.c.player == player, seats.c.unfinished, ~company)
    return dict(connection.execute(alone.group_by(tables.c.game)).all())


def _cursor_of(connection: Connection, player: str, table_id: str) -> Cursor | None:
    mine = select(summaries.c.ended_at).where(summaries.c.table_id == table_id, summaries.c.player == player)
    ended_at = connection.scalars(mine).first()
    return None if ended_at is None else (ended_at, table_id)


def _ended_games(
    connection: Connection, player: str, kinds: Iterable[tuple[str, str]], before: Cursor | None, limit: int
) -> list[EndedGame]:
    """The newest games of these kinds, each a game and a mode.

    Each kind is read by itself and the results merged, so that one index serves every filter.
    """
    time, table_id = before or _FUTURE
    bounds = {"player": player, "time": time, "id": table_id, "limit": limit}
    found = [
        connection.execute(_CURSORS, bounds | {"game": game, "mode": mode}).all() for game, mode in kinds
    ]
    cursors = sorted((tuple(row) for rows in found for row in rows), reverse=True)[:limit]
    by_table = defaultdict(list)
    for row in connection.execute(_SEATS, {"ids": [table_id for _, table_id in cursors]}):
        by_table[row.table_id].append(row)
    games = []
    for ended_at, table_id in cursors:
        rows = by_table[table_id]
        results = [SeatResult(*row[-len(SeatResult._fields) :]) for row in rows]
        kind = rows[0].game, rows[0].mode, rows[0].options, rows[0].practice
        games.append(EndedGame(table_id, *kind, ended_at, results))
    return games


def _latest_graded(connection: Connection, player: str, game: str, limit: int) -> list[Graded]:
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
