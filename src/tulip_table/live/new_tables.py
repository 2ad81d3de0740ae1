"""What setting a table needs of the server: an id, room among the host's games, and one rematch for all."""

import secrets
from functools import partial

from tulip_table.live.referee import Referee
from tulip_table.store.queries import tables as store
from tulip_table.tables.refusals import TooMany
from tulip_table.tables.results.evening import last_played
from tulip_table.tables.steps.new_table import RematchIsSet, accept_rematch, point_to_rematch, rematch_of
from tulip_table.tables.table import Table
from tulip_table.words import plural


def new_id() -> str:
    """A table's id is its invitation, so it cannot be guessed."""
    return secrets.token_hex(12)


async def check_room(referee: Referee, host: str, most: int) -> None:
    if await referee.database.read(store.count_hosted, host) >= most:
        raise TooMany(
            plural(
                "You have {count} unfinished game; finish it or give it up first.",
                "You have {count} unfinished games; finish one or give it up first.",
                most,
            )
        )


async def rematch(referee: Referee, table_id: str, player: str, move_on: bool, most: int) -> Table:
    """Friends all get the same new table, however late they ask. Anyone else gets it while it lasts."""
    old = await last_played(await referee.find(table_id), referee.find)
    new = rematch_of(old, player, new_id(), referee.chance, move_on)
    if old.rematch and (old.friends or (await referee.find(old.rematch)).unfinished):
        return await referee.change(old.rematch, partial(accept_rematch, player=player))
    await check_room(referee, player, most)
    point_to_it = partial(point_to_rematch, earlier=old.rematch, rematch=new.id)
    try:
        return await referee.change_and_create(old.id, point_to_it, new)
    except RematchIsSet:
        return await rematch(referee, table_id, player, move_on, most)
