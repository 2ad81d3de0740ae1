"""The chores that every server does now and then. They are safe to do twice."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from tulip_table.accounts.sessions import DAY, IDLE_SECONDS, LIFE_SECONDS, TRUST_SECONDS, Sessions
from tulip_table.store import leftovers
from tulip_table.store.database import Database, StoreUnavailable

UNPLAYED_SECONDS = 7 * DAY
SWEEP_SECONDS = 10 * 60

logger = logging.getLogger(__name__)


def sweep(connection: Connection, now: float) -> None:
    leftovers.drop_expired(connection, now, now - IDLE_SECONDS, now - LIFE_SECONDS)
    leftovers.drop_attempts(connection, now - DAY)
    leftovers.drop_unplayed(connection, now - UNPLAYED_SECONDS)


@asynccontextmanager
async def housekeeping(database: Database, sessions: Sessions) -> AsyncIterator[None]:
    chores = [
        asyncio.create_task(_every(TRUST_SECONDS, sessions.recheck)),
        asyncio.create_task(_every(SWEEP_SECONDS, lambda: database.write_long(sweep, time.time()))),
    ]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except StoreUnavailable:
            continue  # Requests report an outage, and the chore can wait for its next turn.
        except Exception:
            logger.exception("Housekeeping failed")
