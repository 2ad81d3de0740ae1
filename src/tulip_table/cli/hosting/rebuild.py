"""`tulip rebuild`."""

from tulip_table.cli.hosting.storage import DatabaseOption, DataOption, existing_database
from tulip_table.cli.output import progress_bar
from tulip_table.store.queries.results.summaries import count_ended
from tulip_table.store.rebuild import rebuild_results


def rebuild(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Work out history and statistics again from the games' logs. Safe while the server runs."""
    done = 0
    with existing_database(database, data) as store, progress_bar("Rebuilding") as progress:
        games = store.read_now(count_ended)
        for done in rebuild_results(store):
            progress(done / max(games, done))
    print(f"Rebuilt the history and statistics of {done:,} {'game' if done == 1 else 'games'}.")
