"""Slows down guessing at one account's password or recovery code, from however many addresses."""

import math

from sqlalchemy import Connection

from tulip_table.accounts.refusals import TooManyAttempts
from tulip_table.accounts.tokens import digest
from tulip_table.store.queries.players import attempts as stored
from tulip_table.words import Message, plural
from tulip_table.words.names import name_key

FREE_TRIES = 8
FIRST_WAIT_SECONDS = 15
# A longer wait would let anyone lock a rival out for the day.
LONGEST_WAIT_SECONDS = 15 * 60


def target_of(secret: str, name: str) -> str:
    """Hashed, since people sometimes type their password where the name goes."""
    return digest(f"{secret} {name_key(name)}")


def count_try(connection: Connection, target: str, now: float) -> None:
    """Count a try before it is checked, so that many at once gain nothing. Raises TooManyAttempts."""
    tries, tried_at = stored.lock_attempts(connection, target)
    if tries >= FREE_TRIES and (left := math.ceil(tried_at + _wait_after(tries) - now)) > 0:
        raise TooManyAttempts(_try_again_in(left), left)
    stored.write_attempts(connection, target, tries + 1, now)


def _try_again_in(seconds: int) -> Message:
    if seconds < 120:
        return plural(
            "There have been too many wrong tries: try again in {count} second.",
            "There have been too many wrong tries: try again in {count} seconds.",
            seconds,
        )
    return plural(
        "There have been too many wrong tries: try again in {count} minute.",
        "There have been too many wrong tries: try again in {count} minutes.",
        math.ceil(seconds / 60),
    )


def _wait_after(tries: int) -> int:
    return min(FIRST_WAIT_SECONDS << (tries - FREE_TRIES), LONGEST_WAIT_SECONDS)
