"""What setting a table needs of the server: an id, and one rematch for all."""

import secrets
from functools import partial

from tulip_table.live.referee import Referee
from tulip_table.tables.results.evening import last_played
from tulip_table.tables.steps.new_table import RematchIsSet, accept_rematch, point_to_rematch, rematch_of
from tulip_table.tables.table import Table


def new_id() -> str:
    """A table's id is its invitation, so it cannot be guessed."""
    return secrets.token_hex(12)


async def rematch(referee: Referee, table_id: str, player: str, move_on: bool, most: int) -> Table:
    """Friends all get the same new table, however late they ask. Anyone else gets it while it lasts."""
    old = await last_played(await referee.find(table_id), referee.find)
    new = rematch_of(old, player, new_id(), referee.chance, move_on)
    if old.rematch and (old.friends or (await referee.find(old.rematch)).unfinished):
        return await referee.change(old.rematch, partial(accept_rematch, player=player))
    # Friends play on whatever else one of them has set.
    limit = None if len(old.players) > 1 else most
    point_to_it = partial(point_to_rematch, earlier=old.rematch, rematch=new.id)
    try:
        return await referee.change_and_create(old.id, point_to_it, new, limit)
    except RematchIsSet:
        return await rematch(referee, table_id, player, move_on, most)
