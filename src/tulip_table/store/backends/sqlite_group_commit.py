"""Many writes to SQLite for the price of one sync.

Writes that arrive during a commit wait, and then share the next one. Their statements run on the event
loop, and only the commit runs in a thread: a statement takes microseconds, whereas a thread would have to
win the interpreter back from the busy loop after each of them.

A long write takes its turn between two groups. Before 3.51.3, SQLite can corrupt a database if one connection
commits while another begins a checkpoint, as a commit may: https://sqlite.org/wal.html#walresetbug
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from tulip_table.store.backends.protocol import Result
from tulip_table.store.backends.sqlite import OUTAGES, SqliteFile, driver_of, outages_reported
from tulip_table.store.backends.sqlite_files import LOCK_WAIT_SECONDS, code_of

# Bounds how long one group keeps the event loop to itself.
LARGEST_GROUP = 128


@dataclass(slots=True)
class Write:
    query: Callable[[Connection], Any]
    answer: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class GroupCommit:
    def __init__(self, file: SqliteFile) -> None:
        self.loop = asyncio.get_running_loop()
        self._file = file
        self._connection = file.engine.connect()
        self._driver = driver_of(self._connection)
        self._connection.detach()
        # The loop must never sleep inside SQLite: _begin does the waiting.
        self._driver.execute("PRAGMA busy_timeout = 0")
        self._driver.execute("PRAGMA cache_size = -16000")
        self._syncer = ThreadPoolExecutor(1, "commit")
        self._waiting: list[Write] = []
        self._working: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        # Long writes queue here first, so that a group never waits for more than one of them.
        self._long_turn = asyncio.Lock()

    def submit(self, query: Callable[[Connection], Result]) -> asyncio.Future[Result]:
        """The query's result once it is on disk. It is carried out even if the caller stops waiting."""
        write = Write(query, self.loop.create_future())
        self._waiting.append(write)
        if self._working is None:
            self._working = self.loop.create_task(self._work())
        return write.answer

    async def run_alone(self, job: Callable[[], Result]) -> Result:
        """Run a transaction in a thread, while nothing else writes. Once begun, it is carried out."""
        async with self._long_turn:
            await self._turn.acquire()
            running = self.loop.run_in_executor(self._syncer, job)
            running.add_done_callback(lambda _: self._turn.release())
            return await asyncio.shield(running)

    async def stop(self) -> None:
        if self._working is not None:
            await self._working
        async with self._long_turn, self._turn:
            self._syncer.shutdown()
        self._connection.close()

    async def _work(self) -> None:
        while self._waiting:
            async with self._turn:
                group = self._waiting[:LARGEST_GROUP]
                del self._waiting[:LARGEST_GROUP]
                await self._store_or_fail(group)
            for write in group:
                _answer(write)
        self._working = None

    async def _store_or_fail(self, group: list[Write]) -> None:
        try:
            with outages_reported():
                await self._store(group)
        except Exception as error:
            with suppress(Exception):
                self._connection.rollback()
            with suppress(sqlite3.Error):
                self._driver.rollback()
            for write in group:
                write.error = error

    async def _store(self, group: list[Write]) -> None:
        await self._begin()
        for write in group:
            self._run(write)
        await self.loop.run_in_executor(self._syncer, self._commit)

    async def _begin(self) -> None:
        """Take the write lock, which another connection, such as a host's command, may hold for a while."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                self._driver.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.002)
            else:
                self._connection.begin()
                return

    def _run(self, write: Write) -> None:
        self._driver.execute("SAVEPOINT one_write")
        try:
            write.result = write.query(self._connection)
        except Exception as error:
            # After a fault of the disk, SQLite may have dropped the whole transaction.
            if code_of(error) in OUTAGES or not self._driver.in_transaction:
                raise
            write.error = error
            self._driver.execute("ROLLBACK TO one_write")
        self._driver.execute("RELEASE one_write")

    def _commit(self) -> None:
        self._file.require_file()
        self._connection.commit()


def _answer(write: Write) -> None:
    if write.answer.cancelled():
        return
    if write.error is None:
        write.answer.set_result(write.result)
    else:
        write.answer.set_exception(write.error)
