"""The parts that run a server's tables, put together."""

from tulip_table.live import expiry
from tulip_table.live.audience import PING_SECONDS, RECHECK_SECONDS, Audience
from tulip_table.live.background import Background
from tulip_table.live.computer_players import ComputerPlayers
from tulip_table.live.presence import Presence
from tulip_table.live.referee import Referee
from tulip_table.live.replays import Replays
from tulip_table.live.reviews.reviewer import Reviewer
from tulip_table.live.turns import SWEEP_SECONDS, Turns
from tulip_table.live.warm_up import WarmUp

TIDY_SECONDS = 2


class Services:
    def __init__(self, referee: Referee, warm_up: WarmUp) -> None:
        self.referee = referee
        self.warm_up = warm_up
        self.shares = referee.shares
        self.replays = Replays(referee)
        self.background = Background()
        self.presence = Presence(referee.database.notices)
        self.computer = ComputerPlayers(warm_up, self.shares)
        self.audience = Audience(referee, self.presence, self.background)
        self.turns = Turns(referee, self.computer, self.presence, self.background)
        self.reviewer = Reviewer(referee.database, warm_up, self.shares)

    def start(self) -> None:
        self.warm_up.start()
        self.reviewer.worker.start()
        self.background.every(SWEEP_SECONDS, self.turns.sweep)
        self.background.every(RECHECK_SECONDS, self.audience.recheck)
        self.background.every(RECHECK_SECONDS, self.presence.refresh)
        self.background.every(PING_SECONDS, self.audience.ping)
        self.background.every(TIDY_SECONDS, self._tidy)
        self.background.every(expiry.SWEEP_SECONDS, self._expire, first_after=60)

    async def stop(self) -> None:
        self.warm_up.stop()
        await self.reviewer.worker.stop()
        await self.background.stop()
        self.shares.stop()

    async def _tidy(self) -> None:
        self.referee.kept.tidy()
        self.replays.kept.tidy()
        self.shares.tidy()

    async def _expire(self) -> None:
        await expiry.sweep(self.referee.database, self.referee.now())
