"""What commands print: results on standard output, errors and progress on standard error."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from rich.console import Console

BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def tolerate_any_console() -> None:
    """A character that the console's encoding lacks is shown as an escape, and stops nothing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def as_sentence(clause: object) -> str:
    """A clause, such as a GameError's, as a sentence of its own."""
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?', '!')) else '.'}"


def complain(sentence: str) -> None:
    """One line on standard error, whatever line breaks the input smuggled into it."""
    line = " ".join(part.strip() for part in sentence.splitlines())
    print(line if line.endswith((".", "?", ")")) else f"{line}.", file=sys.stderr)


def fail(sentence: str) -> NoReturn:
    """Refuse bad input: one sentence, and exit status 2."""
    complain(sentence)
    raise typer.Exit(BAD_INPUT)


def print_json(value: object) -> None:
    """One line of ASCII, which any console and any reader takes."""
    print(json.dumps(value, allow_nan=False), flush=True)


def console(*, stderr: bool = False) -> Console:
    """For tables and colour. Markup is off, so that a player's name is only ever text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share done, from 0 to 1. The bar shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns, TimeRemainingColumn(), console=console(stderr=True), transient=True, redirect_stdout=False
    ) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)
