"""How a host's command is told where the games are kept."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tulip_table.cli.hosting.secret_settings import read_secret
from tulip_table.cli.output import fail
from tulip_table.store.backends.location import locate
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.database import Database, open_backend
from tulip_table.store.errors import StoreError, StoreUnavailable, first_line

_DATABASE_SETTING = "TULIP_DATABASE"


def _flag_or_secret(given: str | None) -> str | None:
    from_flag = given is not None and given != os.environ.get(_DATABASE_SETTING)
    return given if from_flag else read_secret(_DATABASE_SETTING)


DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", envvar="TULIP_DATA", metavar="DIR", help="The data folder, if not your account's own."
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar=_DATABASE_SETTING,
        callback=_flag_or_secret,
        metavar="URL",
        help="A PostgreSQL database to use in place of the data folder.",
    ),
]


@contextmanager
def store_errors_refused() -> Iterator[None]:
    try:
        yield
    except StoreUnavailable as error:
        fail(f"The database failed: {first_line(error.__cause__ or error)}.")
    except StoreError as error:
        fail(str(error))


def require_file(file: SqliteFile) -> None:
    if not file.path.is_file():
        fail(f"There is no database at {file.path}; name the server's data folder with --data.")


@contextmanager
def existing_database(url: str | None, folder: Path | None) -> Iterator[Database]:
    """The database, open for one command. A mistyped folder is refused, and not taken for a new one."""
    with store_errors_refused():
        backend = locate(url, folder)
        if isinstance(backend, SqliteFile):
            require_file(backend)
            backend.leave_checkpoints_to_the_server()
        with closing(open_backend(backend)) as database:
            yield database
