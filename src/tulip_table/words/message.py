"""A whole sentence or label with its facts, not yet put into the reader's language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, Self

from tulip_table.words.template import capitalised, pieces

Value = str | int | Decimal
"""A Message is worded in its turn. Any other text is someone's own, such as a name, and stays as it is."""


class Source(NamedTuple):
    """What gettext knows a message by."""

    text: str
    plural: str | None = None
    context: str | None = None

    @property
    def key(self) -> str:
        return f"{self.context}\x04{self.text}" if self.context else self.text

    def in_english(self, count: object) -> str:
        return self.text if self.plural is None or count == 1 else self.plural


class Message(str):
    """As a string it is the English wording, which programs, logs and the command line use as it is.

    Cutting it or adding to it gives a plain string that can no longer be translated: nest it instead.
    """

    source: Source
    values: Mapping[str, Value]

    def __new__(cls, text: str | Source, /, **values: Value) -> Self:
        source = text if isinstance(text, Source) else Source(text)
        message = super().__new__(cls, _in_english(source, values))
        message.source, message.values = source, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[Source], dict[str, Any]]:
        """For pickle and copy."""
        return (self.source,), dict(self.values)


def plural(one: str, many: str, count: int, /, **values: Value) -> Message:
    """The count picks the form, and is the value `count`."""
    return Message(Source(one, many), count=count, **values)


def in_context(context: str, text: str, /, **values: Value) -> Message:
    """For English that means two things, or that another language says in two ways."""
    return Message(Source(text, context=context), **values)


def joined(separator: str, parts: Iterable[Value]) -> Message:
    """Parts that each stand alone, with only spaces or punctuation between them."""
    values = {f"part{index}": part for index, part in enumerate(parts)}
    return Message(Source(separator.join(f"{{{name}}}" for name in values)), **values)


def _in_english(source: Source, values: Mapping[str, Value]) -> str:
    words = []
    for piece in pieces(source.in_english(values.get("count"))):
        value = values[piece.text] if piece.is_value else piece.text
        text = value if isinstance(value, str) else f"{value:,}"
        words.append(capitalised(text) if piece.capital else text)
    return "".join(words)
