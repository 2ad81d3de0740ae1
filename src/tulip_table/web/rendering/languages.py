"""The languages that the app speaks, and which of them a request is answered in."""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from tulip_table.words import ENGLISH, Language
from tulip_table.words.message import Source

LOCALES = Path(__file__).parents[2] / "locales"

# A page may not evaluate a PO file's plural rule. Every rule repeats by hundreds once past the first.
_COUNTS_LISTED = 200
_MOST_CHOICES = 20


@dataclass(frozen=True)
class Edition:
    """The app in one language. `script_keys` are the messages that the browser words for itself."""

    language: Language
    script_keys: frozenset[str] = field(default_factory=frozenset)

    @classmethod
    def of(cls, code: str, catalog: Catalog) -> "Edition":
        translations, script_keys = {}, set()
        for message in catalog:
            forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
            if message.id and forms and all(forms) and not message.fuzzy:
                text = message.id if isinstance(message.id, str) else message.id[0]
                key = Source(text, context=message.context).key
                translations[key] = forms
                if any(path.endswith(".js") for path, _ in message.locations):
                    script_keys.add(key)
        plural_form = gettext.c2py(catalog.plural_expr)
        return cls(Language(code, code, translations, plural_form), frozenset(script_keys))

    def for_scripts(self) -> dict[str, Any]:
        """What `static/shared/messages.js` reads."""
        language = self.language
        if not self.script_keys:
            return {"locale": language.locale}
        return {
            "locale": language.locale,
            "translations": {key: language.translations[key] for key in sorted(self.script_keys)},
            "plurals": "".join(str(language.plural_form(count)) for count in range(_COUNTS_LISTED)),
        }


_FOR_PROGRAMS = Edition(ENGLISH)


class Editions:
    def __init__(self, folder: Path = LOCALES) -> None:
        self._by_code = {"en": Edition(replace(ENGLISH, for_display=True))}
        for path in sorted(folder.glob("*.po")):
            with path.open("rb") as file:
                self.add(Edition.of(path.stem.replace("_", "-"), read_po(file)))

    def add(self, edition: Edition) -> None:
        self._by_code[edition.language.code.lower()] = edition

    def choose(self, accept_language: str) -> Edition:
        """A caller that names no language is taken for a program."""
        wanted = list(_by_weight(accept_language))
        for tag in wanted:
            if edition := self._by_code.get(tag) or self._by_code.get(tag.partition("-")[0]):
                return edition
        return self._by_code["en"] if set(wanted) - {"*"} else _FOR_PROGRAMS


def _by_weight(accept_language: str) -> Iterable[str]:
    choices = []
    for choice in accept_language.lower().split(",", _MOST_CHOICES)[:_MOST_CHOICES]:
        tag, _, weight = choice.replace(" ", "").partition(";q=")
        try:
            choices.append((float(weight or 1), tag))
        except ValueError:
            continue
    return (tag for weight, tag in sorted(choices, key=lambda choice: -choice[0]) if tag and weight > 0)


def edition_of(connection: HTTPConnection) -> Edition:
    """Chosen once, since a socket asks for every move."""
    if "edition" not in connection.scope:
        editions: Editions = connection.app.state.editions
        connection.scope["edition"] = editions.choose(connection.headers.get("accept-language", ""))
    edition: Edition = connection.scope["edition"]
    return edition


def language_of(connection: HTTPConnection) -> Language:
    return edition_of(connection).language
