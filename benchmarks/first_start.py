"""Peak memory of a first start on one core: compiling, building the tables and playing Hard, all at once."""

import os
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import httpx
import psutil

from benchmarks.rig import folder_on_disk, heading, row
from tests.servers import TulipServer

PERSON, HARD = {"name": "Ada"}, {"bot": "hard"}
TABLES = [
    {"game": "tuck", "options": {"match": True}, "seats": [PERSON, HARD, HARD]},
    {"game": "market", "seats": [PERSON, HARD]},
    {"game": "tuck", "options": {"match": True, "tulips": 12}, "seats": [PERSON, HARD, HARD, HARD]},
]
MATCH_TABLES = 6
PATIENCE_SECONDS = 3600


class Player:
    """Plays one kind of table over and over, a step at a time."""

    def __init__(self, client: httpx.Client, kind: dict[str, object]) -> None:
        self.client, self.kind = client, kind
        self.path = self.new_table()

    def new_table(self) -> str:
        return (
            f"/api/tables/{self.client.post('/api/tables', json=self.kind).raise_for_status().json()['id']}"
        )

    def step(self) -> None:
        table = self.client.get(self.path).raise_for_status().json()
        if table["state"]["over"]:
            self.path = self.new_table()
        elif legal := table["state"]["legal"]:
            move = {"move": legal[0], "version": table["version"]}
            self.client.post(f"{self.path}/moves", json=move).raise_for_status()


def megabytes(server: psutil.Process) -> tuple[float, float]:
    """Of the server and its subprocesses: with the pages that they share counted once, and in each."""
    shared_once = resident = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            shared_once += getattr(memory, "pss", memory.rss)
            resident += memory.rss
    return shared_once / 2**20, resident / 2**20


def watch(server: TulipServer, cache: Path) -> list[tuple[float, float]]:
    """Samples of memory, until the last table is built and the server has had time to load it."""
    process, samples = psutil.Process(server.process.pid), []
    deadline = time.monotonic() + PATIENCE_SECONDS
    with httpx.Client(base_url=server.url, timeout=60) as client:
        for player in cycle([Player(client, kind) for kind in TABLES]):
            player.step()
            samples.append(megabytes(process))
            if len(list(cache.glob("tuck.match-*"))) >= MATCH_TABLES:
                deadline = min(deadline, time.monotonic() + 10)
            if time.monotonic() > deadline:
                break
            time.sleep(0.1)
    if len(list(cache.glob("tuck.match-*"))) < MATCH_TABLES:
        raise TimeoutError(f"The tables were not built. The server said:\n{server.output}")
    return samples


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with folder_on_disk() as folder:
        cache = folder / "cache"
        with TulipServer(folder / "games", env={"TULIP_CACHE": str(cache)}) as server:
            samples = watch(server, cache)
            compiling = sum(psutil.Process(server.process.pid).cpu_times()[2:4])
        cached = sum(path.stat().st_size for path in cache.iterdir()) / 1e6
    heading("First start on one core", "Measured")
    row("Peak memory, shared pages counted once (PSS), MiB", f"{max(once for once, _ in samples):.0f}")
    row(
        "Peak memory, shared pages counted in each process (RSS), MiB",
        f"{max(each for _, each in samples):.0f}",
    )
    row("Memory afterwards (RSS), MiB", f"{samples[-1][1]:.0f}")
    row("Processor time to compile and build, s", f"{compiling:.0f}")
    row("Cache folder, MB", f"{cached:.0f}")


if __name__ == "__main__":
    main()
