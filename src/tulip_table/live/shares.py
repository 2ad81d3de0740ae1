"""Fair shares of a server's slow work: people's tables first, then by address, and by player within one."""

import asyncio
import os
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import ContextVar
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from tulip_table.tables.refusals import TooMany
from tulip_table.words import Message

Answer = TypeVar("Answer")

FEWEST_PLACES = 4
# Much of the work holds the interpreter's lock, so more threads would only crowd out the event loop.
MOST_PLACES = 8
SWITCH_SECONDS = 0.0001
"""For `sys.setswitchinterval`. A move lets go of the interpreter dozens of times, and by default a busy
thread would keep it for 5 ms each time."""


class Asker(NamedTuple):
    """Whose share some work comes out of. Those who send no cookie are one player, named by their address."""

    player: str
    address: str

    @property
    def has_cookie(self) -> bool:
        return self.player != self.address


_THE_SERVER = Asker("", "")
asker: ContextVar[Asker] = ContextVar("asker", default=_THE_SERVER)
"""Set for each request, and inherited by the tasks that it sets off."""


class Rank(IntEnum):
    TABLE = 0
    """A person's game cannot go on without it."""
    ASKED = 1
    """Someone is waiting for the answer."""
    SPARE = 2


class _Line(NamedTuple):
    rank: Rank
    player: str
    address: str


class Shares:
    """So many turns run at once. None is cut short, so the last place is kept from whoever could fill all."""

    def __init__(self, places: int | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._places = places or max(FEWEST_PLACES, min(MOST_PLACES, os.cpu_count() or 1))
        self._clock = clock
        self._threads = ThreadPoolExecutor(self._places, "turn")
        self._lines: dict[_Line, deque[asyncio.Future[None]]] = {}
        self._taken: Counter[Hashable] = Counter()
        # When each player and address is next due. It orders those who wait, and never makes anyone wait.
        self._players: dict[str, float] = {}
        self._addresses: dict[str, float] = {}
        # The tasks whose turn it is, each with what it last gave to a thread.
        self._holders: dict[object, asyncio.Future[Any] | None] = {}

    def check_line(self, most: int) -> None:
        """Raises TooMany if the asker is already waiting for so many answers."""
        if len(self._lines.get(_Line(Rank.ASKED, *asker.get()), ())) >= most:
            raise TooMany(Message("You have asked for too much at once; try again in a moment."))

    @asynccontextmanager
    async def turn(self, rank: Rank, whose: Asker | None = None) -> AsyncIterator[None]:
        """Wait for a turn, unless this task has one. Inside it, never wait for a visitor to send or read."""
        task = asyncio.current_task()
        if task in self._holders:
            yield
            return
        line = _Line(rank, *(whose or asker.get()))
        await self._wait_in(line)
        self._holders[task], began = None, self._clock()
        try:
            yield
        finally:
            # A thread cannot be stopped, so hanging up must not free its place.
            if (job := self._holders.pop(task)) and not job.done():
                job.add_done_callback(lambda _: self._end_turn(line, began))
            else:
                self._end_turn(line, began)

    async def run(self, work: Callable[[], Answer], rank: Rank = Rank.ASKED) -> Answer:
        """Do some work in a thread, in a turn."""
        async with self.turn(rank):
            job = asyncio.wrap_future(self._threads.submit(work))
            self._holders[asyncio.current_task()] = job
            return await asyncio.shield(job)

    def tidy(self) -> None:
        """Forget those who are waiting for nothing and owe nothing."""
        now = self._clock()
        players, addresses = {line.player for line in self._lines}, {line.address for line in self._lines}
        self._players = {each: at for each, at in self._players.items() if at > now or each in players}
        self._addresses = {each: at for each, at in self._addresses.items() if at > now or each in addresses}

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _wait_in(self, line: _Line) -> None:
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._players.setdefault(line.player, self._clock())
        self._addresses.setdefault(line.address, self._clock())
        self._lines.setdefault(line, deque()).append(called)
        if self._has_room(line):
            self._call_next()
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._end_turn(line, self._clock())
            raise

    def _end_turn(self, line: _Line, began: float) -> None:
        """Whoever took a second stands back while each of the others could have one."""
        now = self._clock()
        players = {each.player for each in self._lines} - {line.player}
        addresses = {each.address for each in self._lines} - {line.address}
        self._players[line.player] = now + (now - began) * len(players)
        self._addresses[line.address] = now + (now - began) * len(addresses)
        self._taken -= Counter(self._limits(line).keys())
        self._call_next()

    def _call_next(self) -> None:
        while line := next(filter(self._has_room, sorted(self._lines, key=self._standing)), None):
            called = self._lines[line].popleft()
            if not self._lines[line]:
                del self._lines[line]
            if not called.cancelled():
                self._taken.update(self._limits(line).keys())
                called.set_result(None)

    def _standing(self, line: _Line) -> tuple[Rank, float, float]:
        return line.rank, self._addresses[line.address], self._players[line.player]

    def _has_room(self, line: _Line) -> bool:
        return all(self._taken[group] < most for group, most in self._limits(line).items())

    def _limits(self, line: _Line) -> dict[Hashable, int]:
        """The groups that a turn counts in, with the most places that each may hold."""
        places = self._places
        if line.rank == Rank.SPARE:
            return {"all": places, "off table": places - 1, "spare": 1}
        limits: dict[Hashable, int] = {"all": places}
        limits |= {("address", line.address): places - 1, ("player", line.player): 1}
        if line.rank == Rank.ASKED:
            limits |= {"off table": places - 1, ("off table", line.address): places - 2}
        return limits
