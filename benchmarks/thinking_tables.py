"""Time from a move to the other player's screen: on an idle server, and with 20 Hard tables thinking."""

import asyncio
import time
from random import Random
from typing import NoReturn

from benchmarks.crowd import Caller, Friends, Screen, Timings
from benchmarks.rig import cpu_seconds, heading, milliseconds, row, run, warm_server

HARD_TABLES = 20
MOVES = 1000
PAUSE_SECONDS = 0.02
HARD = {"bot": "hard"}
LOADS = {
    "Idle": None,
    "20 card tables, 3 Hards each": {"game": "market", "seats": [{"name": "Ada"}, HARD, HARD, HARD]},
    "20 Tuck matches on 12 tulips, 3 Hards each": {
        "game": "tuck",
        "options": {"match": True, "tulips": 12},
        "seats": [{"name": "Ada"}, HARD, HARD, HARD],
    },
}


async def keep_hard_thinking(url: str, kind: object, rng: Random) -> NoReturn:
    """A person who answers at once, and starts again when the game ends."""
    caller = Caller(url)
    while True:
        path = f"/api/tables/{(await caller.ask('POST', '/api/tables', kind))['id']}"
        screen = Screen(await caller.open_socket(f"{path}/live?since=0"))
        table = await screen.at(0)
        while not table["state"]["over"]:
            if legal := table["state"]["legal"]:
                await caller.ask(
                    "POST", f"{path}/moves", {"move": rng.choice(legal), "version": table["version"]}
                )
            table = await screen.at(table["version"] + 1)
        await screen.socket.close()


async def times_to_the_screen(url: str) -> list[float]:
    timings, rng = Timings(), Random(0)
    while len(timings.shown) < MOVES:
        friends = await Friends.sit(url)
        while len(timings.shown) < MOVES and await friends.move(rng, timings):
            await asyncio.sleep(PAUSE_SECONDS)
        await friends.leave()
    return timings.shown


async def measure(url: str, kind: object) -> list[float]:
    async with asyncio.TaskGroup() as group:
        seeds = range(HARD_TABLES if kind else 0)
        load = [group.create_task(keep_hard_thinking(url, kind, Random(seed))) for seed in seeds]
        times = await times_to_the_screen(url)
        for task in load:
            task.cancel()
    return times


def main() -> None:
    heading("Meanwhile", "Median, ms", "99th percentile, ms", "Slowest, ms", "Cores that the server used")
    for name, kind in LOADS.items():
        with warm_server() as server:
            began, used = time.perf_counter(), cpu_seconds(server.process.pid)
            times = run(measure(server.url, kind))
            cores = (cpu_seconds(server.process.pid) - used) / (time.perf_counter() - began)
        row(name, *(f"{milliseconds(times, share):.1f}" for share in (0.5, 0.99, 1)), f"{cores:.2f}")


if __name__ == "__main__":
    main()
