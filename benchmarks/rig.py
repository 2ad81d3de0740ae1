"""What the server benchmarks share: a warm server on a real disk, an event loop, and figures."""

import gc
import tempfile
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
import uvloop

from benchmarks.crowd import Result
from tests.servers import TulipServer, wait_until
from tulip_table.live.warm_up import WarmUp
from tulip_table.web.server import allow_many_sockets


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """The usual temporary folder may be in memory, where a sync costs nothing."""
    with tempfile.TemporaryDirectory(prefix="tulip-benchmark-", dir="/var/tmp") as folder:
        yield Path(folder)


def fill_the_cache() -> None:
    warm_up = WarmUp()
    warm_up.start()
    warm_up.wait()


@contextmanager
def warm_server(*arguments: str, folder: Path | None = None) -> Iterator[TulipServer]:
    """`tulip serve`, once it has loaded its engines and gone quiet."""
    fill_the_cache()
    with folder_on_disk() as empty, TulipServer(folder or empty, *arguments) as server:
        process = psutil.Process(server.process.pid)
        wait_until(lambda: all(_quiet(process) for _ in range(3)), "the server to warm up", 600)
        yield server


def _quiet(process: psutil.Process) -> bool:
    return process.cpu_percent(0.3) < 8 and not process.children()


def cpu_seconds(*pids: int) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def run(job: Coroutine[Any, Any, Result]) -> Result:
    allow_many_sockets()
    # A pause of the players' own process would be counted against the server.
    gc.disable()
    try:
        return uvloop.run(job)
    finally:
        gc.enable()


def milliseconds(seconds: Sequence[float], share: float) -> float:
    """The time within which this share of them falls."""
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))]


def heading(*titles: str) -> None:
    row(*titles)
    print(f"|---|{'--:|' * (len(titles) - 1)}")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
