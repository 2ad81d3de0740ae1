"""Finding a challenge, and the tries at it."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from tulip_table.games.tuck.options import TuckOptions
from tulip_table.store.schema.challenges import challenges
from tulip_table.store.schema.results import summaries
from tulip_table.store.schema.tables import tables
from tulip_table.tables.challenges.challenge import Challenge
from tulip_table.tables.challenges.days import daily_challenge, day_of, is_over
from tulip_table.tables.challenges.refusals import NoSuchChallenge, WrongCode
from tulip_table.tables.challenges.tries import Try

TRIES = select(*tables.c["created_at", "id", "box"], *summaries.c["score", "cost", "ended_at"]).outerjoin(
    summaries, summaries.c.table_id == tables.c.id
)
"""The fields of a Try, for whichever tables are then chosen."""

_OWN = TRIES.where(tables.c.challenge == bindparam("challenge"), tables.c.host == bindparam("player"))
_CHALLENGE = select(challenges).where(challenges.c.id == bindparam("id"))


class Found(NamedTuple):
    """A day has none of the last three."""

    challenge: Challenge
    code: str | None = None
    organiser: str | None = None
    closed_at: float | None = None

    def closed(self, now: float) -> bool:
        day = day_of(self.challenge.id)
        return is_over(day, now) if day else self.closed_at is not None


def find_challenge(connection: Connection, challenge_id: str) -> Found:
    """Raises NoSuchChallenge."""
    if day := day_of(challenge_id):
        return Found(daily_challenge(day))
    row = connection.execute(_CHALLENGE, {"id": challenge_id}).first()
    if row is None:
        raise NoSuchChallenge
    challenge = Challenge(row.id, row.boxes, TuckOptions(**row.options), row.seed, row.title)
    return Found(challenge, row.code, row.organiser, row.closed_at)


def hold_challenge(connection: Connection, challenge_id: str) -> Found:
    """The same, and until the transaction ends nobody else enters it or closes it."""
    connection.execute(_CHALLENGE.with_for_update(), {"id": challenge_id})
    return find_challenge(connection, challenge_id)


def id_with_code(connection: Connection, code: str) -> str:
    found: str | None = connection.scalar(select(challenges.c.id).where(challenges.c.code == code))
    if found is None:
        raise WrongCode
    return found


def tries_of(connection: Connection, challenge_id: str, player: str) -> list[Try]:
    return list(map(Try._make, connection.execute(_OWN, {"challenge": challenge_id, "player": player})))
