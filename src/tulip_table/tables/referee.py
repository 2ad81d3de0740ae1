"""The only way to read or change a table: check, apply, store, and only then tell anyone."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom

from tulip_table.store import tables as store
from tulip_table.store.database import Database
from tulip_table.tables.refusals import NoSuchTable, Refusal
from tulip_table.tables.saving import Change, save, table_from
from tulip_table.tables.table import Table

Step = Callable[[Table], Table]
"""A pure change to a table. It raises a Refusal, or returns the same table to change nothing."""

TABLES_KEPT = 1000
MOST_LISTED = 100
GRACE_SECONDS = 2
"""How long the server that stored a move has to itself, to make the computer's move that follows."""


class Referee:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.chance: Random = SystemRandom()
        self.on_change: list[Callable[[Table], None]] = []
        """Told of each table that this server has stored."""
        # Replayed tables. None is trusted: a read compares stamps, and a write is conditional on one.
        self._kept: OrderedDict[str, Table] = OrderedDict()

    async def find(self, table_id: str) -> Table:
        kept = self._kept.get(table_id)
        stored = await self.database.read(store.load, table_id, kept.stamp if kept else None)
        if isinstance(stored, store.StoredTable):
            return self._keep(table_from(stored, kept))
        if stored and kept:
            return kept
        raise NoSuchTable

    async def unfinished(self, player: str) -> list[Table]:
        table_ids = await self.database.read(store.unfinished_of, player, MOST_LISTED)
        return [await self.find(table_id) for table_id in table_ids]

    async def create(self, table: Table) -> Table:
        created = self._settle(None, table)
        await self._store([(None, created)])
        return created

    async def change(self, table_id: str, step: Step) -> Table:
        """Take a step. If someone else changes the table first, the step is tried on what they left."""
        return (await self._change(table_id, step, None))[0]

    async def change_and_create(self, table_id: str, step: Step, table: Table) -> Table:
        """Change one table and create another, both or neither. Returns the new one."""
        return (await self._change(table_id, step, table))[-1]

    async def _change(self, table_id: str, step: Step, new: Table | None) -> list[Table]:
        before = self._kept.get(table_id)
        if before is None or not (after := _foresee(step, before)):
            before = await self.find(table_id)
            after = step(before)
        while True:
            changes: list[Change] = [] if after is before else [(before, self._settle(before, after))]
            if new:
                changes.append((None, self._settle(None, new)))
            try:
                await self._store(changes)
            except store.Overtaken:
                before = await self.find(table_id)
                after = step(before)
            else:
                return [table for _, table in changes] or [before]

    async def _store(self, changes: list[Change]) -> None:
        if changes:
            await self.database.write(save, changes)
        for _, table in changes:
            self._keep(table)
            for listener in self.on_change:
                listener(table)
            self.database.notices.send("table", id=table.id, stamp=table.stamp)

    def _settle(self, before: Table | None, table: Table) -> Table:
        """Draw the chance outcomes that are due, and work out what the table waits for next."""
        if table.status == "waiting" and not any(place.open for place in table.seats):
            alone = len(table.players) < 2
            table = replace(table, status="playing", friends=not alone, clock=None if alone else table.clock)
        if table.status == "playing" and table.play.state.chances:
            table = table.with_play(table.play.roll(self.chance))
        status = "over" if table.play.state.over else table.status
        moved = before is None or (len(before.play.log), before.status) != (len(table.play.log), status)
        if before and not moved and _seating(before) == _seating(table):
            return replace(table, revision=table.revision + 1)

        now = time.time()
        table = replace(
            table, status=status, version=table.version + 1, moved_at=now if moved else table.moved_at
        )
        if before and not moved and before.level_to_move == table.level_to_move and table.due_at:
            return table  # A change to another seat leaves the running clock alone.
        return replace(table, due_at=next_due(table, now))

    def _keep(self, table: Table) -> Table:
        self._kept[table.id] = table
        self._kept.move_to_end(table.id)
        if len(self._kept) > TABLES_KEPT:
            self._kept.popitem(last=False)
        return table


def next_due(table: Table, now: float) -> float | None:
    """When any server should step in, if the wait for a move begins now."""
    if table.level_to_move:
        return now + GRACE_SECONDS
    return now + table.clock if table.clock and table.turn is not None else None


def _seating(table: Table) -> list[tuple[str | None, ...]]:
    return [place.seating for place in table.seats]


def _foresee(step: Step, kept: Table) -> Table | None:
    """The step on a copy that may be stale. Only a write checks that, so no other answer stands."""
    try:
        after = step(kept)
    except Refusal:
        return None
    return None if after is kept else after
