"""Running sums over a player's summaries."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, text

from tulip_table.store.schema.results import tallies
from tulip_table.store.summary import Summary, Throws


class Tally(NamedTuple):
    """What one running sum counts."""

    player: str
    game: str
    topic: str
    subject: str
    bucket: str


# This is on the path of a game's last move, and as plain SQL it is built once for both kinds of database.
_ADD = text(
    "INSERT INTO tallies (player, game, topic, subject, bucket, amount)"
    " VALUES (:player, :game, :topic, :subject, :bucket, :amount)"
    " ON CONFLICT (player, game, topic, subject, bucket)"
    " DO UPDATE SET amount = tallies.amount + excluded.amount"
)

_Count = tuple[str, str, str, int]


def _count_throws(topic: str, throws: Throws) -> Iterator[_Count]:
    for spread, outcomes in throws.items():
        for outcome, amount in outcomes.items():
            yield topic, spread, outcome, amount


def _count_game(summary: Summary) -> Iterator[_Count]:
    yield "games", summary.mode, summary.outcome, 1
    yield "grading", summary.grading, "", 1
    yield from _count_throws("bot-throws", summary.bot_throws)
    if summary.rival:
        yield "rivals", summary.rival, summary.outcome, 1
    if summary.mode == "solo":
        yield f"solo-{summary.outcome}", summary.variant, str(summary.score), 1
        yield "solo-hinted", summary.variant, "", summary.hinted
    if summary.decisions:
        month = datetime.fromtimestamp(summary.ended_at, UTC).strftime("%Y-%m")
        yield "accuracy", month, "decisions", summary.decisions
        yield "accuracy", month, "mistakes", summary.mistakes


def count(summaries: Iterable[Summary]) -> Counter[Tally]:
    """What the summaries add to their players' tallies. Only a listed seat counts the game itself."""
    amounts: Counter[Tally] = Counter()
    for summary in summaries:
        if summary.player is None:
            continue
        counts = [*_count_throws("throws", summary.throws), *(_count_game(summary) if summary.listed else ())]
        for topic, subject, bucket, amount in counts:
            amounts[Tally(summary.player, summary.game, topic, subject, bucket)] += amount
    return amounts


def add(connection: Connection, amounts: Mapping[Tally, int]) -> None:
    # Sorted, so that two servers ending games of one player lock the rows in one order.
    rows = [{**tally._asdict(), "amount": amount} for tally, amount in sorted(amounts.items()) if amount]
    if rows:
        connection.execute(_ADD, rows)


def adjust(connection: Connection, old: Iterable[Summary], new: Iterable[Summary]) -> None:
    """Keep the tallies true when some summaries give way to others."""
    amounts = count(new)
    amounts.subtract(count(old))
    add(connection, amounts)


def clear(connection: Connection, player: str) -> None:
    connection.execute(delete(tallies).where(tallies.c.player == player))


def tallies_of(connection: Connection, player: str, topic: str | None = None) -> dict[Tally, int]:
    query = select(tallies).where(tallies.c.player == player, tallies.c.amount != 0)
    rows = connection.execute(query.where(tallies.c.topic == topic) if topic else query)
    return {Tally(*row[:-1]): row.amount for row in rows}
