"""Making every summary and tally again from the logs. Servers may go on running meanwhile."""

from collections.abc import Iterator

from sqlalchemy import Connection

from tulip_table.store import results
from tulip_table.store import tables as store
from tulip_table.store.database import Database
from tulip_table.tables.results.summaries import write_summaries
from tulip_table.tables.saving import table_from

# Few enough that a running server's moves never wait long for SQLite's one writer.
TABLES_AT_ONCE = 20


def rebuild_results(database: Database) -> Iterator[int]:
    """Yields how many games are done so far. Accuracy is worked out again when it is next wanted."""
    done, last = 0, ""
    while table_ids := database.read_now(results.ended_tables, last, TABLES_AT_ONCE):
        database.write_now(_summarise_again, table_ids)
        done, last = done + len(table_ids), table_ids[-1]
        yield done
    for player in database.read_now(results.players_with_results):
        database.write_now(results.recount, player)


def _summarise_again(connection: Connection, table_ids: list[str]) -> None:
    for table_id in table_ids:
        # Removing first locks the rows, so an account cannot take them over between the read and the write.
        results.remove_summaries(connection, table_id)
        stored = store.load(connection, table_id)
        if isinstance(stored, store.StoredTable):
            write_summaries(connection, table_from(stored))
