"""Acknowledged moves a second at 200 live tables, beside boardgame.io with its on-disk store."""

import argparse
from collections.abc import Callable, Coroutine
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from benchmarks import boardgame_io
from benchmarks.crowd import Friends, LiveTable, a_few_at_a_time, play_out
from benchmarks.rig import cpu_seconds, heading, milliseconds, row, run, warm_server

TABLES = 200
OURS, WHOLE, PEER = "Tulip Table", "Tulip Table, without `since`", "boardgame.io"


class Figures(NamedTuple):
    moves_a_second: float
    median_ms: float
    p99_ms: float
    cpu_ms: float


async def measure(sit: Callable[[], Coroutine[Any, Any, LiveTable]], tables: int, *pids: int) -> Figures:
    """Whole matches at every table. A few are played first, for Node's compiler and Python's caches."""
    await play_out(await a_few_at_a_time(sit() for _ in range(10)))
    seated = await a_few_at_a_time(sit() for _ in range(tables))
    before = cpu_seconds(*pids)
    timings, seconds = await play_out(seated)
    times = timings.acknowledged
    cpu_ms = 1000 * (cpu_seconds(*pids) - before) / len(times)
    return Figures(len(times) / seconds, milliseconds(times, 0.5), milliseconds(times, 0.99), cpu_ms)


def print_figures(runs: dict[str, list[Figures]]) -> dict[str, Figures]:
    """Prints and returns the median of each figure over the runs."""
    heading("Server", "Moves a second", "Median, ms", "99th percentile, ms", "Processor time a move, ms")
    medians = {name: Figures(*map(median, zip(*figures, strict=True))) for name, figures in runs.items()}
    for name, (rate, middle, tail, cpu) in medians.items():
        row(name, f"{rate:,.0f}", f"{middle:.0f}", f"{tail:.0f}", f"{cpu:.2f}")
    return medians


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    runs: dict[str, list[Figures]] = {OURS: [], WHOLE: [], PEER: []}
    with boardgame_io.installed() as install:
        for _ in range(asked.runs):
            with warm_server() as server:
                for name in (OURS, WHOLE):
                    sit = partial(Friends.sit, server.url, since=name == OURS)
                    runs[name].append(run(measure(sit, asked.tables, server.process.pid)))
            with boardgame_io.running(install) as (url, pid):
                runs[PEER].append(run(measure(partial(boardgame_io.PeerTable.sit, url), asked.tables, pid)))
    medians = print_figures(runs)
    ours, peer = medians[OURS], medians[PEER]
    print(
        f"\nTulip Table makes {ours.moves_a_second / peer.moves_a_second:.1f} times the moves, "
        f"with {ours.p99_ms / peer.p99_ms:.2f} times the 99th percentile."
    )


if __name__ == "__main__":
    main()
