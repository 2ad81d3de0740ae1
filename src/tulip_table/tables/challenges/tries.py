"""A player's tries at a challenge's boxes: which of them count, and what comes next."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import NamedTuple

from tulip_table.tables.challenges.challenge import GAME, Challenge, ChallengeBox
from tulip_table.tables.challenges.refusals import AllPlayed
from tulip_table.tables.results.summaries import summarise
from tulip_table.tables.steps.new_table import new_table
from tulip_table.tables.table import Place, Table


class Try(NamedTuple):
    """One table at one box. The last three are None until it has ended. Tries sort by when they began."""

    begun_at: float
    table: str
    box: int
    score: int | None
    cost: float | None
    ended_at: float | None

    @property
    def finished(self) -> bool:
        return self.score is not None


def try_of(table: Table) -> Try:
    assert table.box is not None
    begun = table.created_at, table.id, table.box.number
    if table.unfinished:
        return Try(*begun, None, None, None)
    [summary] = summarise(table)
    return Try(*begun, summary.score, summary.cost, summary.ended_at)


def as_at(each: Try, closed_at: float | None) -> Try:
    """Closing shows everyone the dice, so a box that ends after that is not in the standings."""
    late = closed_at is not None and each.ended_at is not None and each.ended_at > closed_at
    return each._replace(score=None, cost=None, ended_at=None) if late else each


def counted(tries: Iterable[Try]) -> list[Try]:
    """In the order of the boxes. Where a merge has brought two tries at one, the first begun counts."""
    firsts = {each.box: each for each in sorted(tries, reverse=True)}
    return [firsts[box] for box in sorted(firsts)]


def next_box(
    challenge: Challenge, tries: Iterable[Try], passing_over: Container[int] = ()
) -> Try | ChallengeBox:
    """The try that is still to be finished, or else the first box not yet begun. Raises AllPlayed."""
    counting = counted(tries)
    for each in counting:
        if not each.finished and each.box not in passing_over:
            return each
    begun = {each.box for each in counting}
    for number in range(1, challenge.boxes + 1):
        if number not in begun:
            return ChallengeBox(challenge, number)
    raise AllPlayed


def box_table(table_id: str, player: str, name: str, box: ChallengeBox) -> Table:
    """A table that is yet to be settled and stored."""
    table = new_table(table_id, player, GAME, box.challenge.options, [Place(name, player=player)])
    return replace(table, box=box)
