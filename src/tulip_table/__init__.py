"""Tulip Table's games, for programs. What is exported here is the Python API; the rest is internal."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from tulip_table.games import find_game, sampling
from tulip_table.games.engine import Advice, Levels, Review, check_levels
from tulip_table.games.play import Play, Seat, check_seat_count
from tulip_table.games.protocol import BadOptions, GameError, IllegalEntry, View
from tulip_table.games.record import LARGEST_RECORD, BadRecord, load_record, read_record, record_of
from tulip_table.words import ENGLISH

__all__ = [
    "Advice",
    "BadOptions",
    "BadRecord",
    "GameError",
    "IllegalEntry",
    "Play",
    "Review",
    "View",
    "advise",
    "load",
    "load_record",
    "record_of",
    "review",
    "sample",
    "save",
    "start",
]


def start(game: str, seats: int | Iterable[str], **options: Any) -> Play:
    """A game before its first entry, for a number of seats or for their names. Raises BadOptions."""
    rules = find_game(game)
    if isinstance(seats, str):
        raise BadOptions("seats must be a number or a list of names")
    if isinstance(seats, int):
        check_seat_count(rules, seats)  # Before naming them, since the number may be huge.
        seats = [f"Seat {seat}" for seat in range(seats)]
    return Play.start(rules, options, map(Seat, seats))


def load(path: str | os.PathLike[str]) -> Play:
    """The game in a record file. Raises BadRecord or OSError."""
    with Path(path).open("rb") as file:
        return read_record(file.read(LARGEST_RECORD + 1))


def save(play: Play, path: str | os.PathLike[str]) -> None:
    """Write a game's record to a file."""
    Path(path).write_text(json.dumps(record_of(play)) + "\n", encoding="utf-8")


def advise(game: str, view: View, aim: str | None = None, *, levels: Levels | None = None) -> Advice:
    """Hard's move, its reason, and every move's value. Raises GameError if the view has no legal move.

    `levels` says how each seat plays: "easy", "medium", "hard", or None for a person.
    """
    rules = find_game(game)
    if levels is not None:
        check_levels(levels, len(view["scores"]))
    return ENGLISH.worded(rules.engine().advise(view, aim, levels=tuple(levels or ())))


def sample(game: str, view: View, rng: Random) -> Play:
    """A game whose view for that seat equals `view`, the hidden cards dealt at random. Raises GameError."""
    return sampling.sample(find_game(game), view, rng)


def review(play: Play) -> Review:
    """Each decision so far, with the best move and what the one played cost."""
    return ENGLISH.worded(play.game.engine().review(play))
