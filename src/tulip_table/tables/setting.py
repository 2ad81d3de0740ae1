"""Setting a new table, from a request or as a rematch."""

import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tulip_table.games import find_game
from tulip_table.games.play import Play
from tulip_table.games.protocol import BadOptions, Game
from tulip_table.games.wording import sentence
from tulip_table.store import tables as store
from tulip_table.tables.referee import Referee
from tulip_table.tables.refusals import NotNow, TooMany, Unplayable
from tulip_table.tables.table import Place, Table


def new_table(
    host: str,
    game_id: str,
    options: Mapping[str, Any],
    seats: Sequence[Place],
    hints: bool = False,
    clock: int | None = None,
) -> Table:
    """A table that is yet to be stored. Its id is the invitation, so it cannot be guessed."""
    try:
        play = Play.start(find_game(game_id), options, (place.in_record() for place in seats))
    except BadOptions as error:
        raise Unplayable(sentence(error)) from None
    now = time.time()
    friends = any(place.open for place in seats)
    table = Table(secrets.token_hex(12), play, (), host, friends, hints, clock, created_at=now, moved_at=now)
    return table.with_seats(name_bots(play.game, seats))


def name_bots(game: Game, seats: Iterable[Place]) -> tuple[Place, ...]:
    """A computer player with no name takes the first that nobody at the table has."""
    seats = tuple(seats)
    unused = (name for name in game.bot_names if all(place.name != name for place in seats))
    return tuple(
        replace(place, name=next(unused)) if place.bot and not place.name else place for place in seats
    )


async def check_room(referee: Referee, host: str, most: int) -> None:
    if await referee.database.read(store.count_hosted, host) >= most:
        raise TooMany(f"You have {most:,} unfinished games; finish one or give it up first.")


class _AlreadySet(NotNow):
    """Someone else at the table asked for the rematch first."""


async def rematch(referee: Referee, table_id: str, player: str) -> Table:
    """The same people at a new table. Everyone who asks gets the same one, while it lasts."""
    old = await referee.find(table_id)
    old.check_seated(player)
    if old.unfinished:
        raise NotNow("This game has not ended yet.")
    if old.rematch and (earlier := await referee.find(old.rematch)).unfinished and earlier.seats_of(player):
        return earlier
    seats = [_returning(place) for place in old.seats]
    new = new_table(player, old.play.game.id, old.play.options, seats, old.hints, old.clock)

    def point_to_it(table: Table) -> Table:
        if table.rematch != old.rematch:
            raise _AlreadySet
        return replace(table, rematch=new.id)

    try:
        return await referee.change_and_create(table_id, point_to_it, new)
    except _AlreadySet:
        return await rematch(referee, table_id, player)


def _returning(place: Place) -> Place:
    """A seat that lost its owner is open again."""
    return Place(place.name, place.bot, place.player) if place.player or place.bot else Place()
