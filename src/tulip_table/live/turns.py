"""What happens with nobody asking: computer players move, and clocks run out, pause and resume."""

import time
from functools import partial

from tulip_table.live.background import Background
from tulip_table.live.computer_players import ComputerPlayers
from tulip_table.live.presence import Presence
from tulip_table.live.referee import Referee
from tulip_table.store.queries import tables as store
from tulip_table.tables.steps import clocks
from tulip_table.tables.steps.moving import computer_moves
from tulip_table.tables.table import Table

SWEEP_SECONDS = 0.5
OUTAGE_SECONDS = 3
"""A gap this long between sweeps means that the database was lost, or that the computer slept."""
_MOST_AT_ONCE = 1000


class Turns:
    def __init__(
        self, referee: Referee, computer: ComputerPlayers, presence: Presence, background: Background
    ) -> None:
        self._referee = referee
        self._computer = computer
        self._presence = presence
        self._background = background
        self._tending: set[str] = set()
        self._swept_at = self._up_since = referee.now()
        self._swept_at_steadily = time.monotonic()
        # The computer's clock may have been set back while the server was stopped.
        self._doubt_until = self._up_since + OUTAGE_SECONDS
        referee.on_change.append(self._changed)
        presence.on_change.append(self._company_changed)

    async def sweep(self) -> None:
        """Pick up whatever is overdue, whichever server left it."""
        read = self._referee.database.read
        overdue = await read(store.overdue, self._referee.now(), _MOST_AT_ONCE)
        now = self._referee.now()
        if not 0 <= now - self._swept_at <= OUTAGE_SECONDS:
            self._come_back(now)
        self._swept_at, self._swept_at_steadily = now, time.monotonic()
        if now < self._doubt_until:
            overdue += await read(store.waiting_from_after, now + clocks.SET_BACK_SECONDS)
        for table_id in overdue:
            self._begin_tending(table_id)

    def _come_back(self, now: float) -> None:
        """If the date has jumped, no clock on show is right, so each move gets its whole time again."""
        self._up_since, self._doubt_until = now, now + OUTAGE_SECONDS
        jump = (now - self._swept_at) - (time.monotonic() - self._swept_at_steadily)
        if abs(jump) > clocks.SET_BACK_SECONDS:
            for table_id in self._presence.tables:
                self._company_changed(table_id)

    def _changed(self, table: Table) -> None:
        if table.level_to_move and table.due_at:
            self._begin_tending(table.id, table)
        elif table.paused and not clocks.must_pause(table, self._presence.at(table.id)):
            self._company_changed(table.id)  # Someone came while the pause was being stored.

    def _begin_tending(self, table_id: str, known: Table | None = None) -> None:
        if table_id not in self._tending:
            self._tending.add(table_id)
            self._background.once(partial(self._tend, table_id, known))

    async def _tend(self, table_id: str, known: Table | None) -> None:
        try:
            table = known or await self._referee.change(table_id, self._fall_due)
            while (level := table.level_to_move) and table.due_at:
                if clocks.must_pause(table, self._presence.at(table_id)):
                    table = await self._referee.change(table_id, self._fall_due)
                    continue
                move = await self._computer.move(table, level)
                table = await self._referee.change(
                    table_id, partial(computer_moves, version=table.version, move=move)
                )
        finally:
            self._tending.discard(table_id)

    def _fall_due(self, table: Table) -> Table:
        return clocks.fall_due(table, self._referee.now(), self._presence.at(table.id), self._up_since)

    def _company_changed(self, table_id: str) -> None:
        def step(table: Table) -> Table:
            return clocks.company_changed(
                table, self._referee.now(), self._presence.at(table_id), self._up_since
            )

        self._background.once(partial(self._referee.change, table_id, step))
