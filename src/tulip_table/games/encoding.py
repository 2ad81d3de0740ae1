"""Views and entries as numbers, for programs that learn. Each game lays out the parts of its own view."""

from collections.abc import Mapping
from operator import index
from typing import Any

from tulip_table.games.protocol import IllegalEntry

Parts = dict[str, list[float]]
"""Numbers from 0 to 1, by name. The options and the number of seats fix their order and lengths."""


def one_hot(place: int | None, places: int) -> list[float]:
    """1 at that place and 0 elsewhere, or all 0 for None."""
    marks = [0.0] * places
    if place is not None:
        if not 0 <= place < places:
            raise KeyError(place)
        marks[place] = 1.0
    return marks


def one_of(name: str, names: tuple[str, ...]) -> list[float]:
    """1 at that name's place and 0 elsewhere."""
    if name not in names:
        raise KeyError(name)
    return one_hot(names.index(name), len(names))


def entry_numbered(action: Any, entries: tuple[str, ...]) -> str:
    """Raises IllegalEntry."""
    try:
        if index(action) >= 0:
            return entries[index(action)]
    except (TypeError, IndexError):
        pass
    raise IllegalEntry(f"an action must be a whole number from 0 to {len(entries) - 1}, not {action!r:.40}")


def flat(parts: Mapping[str, list[float]]) -> list[float]:
    numbers = []
    for part in parts.values():
        numbers += part
    return numbers
