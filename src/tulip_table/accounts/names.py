"""User names: shown as typed, and matched without regard to case or stray spaces."""

from tulip_table.accounts.refusals import Unacceptable
from tulip_table.words import Message, plural
from tulip_table.words.names import DISRUPTIVE, name_key

MAX_LENGTH = 40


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
    if DISRUPTIVE.search(name):
        raise Unacceptable(Message("A user name cannot hold control characters."), "name")
    return name
