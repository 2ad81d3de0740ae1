"""Setting a challenge, and what its organiser may then do."""

from random import Random
from typing import Any

from sqlalchemy import Connection, func, select, update

from tulip_table.store.queries.challenges.finding import hold_challenge
from tulip_table.store.queries.dialects import upsert
from tulip_table.store.schema.challenges import challenges, entrants
from tulip_table.tables.challenges.challenge import Challenge
from tulip_table.tables.challenges.refusals import NoSuchEntry, NotOrganiser
from tulip_table.tables.challenges.setting import new_code


def add_challenge(
    connection: Connection, challenge: Challenge, organiser: str, now: float, chance: Random
) -> None:
    row = {name: getattr(challenge, name) for name in ("id", "title", "boxes", "options", "seed")}
    adding = upsert(connection, challenges).values(row | {"organiser": organiser, "created_at": now})
    unless_taken = adding.on_conflict_do_nothing(index_elements=["code"]).returning(challenges.c.id)
    while connection.scalar(unless_taken.values(code=new_code(chance))) is None:
        pass


def count_open(connection: Connection, organiser: str) -> int:
    theirs = select(func.count()).where(challenges.c.organiser == organiser, challenges.c.closed_at.is_(None))
    return connection.execute(theirs).scalar_one()


def close_challenge(connection: Connection, challenge_id: str, player: str, now: float) -> None:
    """Closing it again changes nothing."""
    _check_organiser(connection, challenge_id, player)
    still_open = challenges.c.id == challenge_id, challenges.c.closed_at.is_(None)
    connection.execute(update(challenges).where(*still_open).values(closed_at=now))


def change_entry(
    connection: Connection, /, challenge_id: str, player: str, number: int, **changes: Any
) -> None:
    _check_organiser(connection, challenge_id, player)
    entry = entrants.c.challenge == challenge_id, entrants.c.number == number, ~entrants.c.removed
    if not connection.execute(update(entrants).where(*entry).values(changes)).rowcount:
        raise NoSuchEntry


def _check_organiser(connection: Connection, challenge_id: str, player: str) -> None:
    if hold_challenge(connection, challenge_id).organiser != player:
        raise NotOrganiser
