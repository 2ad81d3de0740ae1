"""Finding a table or a replay for a visitor. Its id is enough, unless its dice are still theirs to play."""

from starlette.requests import HTTPConnection

from tulip_table.live.challenges import check_visible
from tulip_table.tables.results.replays import Replay
from tulip_table.tables.table import Table
from tulip_table.web.api.answers import services_of
from tulip_table.web.identity import visitor_of


async def visible_table(connection: HTTPConnection, table_id: str) -> Table:
    referee = services_of(connection).referee
    table = await referee.find(table_id)
    await check_visible(referee, table, visitor_of(connection).player)
    return table


async def visible_replay(connection: HTTPConnection, replay_id: str) -> Replay:
    referee = services_of(connection).referee
    replay = await services_of(connection).replays.find(replay_id)
    if replay.table:
        await check_visible(referee, replay.table, visitor_of(connection).player)
    return replay
