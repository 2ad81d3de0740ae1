"""`tulip hint`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tulip_table.cli.analysis.records import RecordFiles, end_of, read_file
from tulip_table.cli.output import JsonFlag, fail, print_json, progress_bar
from tulip_table.games import GAMES
from tulip_table.games.engine import Advice, Measure, TurnOption
from tulip_table.games.play import Play
from tulip_table.games.protocol import GameError
from tulip_table.words import ENGLISH

AIMS = {measure: aim for game in GAMES.values() for measure, aim in game.aims.items()}
MEASURES: dict[Measure, str] = {"score": "expected score", "win": "win share"} | {
    measure: aim.measure_name for measure, aim in AIMS.items()
}


def hint(
    files: RecordFiles,
    aim: Annotated[
        str | None, typer.Option(metavar="|".join(AIMS), help=" ".join(aim.help for aim in AIMS.values()))
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Advise the seat to move, from its view alone."""
    for path in files:
        advice = _advice(path, read_file(path), aim)
        if json:
            print_json(asdict(advice))
            continue
        print(f"{path}: {advice.move}\n{advice.why}")
        print(f"By {'' if advice.exact else 'estimated '}{MEASURES[advice.measure]}:")
        for option in advice.options:
            then = f", {option.then}" if isinstance(option, TurnOption) and option.then else ""
            print(f"{figure(option.value, advice.measure):>9}  {option.move}{then}")


def figure(value: float, measure: Measure) -> str:
    return f"{value:.2f}" if measure == "score" else f"{value:.2%}"


def _advice(path: Path, play: Play, aim: str | None) -> Advice:
    if not play.state.legal:
        cause = "the game is over" if play.state.over else "chance is due"
        fail(f"{path}: {end_of(play)} {cause}, so there is no move to advise on.")
    try:
        with progress_bar("Thinking") as progress:
            view = play.view(play.state.turn)
            return ENGLISH.worded(play.game.engine().advise(view, aim, levels=play.levels, progress=progress))
    except GameError as error:
        fail(f"{path}: {error}.")
