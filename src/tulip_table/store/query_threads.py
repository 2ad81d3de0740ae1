"""Threads for queries. The standard pool's are joined at exit, so a hung database would prevent a stop."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from tulip_table.store.backends.protocol import Result

STOP_SECONDS = 2


class QueryThreads:
    def __init__(self, count: int) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._threads = [threading.Thread(target=self._work, name="query", daemon=True) for _ in range(count)]
        for thread in self._threads:
            thread.start()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        """A job that is cancelled while it waits is never run."""
        answer: Future[Result] = Future()
        self._jobs.put((job, answer))
        return answer

    def stop(self) -> None:
        """Give the jobs a moment to finish, and abandon any that are stuck."""
        for _ in self._threads:
            self._jobs.put(None)
        deadline = time.monotonic() + STOP_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _work(self) -> None:
        while work := self._jobs.get():
            _run(*work)


def _run(job: Callable[[], Result], answer: Future[Result]) -> None:
    if answer.set_running_or_notify_cancel():
        try:
            answer.set_result(job())
        except BaseException as error:
            answer.set_exception(error)
