"""A challenge as one player may know it."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, bindparam, select

from tulip_table.store.queries.challenges.finding import TRIES, Found, find_challenge, tries_of
from tulip_table.store.schema.challenges import entrants
from tulip_table.store.schema.tables import seats, tables
from tulip_table.tables.challenges.days import day_of, has_begun
from tulip_table.tables.challenges.refusals import DayNotBegun
from tulip_table.tables.challenges.setting import MOST_ENTRANTS
from tulip_table.tables.challenges.standings import Entrant, challenge_shown
from tulip_table.tables.challenges.tries import Try, as_at

_ENTRANTS = select(entrants).where(entrants.c.challenge == bindparam("id"))
_ALL_TRIES = TRIES.add_columns(tables.c.host).where(tables.c.challenge == bindparam("id"))


def challenge_for(connection: Connection, challenge_id: str, player: str, now: float) -> dict[str, Any]:
    found, own = find_challenge(connection, challenge_id), tries_of(connection, challenge_id, player)
    if day := day_of(challenge_id):
        if not has_begun(day, now):
            raise DayNotBegun
        standing, removed = _alone(connection, player, own), set[str]()
    else:
        standing, removed = _entrants(connection, found)
    return challenge_shown(found.challenge, found.closed(now), standing, player, own) | {
        "code": found.code,
        "organiser": found.organiser == player,
        "removed": player in removed,
        "full": len(standing) >= MOST_ENTRANTS,
    }


def _alone(connection: Connection, player: str, own: list[Try]) -> list[Entrant]:
    """Anyone could work out a day's dice, so its standings hold only the caller."""
    if not own:
        return []
    name = connection.execute(select(seats.c.name).where(seats.c.table_id == min(own).table)).scalar_one()
    return [Entrant(1, name, player, own)]


def _entrants(connection: Connection, found: Found) -> tuple[list[Entrant], set[str]]:
    """Those who stand, and the players who were removed."""
    chosen = {"id": found.challenge.id}
    tries = defaultdict(list)
    for row in connection.execute(_ALL_TRIES, chosen).all():
        tries[row[-1]].append(as_at(Try._make(row[:-1]), found.closed_at))
    rows = connection.execute(_ENTRANTS, chosen).all()
    standing = [
        Entrant(row.number, row.name, row.player, tries[row.player]) for row in rows if not row.removed
    ]
    return standing, {row.player for row in rows if row.removed}
