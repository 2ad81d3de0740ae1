"""What happens with nobody asking: computer players move, and clocks run out, pause and resume."""

import time
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from tulip_table.store import tables as store
from tulip_table.tables.chores import Chores
from tulip_table.tables.moving import make_move
from tulip_table.tables.presence import Presence
from tulip_table.tables.referee import Referee, next_due
from tulip_table.tables.table import STAND_IN, Table
from tulip_table.tables.thinking import Thinking

SWEEP_SECONDS = 0.5
OUTAGE_SECONDS = 3
"""A gap this long between sweeps means that the database was lost, or that the computer slept."""
_MOST_AT_ONCE = 1000


class Turns:
    def __init__(self, referee: Referee, thinking: Thinking, presence: Presence, chores: Chores) -> None:
        self._referee = referee
        self._thinking = thinking
        self._presence = presence
        self._chores = chores
        self._tending: set[str] = set()
        self._swept_at = self.up_since = time.time()
        referee.on_change.append(self._changed)
        presence.on_change.append(self._company_changed)

    async def sweep(self) -> None:
        """Pick up whatever is overdue, whichever server left it."""
        overdue = await self._referee.database.read(store.overdue, time.time(), _MOST_AT_ONCE)
        now = time.time()
        if now - self._swept_at > OUTAGE_SECONDS:
            self.up_since = now
        self._swept_at = now
        for table_id in overdue:
            self._begin_tending(table_id)

    def _changed(self, table: Table) -> None:
        if table.level_to_move and table.due_at:
            self._begin_tending(table.id, table)

    def _begin_tending(self, table_id: str, known: Table | None = None) -> None:
        if table_id not in self._tending:
            self._tending.add(table_id)
            self._chores.once(partial(self._tend, table_id, known))

    async def _tend(self, table_id: str, known: Table | None) -> None:
        try:
            table = known or await self._referee.change(table_id, self._fall_due)
            while (level := table.level_to_move) and table.due_at:
                if self._deserted(table):
                    table = await self._referee.change(table_id, self._fall_due)
                    continue
                move = await self._thinking.move(table, level)
                table = await self._referee.change(table_id, partial(_if_unchanged, table.version, move))
        finally:
            self._tending.discard(table_id)

    def _deserted(self, table: Table) -> bool:
        """Nobody is there, and going on would take the game out of their hands."""
        if not table.friends or not table.players or table.players & self._presence.at(table.id):
            return False
        return table.level_to_move is None or all(place.level for place in table.seats)

    def _fall_due(self, table: Table) -> Table:
        if table.due_at is None:
            return table
        if table.turn is None or self._deserted(table) or not (table.level_to_move or table.clock):
            return replace(table, due_at=None)
        if table.level_to_move or table.clock is None or time.time() < table.due_at:
            return table
        if table.due_at - table.clock < self.up_since:
            # The time that this server was away does not count.
            return replace(table, due_at=self.up_since + table.clock + SWEEP_SECONDS)
        return table.with_place(table.turn, stand_in=STAND_IN)

    def _company_changed(self, table_id: str, before: Collection[str]) -> None:
        if self._presence.at(table_id).difference(before):
            self._chores.once(partial(self._referee.change, table_id, partial(_resume, not before)))


def _if_unchanged(version: int, move: str, table: Table) -> Table:
    """A move is for the position that it was worked out on, and no other."""
    return make_move(table, move) if table.version == version else table


def _resume(was_empty: bool, table: Table) -> Table:
    """A paused table goes on, and time with nobody there does not count against the clock."""
    due_at = next_due(table, time.time())
    if due_at and (table.due_at is None or (was_empty and not table.level_to_move)):
        return replace(table, due_at=due_at)
    return table
