"""Puts messages into a reader's words. `static/shared/messages.js` does the same for the browser's own."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeVar, cast

from tulip_table.words.message import Message, Source, Value, in_context
from tulip_table.words.template import capitalised, pieces
from tulip_table.words.trees import map_messages

Tree = TypeVar("Tree")

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The blocks that Unicode keeps for right-to-left scripts.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Run(NamedTuple):
    """A stretch of a worded message. `link` is an address."""

    text: str
    strong: bool = False
    link: str | None = None


def isolated(name: str) -> str:
    """A name that cannot change the order in which the words around it are shown."""
    name = _DIRECTION_CONTROLS.sub("", name)
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: str
    """Whose dates and numbers the browser follows."""
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By `Source.key`, each plural form. A message that is not here stays English."""
    plural_form: Callable[[int], int] = lambda count: int(count != 1)
    for_display: bool = True
    """Whether names are isolated. A program gets them as they were typed."""

    def word(self, text: str) -> str:
        """A message as a plain string. Any other text is left as it is."""
        return "".join(run.text for run in self._runs(text)) if isinstance(text, Message) else text

    def worded(self, tree: Tree) -> Tree:
        """Lists, dicts and dataclasses, with every message in them worded."""
        return cast(Tree, map_messages(tree, self.word))

    def runs(self, text: str) -> list[Run]:
        """The wording with its stresses and links."""
        if not isinstance(text, Message):
            return [Run(text)]
        alike = groupby(self._runs(text), key=lambda run: (run.strong, run.link))
        return [Run("".join(run.text for run in runs), *marks) for marks, runs in alike]

    def template(self, source: Source, count: object) -> str:
        forms = self.translations.get(source.key)
        if not forms:
            return source.in_english(count)
        return forms[self.plural_form(abs(count)) if source.plural and isinstance(count, int) else 0]

    def spell(self, value: Value) -> str:
        """One value, as it stands in a sentence."""
        if isinstance(value, Message):
            return self.word(value)
        if isinstance(value, str):
            return isolated(value) if self.for_display else value
        return f"{value:,}".translate(self._number_marks)

    def _runs(self, message: Message) -> Iterator[Run]:
        for piece in pieces(self.template(message.source, message.values.get("count"))):
            value = message.values[piece.text] if piece.is_value else None
            link = str(message.values[piece.link]) if piece.link else None
            if isinstance(value, Message):
                inner = list(self._runs(value))
            else:
                inner = [Run(piece.text if value is None else self.spell(value))]
            for index, run in enumerate(inner):
                text = capitalised(run.text) if piece.capital and index == 0 else run.text
                yield Run(text, run.strong or piece.strong, run.link or link)

    @cached_property
    def _number_marks(self) -> dict[int, str]:
        thousands, point = in_context("between thousands", ","), in_context("decimal mark", ".")
        return {ord(mark): self.word(mark) for mark in (thousands, point)}


ENGLISH = Language("en", "en-GB", for_display=False)
"""For programs: it words a message as the string that it already is."""
