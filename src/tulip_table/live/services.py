"""The parts that run a server's tables, put together."""

from tulip_table.live.audience import PING_SECONDS, RECHECK_SECONDS, Audience
from tulip_table.live.background import Background
from tulip_table.live.computer_players import ComputerPlayers
from tulip_table.live.presence import Presence
from tulip_table.live.referee import Referee
from tulip_table.live.reviews.reviewer import Reviewer
from tulip_table.live.turns import SWEEP_SECONDS, Turns
from tulip_table.live.warm_up import WarmUp


class Services:
    def __init__(self, referee: Referee, warm_up: WarmUp, most_hints_queued: int) -> None:
        self.referee = referee
        self.warm_up = warm_up
        self.background = Background()
        self.presence = Presence(referee.database.notices)
        self.computer = ComputerPlayers(warm_up, most_hints_queued)
        self.audience = Audience(referee, self.presence, self.background)
        self.turns = Turns(referee, self.computer, self.presence, self.background)
        self.reviewer = Reviewer(referee.database, warm_up)

    def start(self) -> None:
        self.warm_up.start()
        self.reviewer.worker.start()
        self.background.every(SWEEP_SECONDS, self.turns.sweep)
        self.background.every(RECHECK_SECONDS, self.audience.recheck)
        self.background.every(RECHECK_SECONDS, self.presence.refresh)
        self.background.every(PING_SECONDS, self.audience.ping)

    async def stop(self) -> None:
        self.warm_up.stop()
        await self.reviewer.worker.stop()
        await self.background.stop()
        self.computer.stop()
