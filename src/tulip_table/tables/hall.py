"""The parts that run a server's tables, put together."""

from tulip_table.games.warm_up import WarmUp
from tulip_table.store.database import Database
from tulip_table.tables.audience import PING_SECONDS, RECHECK_SECONDS, Audience
from tulip_table.tables.chores import Chores
from tulip_table.tables.presence import Presence
from tulip_table.tables.referee import Referee
from tulip_table.tables.thinking import Thinking
from tulip_table.tables.turns import SWEEP_SECONDS, Turns


class Hall:
    def __init__(self, database: Database, warm_up: WarmUp, most_hints_queued: int) -> None:
        self.chores = Chores()
        self.referee = Referee(database)
        self.presence = Presence(database.notices)
        self.thinking = Thinking(warm_up, most_hints_queued)
        self.audience = Audience(self.referee, self.presence, self.chores)
        self.turns = Turns(self.referee, self.thinking, self.presence, self.chores)

    def start(self) -> None:
        self.chores.every(SWEEP_SECONDS, self.turns.sweep)
        self.chores.every(RECHECK_SECONDS, self.audience.recheck)
        self.chores.every(RECHECK_SECONDS, self.presence.refresh)
        self.chores.every(PING_SECONDS, self.audience.ping)

    async def stop(self) -> None:
        await self.chores.stop()
        self.thinking.stop()
