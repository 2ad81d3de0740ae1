"""Reading the record files that a command is given."""

from pathlib import Path
from typing import Annotated

import typer

from tulip_table import BadRecord, Play, load
from tulip_table.cli.output import fail

RecordFiles = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Records, as JSON.")]


def read_file(path: Path) -> Play:
    """The game in a record file. A bad one ends the command, with a sentence that names it."""
    try:
        return load(path)
    except OSError as error:
        fail(f"{path}: cannot be read: {(error.strerror or str(error)).lower()}.")
    except BadRecord as error:
        fail(f"{path}: {error}.")


def end_of(play: Play) -> str:
    """Where a record stops, for a sentence that must name the entry."""
    return f"after log entry {len(play.log) - 1}" if play.log else "before log entry 0"
