"""History as CSV, a row for each game."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from tulip_table.tables.results.history import Grading, PastGame, PastSeat

Cell = str | int | float

# Without this, Excel reads UTF-8 names as the system's own code page.
BYTE_ORDER_MARK = "\ufeff"
FILE_NAME = "tulip-table-games.csv"
COLUMNS = (
    *("ended_utc", "game", "mode", "rules", "outcome", "name", "score"),
    *("others", "hinted", "decisions", "mistakes", "id", "practice", "review", "on_device"),
)
_REVIEWS: dict[Grading, str] = {
    "done": "done",
    "due": "not done yet",
    "hinted": "left out: hints used",
    "practice": "left out: practice",
    "pass": "left out: pass and play",
}
# A spreadsheet runs a cell that starts with one of these. The last four are their full-width forms.
_FORMULA_SIGNS = (*"=+-@\t\r\n", *"\uff1d\uff0b\uff0d\uff20")


def heading() -> str:
    return BYTE_ORDER_MARK + lines_of([COLUMNS])


def rows(games: Iterable[PastGame]) -> str:
    return lines_of(map(_cells, games))


def _cells(game: PastGame) -> list[Cell]:
    mine = next(seat for seat in game.seats if seat.mine)
    graded: list[Cell] = [game.decisions, game.mistakes] if game.grading == "done" else ["", ""]
    return [
        datetime.fromtimestamp(game.ended_at, UTC).strftime("%Y-%m-%d %H:%M:%S"),
        *(game.game, game.mode, ", ".join(game.rules), game.outcome, mine.shown_as),
        "" if mine.unscored else mine.score,
        ", ".join(_other(seat) for seat in game.seats if seat is not mine),
        "yes" if game.hinted else "no",
        *graded,
        game.id,
        "yes" if game.practice else "no",
        _REVIEWS[game.grading],
        "yes" if game.on_device else "no",
    ]


def _other(seat: PastSeat) -> str:
    name = f"{seat.shown_as} ({seat.bot})" if seat.bot else seat.shown_as
    return f"{name}: {'no score' if seat.unscored else seat.score}"


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_SIGNS) else cell


def lines_of(table: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in table)
    return text.getvalue()
