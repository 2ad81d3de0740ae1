"""Making every summary and tally again from the logs. Servers may go on running meanwhile."""

from collections.abc import Iterator

from tulip_table.store.database import Database
from tulip_table.store.queries.results import summaries
from tulip_table.store.queries.results.corrections import summarise_again

# Few enough that a running server's moves never wait long for SQLite's one writer.
TABLES_AT_ONCE = 20


def rebuild_results(database: Database) -> Iterator[int]:
    """Yields how many games are done so far. Accuracy is worked out again when it is next wanted."""
    done, last = 0, ""
    while table_ids := database.read_now(summaries.ended_tables, last, TABLES_AT_ONCE):
        database.write_now(summarise_again, table_ids)
        done, last = done + len(table_ids), table_ids[-1]
        yield done
    for player in database.read_now(summaries.players_with_results):
        database.write_now(summaries.recount, player)
