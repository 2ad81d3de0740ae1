"""Queries on the running sums over a player's summaries."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, delete, select, text

from tulip_table.store.schema.results import tallies
from tulip_table.tables.results.summaries import Summary
from tulip_table.tables.results.tallies import TallyKey, count

# This is on the path of a game's last move, and as plain SQL it is built once for both kinds of database.
_ADD = text(
    "INSERT INTO tallies (player, game, topic, subject, bucket, amount)"
    " VALUES (:player, :game, :topic, :subject, :bucket, :amount)"
    " ON CONFLICT (player, game, topic, subject, bucket)"
    " DO UPDATE SET amount = tallies.amount + excluded.amount"
)


def add(connection: Connection, amounts: Mapping[TallyKey, int]) -> None:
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


def tallies_of(connection: Connection, player: str, *topics: str) -> dict[TallyKey, int]:
    query = select(tallies).where(tallies.c.player == player, tallies.c.amount != 0)
    rows = connection.execute(query.where(tallies.c.topic.in_(topics)) if topics else query)
    return {TallyKey(*row[:-1]): row.amount for row in rows}
