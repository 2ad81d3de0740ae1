"""Moves a second at 200 live tables on one PostgreSQL, with one server and with two."""

from contextlib import ExitStack
from functools import partial
from itertools import cycle

import psutil

from benchmarks.crowd import Friends, a_few_at_a_time, play_out
from benchmarks.rig import cpu_seconds, heading, milliseconds, row, run, warm_server
from tests.servers import Postgres

TABLES = 200
# For each table in turn, the servers that its two players are on.
LAYOUTS = {
    "One server": [(0, 0)],
    "Two servers, a table's players on the same one": [(0, 0), (1, 1)],
    "Two servers, a player on each": [(0, 1), (1, 0)],
}


def database_seconds(cluster: Postgres) -> float:
    """Processor time of the cluster's processes, with those that have ended."""
    first = psutil.Process(int((cluster.folder / "cluster/postmaster.pid").read_text().split()[0]))
    return sum(first.cpu_times()[:4]) + cpu_seconds(*(child.pid for child in first.children()))


async def measure(name: str, pairs: list[list[str]], pids: list[int], cluster: Postgres) -> None:
    sit = (partial(Friends.sit, *pair) for pair in cycle(pairs))
    await play_out(await a_few_at_a_time(next(sit)() for _ in range(10)))
    tables = await a_few_at_a_time(next(sit)() for _ in range(TABLES))
    before = cpu_seconds(*pids), database_seconds(cluster)
    timings, seconds = await play_out(tables)
    after, moves = (cpu_seconds(*pids), database_seconds(cluster)), len(timings.shown)
    used = (f"{1000 * (end - start) / moves:.2f}" for start, end in zip(before, after, strict=True))
    row(name, f"{moves / seconds:,.0f}", f"{milliseconds(timings.shown, 0.99):.0f}", *used)


def main() -> None:
    heading(
        "PostgreSQL",
        "Moves a second",
        "To the other screen, 99th percentile, ms",
        "Servers' processor time a move, ms",
        "PostgreSQL's, ms",
    )
    with Postgres(durable=True) as cluster:
        for name, layout in LAYOUTS.items():
            with ExitStack() as stack:
                url, count = cluster.new_database(), 1 + max(map(max, layout))
                servers = [stack.enter_context(warm_server("--database", url)) for _ in range(count)]
                pairs = [[servers[index].url for index in pair] for pair in layout]
                run(measure(name, pairs, [server.process.pid for server in servers], cluster))


if __name__ == "__main__":
    main()
