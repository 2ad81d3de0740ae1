"""`tulip backup`, `tulip restore` and `tulip move`: copying everything that a server keeps."""

import time
from pathlib import Path
from typing import Annotated

import typer

from tulip_table.cli.hosting.storage import DatabaseOption, DataOption, require_file, store_errors_refused
from tulip_table.cli.output import fail, progress_bar
from tulip_table.store.backends.location import locate
from tulip_table.store.backends.postgres import Postgres
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.backends.sqlite_files import unused_path
from tulip_table.store.backends.sqlite_lock import ServerLock
from tulip_table.store.backups import back_up, load_file, restore_file


def backup(
    target: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, or a folder in which to make a dated one.")
    ] = Path(),
    folder: DataOption = None,
    url: DatabaseOption = None,
) -> None:
    """Copy all games and accounts to one file. Safe while the app is running."""
    if target.is_dir():
        target = unused_path(target / time.strftime("tulip-%Y%m%d-%H%M%S.sqlite3"))
    elif target.exists():
        fail(f"{target} exists, and a backup never overwrites a file.")
    with store_errors_refused(), progress_bar("Backing up") as progress:
        source = locate(url, folder)
        if isinstance(source, SqliteFile):
            require_file(source)
        try:
            back_up(source, target, progress)
        finally:
            source.engine.dispose()
    print(f"Backed up {source.name} to {target}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made by `tulip backup`.")],
    folder: DataOption = None,
    url: DatabaseOption = None,
) -> None:
    """Put a backup in the data folder, or into an empty PostgreSQL database. Stop the app first."""
    with store_errors_refused(), progress_bar("Restoring") as progress:
        target = locate(url, folder)
        kept = None
        if isinstance(target, SqliteFile):
            kept = restore_file(file, target)
        else:
            load_file(file, target, progress)
    print(f"Restored {file} to {target.name}")
    if kept:
        print(f"The database that was there is kept as {kept}")


def move(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://USER@HOST/NAME")],
    folder: DataOption = None,
) -> None:
    """Copy the data folder's games and accounts to PostgreSQL. Stop the app first."""
    with store_errors_refused(), progress_bar("Moving") as progress:
        source, target = locate(folder=folder), locate(url)
        assert isinstance(source, SqliteFile)
        if not isinstance(target, Postgres):
            fail("The database to move to must be PostgreSQL: postgresql://USER@HOST/NAME.")
        require_file(source)
        # Moves made during the copy would be left behind.
        with ServerLock(source.path).held():
            rows = load_file(source.path, target, progress)
    print(f"Copied {rows:,} rows to {target.name}; from now on, give `tulip serve` that --database.")
    print(f"{source.path} is unchanged, and no longer needed.")
