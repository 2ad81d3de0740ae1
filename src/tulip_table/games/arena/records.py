"""Saves a contest's games, each as an ordinary record."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tulip_table.games.arena.draw import Contest
from tulip_table.games.play import Play
from tulip_table.games.protocol import GameError
from tulip_table.games.record import record_of


def prepare_folder(contest: Contest) -> None:
    """An earlier contest's records are neither replaced nor added to. Raises GameError."""
    if folder := contest.records:
        with _saving_in(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.glob("game-*.json")):
                raise GameError(f"the folder {folder} already holds records; name another")


def save_record(contest: Contest, number: int, play: Play) -> None:
    """Games count from 1, with zeros in front so that the names sort. Raises GameError."""
    if folder := contest.records:
        digits = len(str(contest.deals * contest.games_a_deal))
        with _saving_in(folder), (folder / f"game-{number + 1:0{digits}}.json").open("x") as file:
            print(json.dumps(record_of(play)), file=file)


@contextmanager
def _saving_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(
            f"records cannot be saved in {folder}: {(error.strerror or str(error)).lower()}"
        ) from None
