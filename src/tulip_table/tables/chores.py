"""Background tasks that outlive a fault, and stop with the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from tulip_table.store.database import StoreUnavailable
from tulip_table.tables.refusals import NoSuchTable

log = logging.getLogger(__name__)

Chore = Callable[[], Awaitable[object]]


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def once(self, chore: Chore) -> None:
        self._hold(asyncio.create_task(_attempt(chore)))

    def every(self, seconds: float, chore: Chore) -> None:
        async def repeat() -> None:
            while True:
                await _attempt(chore)
                await asyncio.sleep(seconds)

        self._hold(asyncio.create_task(repeat()))

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _hold(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _attempt(chore: Chore) -> None:
    """What a chore leaves undone is still due in the database, so a later round finds it."""
    try:
        await chore()
    except (StoreUnavailable, NoSuchTable) as error:
        log.debug("A background task was put off: %s", error)
    except Exception:
        log.exception("A background task failed.")
