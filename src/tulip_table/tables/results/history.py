"""A player's games that have ended, newest first, a page at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tulip_table.games import GAMES
from tulip_table.tables.table import Table
from tulip_table.tables.views import listing
from tulip_table.words import Message

PAGE = 20
# As a seat shows once its player has deleted their account.
NAMELESS = Message("Someone")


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


def unfinished_games(
    tables: Iterable[Table], player: str, game: str | None, mode: str | None
) -> list[dict[str, Any]]:
    """Those of the tables that pass the filter, with nothing in them that an onlooker may not see."""
    passing = (table for table in tables if game in (None, table.play.game.id) and mode in (None, table.mode))
    return [listing(table, player) for table in passing]


def past_game(ended: EndedGame, player: str) -> PastGame:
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
