"""The only way to read or change a table: check, apply, store, and only then tell anyone."""

import time
from collections import OrderedDict
from collections.abc import Callable
from random import Random, SystemRandom

from tulip_table.store.database import Database
from tulip_table.store.queries import tables as store
from tulip_table.store.queries.saving import Change, load, save
from tulip_table.tables.device_games import not_on_server
from tulip_table.tables.refusals import Refusal
from tulip_table.tables.settling import Step, settle
from tulip_table.tables.table import Table

TABLES_KEPT = 1000
MOST_LISTED = 100


class Referee:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database = database
        self.now = now
        self.chance: Random = SystemRandom()
        self.on_change: list[Callable[[Table], None]] = []
        """Told of each table that this server has stored."""
        # Replayed tables. None is trusted: a read compares stamps, and a write is conditional on one.
        self._kept: OrderedDict[str, Table] = OrderedDict()

    async def find(self, table_id: str) -> Table:
        table = await self.database.read(load, table_id, self._kept.get(table_id))
        if table is None:
            raise not_on_server(table_id)
        return self._keep(table)

    async def unfinished(self, player: str) -> list[Table]:
        table_ids = await self.database.read(store.unfinished_of, player, MOST_LISTED)
        return [await self.find(table_id) for table_id in table_ids]

    async def ended_without(self, player: str) -> list[Table]:
        table_ids = await self.database.read(store.ended_without, player, MOST_LISTED)
        return [await self.find(table_id) for table_id in table_ids]

    async def played_before(self, table_id: str) -> str | None:
        return await self.database.read(store.played_before, table_id)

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
        return settle(before, table, self.now(), self.chance)

    def _keep(self, table: Table) -> Table:
        self._kept[table.id] = table
        self._kept.move_to_end(table.id)
        if len(self._kept) > TABLES_KEPT:
            self._kept.popitem(last=False)
        return table


def _foresee(step: Step, kept: Table) -> Table | None:
    """The step on a copy that may be stale. Only a write checks that, so no other answer stands."""
    try:
        after = step(kept)
    except Refusal:
        return None
    return None if after is kept else after
