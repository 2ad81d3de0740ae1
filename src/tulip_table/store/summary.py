"""How one seat fared in a game that has ended."""

from typing import Literal, NamedTuple

Outcome = Literal["won", "shared", "lost", "finished", "abandoned"]
Throws = dict[str, dict[str, int]]


class Summary(NamedTuple):
    """A row of `summaries`, whose columns say what each field means."""

    table_id: str
    seat: int
    player: str | None
    listed: bool
    game: str
    mode: str
    variant: str
    rival: str | None
    outcome: Outcome
    score: int
    hinted: bool
    throws: Throws
    bot_throws: Throws
    grading: Literal["due", "done", "never"]
    decisions: int
    mistakes: int
    ended_at: float
