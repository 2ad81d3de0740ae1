"""The open database. It runs each query, a plain function `query(connection, *args)`, in a transaction."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from tulip_table.store.backends.location import locate
from tulip_table.store.backends.postgres import CONNECTIONS
from tulip_table.store.backends.protocol import Backend, Result
from tulip_table.store.backends.sqlite import SqliteFile
from tulip_table.store.backends.sqlite_files import cause_of
from tulip_table.store.backends.sqlite_group_commit import GroupCommit
from tulip_table.store.errors import OUT_OF_REACH, StoreError, StoreUnavailable
from tulip_table.store.migrate import migrate
from tulip_table.store.notices import Notices
from tulip_table.store.query_threads import QueryThreads
from tulip_table.store.schema.instance import instance

if TYPE_CHECKING:
    from tulip_table.store.backends.postgres_relay import Relay

__all__ = ["Database", "StoreError", "StoreUnavailable", "open_backend", "open_database"]

# A database can hang with its connections open, and nothing below would ever notice.
ANSWER_SECONDS = 20

Arguments = ParamSpec("Arguments")
Query = Callable[Concatenate[Connection, Arguments], Result]


class Database:
    """A query may be run again after a lost connection or a deadlock, so it must have no other effect."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.instance_id = self.read_now(instance_id_of)
        self.notices = Notices()
        # Threads of its own, so that queries never queue behind searches or password hashes.
        self._threads = QueryThreads(CONNECTIONS)
        self._group_commit: GroupCommit | None = None
        self._relay: Relay | None = None

    def read_now(
        self, query: Query[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return self.backend.transact(lambda connection: query(connection, *args, **kwargs), write=False)

    def write_now(
        self, query: Query[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return self.backend.transact(lambda connection: query(connection, *args, **kwargs), write=True)

    async def read(
        self, query: Query[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Run a query on one consistent snapshot."""
        return await self._in_thread(lambda: self.read_now(query, *args, **kwargs))

    async def write(
        self, query: Query[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Run a short query, all or nothing. It is on disk when this returns."""
        if group_commit := self._own_group_commit():
            return await group_commit.submit(lambda connection: query(connection, *args, **kwargs))
        return await self.write_long(query, *args, **kwargs)

    async def write_long(
        self, query: Query[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The same for a query of many milliseconds, which `write` might run on the event loop."""
        job = partial(self.write_now, query, *args, **kwargs)
        if group_commit := self._own_group_commit():
            return await _in_time(group_commit.run_alone(job))
        return await self._in_thread(job)

    async def start(self) -> None:
        """Begin to serve the running event loop: group its commits, or relay its notices."""
        if isinstance(self.backend, SqliteFile):
            self._group_commit = GroupCommit(self.backend)
        else:
            from tulip_table.store.backends.postgres_relay import (
                Relay,  # It needs psycopg, which is an extra.
            )

            self._relay = Relay(self.backend.engine, self.notices)
            await self._relay.start()

    async def stop(self) -> None:
        """Finish the writes and notices that are waiting."""
        workers = (self._group_commit, self._relay)
        self._group_commit = self._relay = None
        for worker in workers:
            if worker is not None:
                await worker.stop()

    def close(self) -> None:
        self._threads.stop()
        self.backend.engine.dispose()

    def _own_group_commit(self) -> GroupCommit | None:
        group_commit = self._group_commit
        return group_commit if group_commit and group_commit.loop is asyncio.get_running_loop() else None

    async def _in_thread(self, job: Callable[[], Result]) -> Result:
        return await _in_time(asyncio.wrap_future(self._threads.submit(job)))


async def _in_time(answer: Awaitable[Result]) -> Result:
    """A write that is given up on may yet be made, like one whose commit got no answer."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await answer
    except TimeoutError as error:
        raise StoreUnavailable(OUT_OF_REACH) from error


def instance_id_of(connection: Connection) -> str:
    return str(connection.execute(select(instance.c.id)).scalar_one())


def open_database(url: str | None = None, folder: Path | None = None) -> Database:
    """Check, back up and migrate the database at the URL, or else in the data folder. Raises StoreError."""
    return open_backend(locate(url, folder))


def open_backend(backend: Backend) -> Database:
    try:
        return _open(backend)
    except BaseException:
        backend.engine.dispose()
        raise


def _open(backend: Backend) -> Database:
    migrate(backend, backend.check())
    try:
        if isinstance(backend, SqliteFile):
            backend.use_write_ahead_log()
        return Database(backend)
    except (StoreUnavailable, SQLAlchemyError, sqlite3.Error) as error:
        cause = cause_of(error.__cause__ or error)
        raise StoreError(f"Cannot open the database {backend.name}: {cause}.") from error
