"""`tulip review`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from tulip_table.cli.analysis.hint import MEASURES, figure
from tulip_table.cli.analysis.records import end_of, read_file
from tulip_table.cli.output import JsonFlag, console, fail, print_json, progress_bar
from tulip_table.games.engine import Decision, Review
from tulip_table.games.play import Play
from tulip_table.words import ENGLISH


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record of a finished game.")],
    json: JsonFlag = False,
) -> None:
    """Review a finished game: was it luck, or the moves?"""
    play = read_file(file)
    if not play.state.over:
        fail(f"{file}: {end_of(play)} the game is not over, so it cannot be reviewed yet.")
    with progress_bar("Reviewing") as progress:
        reviewed = ENGLISH.worded(play.game.engine().review(play, progress))
    if json:
        print_json(asdict(reviewed))
        return
    print(*reviewed.verdicts, sep="\n")
    if reviewed.splits:
        console().print("", _splits(play, reviewed), sep="\n")
    if reviewed.decisions:
        console().print("", _decisions(play, reviewed), sep="\n")
    for decision in reviewed.decisions:
        if decision.mistake:
            print(f"\nEntry {decision.entry}: {decision.why}")


def _table(title: str, *headings: str) -> Table:
    table = Table(title=title, title_justify="left", box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def _splits(play: Play, reviewed: Review) -> Table:
    def change(value: float) -> str:
        return f"{'-' if round(value, 9) < 0 else '+'}{figure(abs(value), reviewed.measure)}"

    title = f"Where the result came from, in {MEASURES[reviewed.measure]}"
    table = _table(title, "Player", "Start", "Luck", *(f"{name}'s moves" for name in play.names), "Result")
    for name, split in zip(play.names, reviewed.splits, strict=True):
        start, result = figure(split.start, reviewed.measure), figure(split.result, reviewed.measure)
        table.add_row(name, start, change(split.luck), *map(change, split.mistakes), result)
    return table


def _decisions(play: Play, reviewed: Review) -> Table:
    def mark(decision: Decision) -> str:
        if decision.mistake:
            return f"cost {figure(decision.cost, reviewed.measure)}; better was {decision.best}"
        return "too close to call" if decision.cost else "best"

    title = f"Decisions, by {'' if reviewed.exact else 'estimated '}{MEASURES[reviewed.measure]}"
    table = _table(title, "Entry", "Player", "Move", "Mark")
    for decision in reviewed.decisions:
        table.add_row(str(decision.entry), play.names[decision.seat], decision.move, mark(decision))
    return table
