"""Reading the record files that a command is given."""

from pathlib import Path
from typing import Annotated

import typer

from tulip_table.cli.output import fail
from tulip_table.games.play import Play
from tulip_table.games.record import LARGEST_RECORD, BadRecord, read_record

RecordFiles = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Records, as JSON.")]


def read_file(path: Path) -> Play:
    """The game in a record file. A bad one ends the command, with a sentence that names it."""
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        fail(f"{path}: cannot be read: {(error.strerror or str(error)).lower()}.")
    except BadRecord as error:
        fail(f"{path}: {error}.")
