"""Each server works through the shared queue of reviews, one at a time."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy import Connection

from tulip_table.live.reviews import grading
from tulip_table.live.reviews.process import ReviewJson, ReviewProcess
from tulip_table.live.warm_up import WarmUp
from tulip_table.store.database import Database, StoreUnavailable
from tulip_table.store.queries.results import imports, reviews
from tulip_table.store.queries.results.replays import find_replay
from tulip_table.store.queries.results.reviews import Job
from tulip_table.tables.refusals import Refusal

log = logging.getLogger(__name__)

REPORT_SECONDS = 0.5
# A job whose server has been silent this long is taken over by another.
LEASE_SECONDS = 20
LOOK_SECONDS = 5
PATIENCE_SECONDS = 900
ATTEMPTS = 3
SWEEP_SECONDS = 600
KEPT_DAYS = 7


class ReviewWorker:
    def __init__(self, database: Database, warm_up: WarmUp) -> None:
        self._database = database
        self._warm_up = warm_up
        self._process = ReviewProcess()
        self._woken = asyncio.Event()
        self._progress = 0.0
        self._job: Job | None = None
        self._task: asyncio.Task[None] | None = None
        self._swept_at = time.monotonic() - SWEEP_SECONDS + 60

    def start(self) -> None:
        self._task = asyncio.create_task(self._work())

    def wake(self) -> None:
        self._woken.set()

    async def stop(self) -> None:
        """A job under way goes back to the queue, for another server or the next start."""
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._process.stop()
        if self._job is not None:
            with suppress(StoreUnavailable):
                await self._database.write(reviews.release, self._job)

    async def _work(self) -> None:
        while True:
            try:
                await self._rest()
                while await self._do_next():
                    pass
                await self._sweep()
            except StoreUnavailable:
                log.debug("Reviews wait for the database.")
            except Exception:
                log.exception("The queue of reviews failed.")

    async def _rest(self) -> None:
        try:
            async with asyncio.timeout(LOOK_SECONDS):
                await self._woken.wait()
        except TimeoutError:
            await asyncio.to_thread(self._process.stop)  # An idle process would only hold memory.
        self._woken.clear()

    async def _do_next(self) -> bool:
        """Says whether there was a job."""
        games = [
            game
            for game in await self._database.read(reviews.waiting, time.time())
            if self._warm_up.ready(game)
        ]
        if not games:
            return False
        job = self._job = await self._database.write(
            reviews.claim, games, time.time(), time.time() + LEASE_SECONDS
        )
        if job is not None:
            await self._do(job)
        self._job = None
        return job is not None

    async def _do(self, job: Job) -> None:
        try:
            review = await self._review(job) if job.attempts <= ATTEMPTS else None
        except Refusal:  # The game was deleted while it waited.
            review = None
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("The review of %s failed.", job.id)
            await asyncio.to_thread(self._process.stop)
            await self._database.write(reviews.hold, job, 0, 0)
            return
        await self._database.write(grading.conclude, job, review, time.time())

    async def _review(self, job: Job) -> ReviewJson:
        play = (await self._database.read(find_replay, job.id)).play
        self._progress = 0.0
        self._process.start()
        answer = asyncio.ensure_future(asyncio.to_thread(self._process.review, play, self._note))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (await asyncio.wait([answer], timeout=REPORT_SECONDS))[0]:
                    with suppress(StoreUnavailable):
                        await self._database.write(
                            reviews.hold, job, time.time() + LEASE_SECONDS, self._progress
                        )
        finally:
            answer.cancel()
        return answer.result()

    def _note(self, progress: float) -> None:
        self._progress = progress

    async def _sweep(self) -> None:
        if time.monotonic() - self._swept_at > SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            await self._database.write_long(sweep, time.time())


def sweep(connection: Connection, now: float) -> None:
    """Drop old imports, and old reviews, which are worked out again if they are wanted."""
    moment = now - KEPT_DAYS * 24 * 3600
    imports.drop_imports_before(connection, moment)
    reviews.drop_reviews_before(connection, moment)
