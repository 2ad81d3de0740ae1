"""Small pieces of English for messages."""

import json
from collections.abc import Iterable

_LONGEST_QUOTE = 40


def listed(things: Iterable[object], last: str = "and") -> str:
    """`listed([1, 2, 3], "or")` is "1, 2 or 3"."""
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def quoted(value: object) -> str:
    """Someone's input as JSON spells it, on one short line that any console can print."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False, default=repr)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[: _LONGEST_QUOTE + 1])
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def sentence(clause: object) -> str:
    """A clause, such as a GameError's message, as a sentence of its own."""
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?', '!')) else '.'}"
