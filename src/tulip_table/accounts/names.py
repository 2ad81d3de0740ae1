"""User names: shown as typed, and matched without regard to case or stray spaces."""

import re
import unicodedata

from tulip_table.accounts.refusals import Unacceptable
from tulip_table.words import Message, plural

MAX_LENGTH = 40

# Zero-width marks, fillers and variation selectors, with which two names could look the same.
_UNSEEN = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
# Control characters, and those that turn the text after them round.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def name_key(name: str) -> str:
    """What names have in common when they count as the same."""
    seen = "".join(letter for letter in _UNSEEN.sub("", name) if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    return " ".join(folded.split())


def tidy_name(typed: str) -> str:
    """The name to keep for a new account. Raises Unacceptable."""
    name = " ".join(typed.split())
    if len(name) > MAX_LENGTH:
        limit = plural(
            "A user name can have at most {count} character.",
            "A user name can have at most {count} characters.",
            MAX_LENGTH,
        )
        raise Unacceptable(limit, "name")
    if not name_key(name):
        raise Unacceptable(Message("A user name needs at least one character that can be seen."), "name")
    if _DISRUPTIVE.search(name):
        raise Unacceptable(Message("A user name cannot hold control characters."), "name")
    return name
