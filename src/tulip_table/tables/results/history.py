"""A player's games that have ended, newest first, a page at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from tulip_table.games import GAMES
from tulip_table.store import history, tallies
from tulip_table.tables.refusals import NoSuchTable
from tulip_table.tables.showing import listing
from tulip_table.tables.table import Table

PAGE = 20
# As a seat shows once its player has deleted their account.
NAMELESS = "Someone"


@dataclass(frozen=True)
class PastSeat:
    name: str
    bot: str | None
    mine: bool
    score: int
    won: bool


@dataclass(frozen=True)
class PastGame:
    """`outcome` is that of the player's first seat. `decisions` and `mistakes` are 0 until reviewed."""

    id: str
    game: str
    mode: str
    rules: list[str]
    ended_at: float
    outcome: str
    hinted: bool
    decisions: int
    mistakes: int
    seats: list[PastSeat]


@dataclass(frozen=True)
class HistoryPage:
    """`total` counts every game that passes the filter. `older` is the next page's `before`."""

    games: list[PastGame]
    total: int
    older: str | None


def history_page(
    connection: Connection,
    player: str,
    game: str | None = None,
    mode: str | None = None,
    before: str | None = None,
    size: int = PAGE,
) -> HistoryPage:
    place = history.place_of(connection, player, before) if before else None
    if before and place is None:
        raise NoSuchTable("That page is not in your history; start again from your newest games.")
    counts = {
        tally: amount
        for tally, amount in tallies.tallies_of(connection, player, "games").items()
        if game in (None, tally.game) and mode in (None, tally.subject)
    }
    kinds = {(tally.game, tally.subject) for tally in counts}
    found = history.ended_games(connection, player, kinds, place, size + 1)
    games = [_describe(ended, player) for ended in found[:size]]
    return HistoryPage(games, sum(counts.values()), games[-1].id if len(found) > size else None)


def unfinished_games(
    tables: Iterable[Table], player: str, game: str | None, mode: str | None
) -> list[dict[str, Any]]:
    """Those of the tables that pass the filter, with nothing in them that an onlooker may not see."""
    passing = (table for table in tables if game in (None, table.play.game.id) and mode in (None, table.mode))
    return [listing(table, player) for table in passing]


def _describe(ended: history.EndedGame, player: str) -> PastGame:
    mine = next(seat for seat in ended.seats if seat.player == player)
    return PastGame(
        id=ended.id,
        game=ended.game,
        mode=ended.mode,
        rules=GAMES[ended.game].scorebook.describe(ended.options),
        ended_at=ended.ended_at,
        outcome=mine.outcome,
        hinted=any(seat.hinted for seat in ended.seats),
        decisions=mine.decisions,
        mistakes=mine.mistakes,
        seats=[
            PastSeat(
                seat.name or NAMELESS,
                seat.bot,
                seat.player == player,
                seat.score,
                seat.outcome in ("won", "shared"),
            )
            for seat in ended.seats
        ],
    )
