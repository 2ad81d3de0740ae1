"""Memory of one server that holds 5,000 open sockets, two to a card table: at rest, and as they play."""

import asyncio
from random import Random

import psutil

from benchmarks.crowd import Friends, Timings, a_few_at_a_time
from benchmarks.rig import heading, row, run, warm_server

SOCKETS = 5000
MOVES_A_TABLE = 10
QUIET_SECONDS = 30
"""Long enough for the pings and the presence reports to have gone round."""


def hang_up(table: Friends) -> Friends:
    """Close the players' HTTP connections, and leave their sockets open."""
    for caller in table.callers:
        caller.hang_up()
    return table


async def sit(url: str) -> Friends:
    return hang_up(await Friends.sit(url, game={"game": "market"}))


async def play(table: Friends, rng: Random, stay_connected: bool) -> None:
    for _ in range(MOVES_A_TABLE):
        await table.move(rng, Timings())
    if not stay_connected:
        hang_up(table)


async def measure(url: str, server: psutil.Process) -> None:
    def report(stage: str) -> None:
        row(stage, f"{server.memory_info().rss / 1e6:.0f}")

    report("Engines loaded, nobody there")
    tables, rng = await a_few_at_a_time(sit(url) for _ in range(SOCKETS // 2)), Random(0)
    cores = await asyncio.to_thread(server.cpu_percent, QUIET_SECONDS) / 100
    report(f"{SOCKETS:,} sockets at rest, which takes {cores:.2f} of a core")
    await a_few_at_a_time(play(table, rng, stay_connected=False) for table in tables)
    report(f"After {MOVES_A_TABLE} moves at every table")
    await a_few_at_a_time(play(table, rng, stay_connected=True) for table in tables)
    report(f"After {MOVES_A_TABLE} more, with an HTTP connection kept open beside each socket")
    still_open = sum(screen.socket.close_code is None for table in tables for screen in table.screens)
    assert still_open == SOCKETS, f"only {still_open} sockets stayed open"
    await a_few_at_a_time(table.leave() for table in tables)


def main() -> None:
    heading("One server", "Resident memory, MB")
    with warm_server() as server:
        run(measure(server.url, psutil.Process(server.process.pid)))


if __name__ == "__main__":
    main()
