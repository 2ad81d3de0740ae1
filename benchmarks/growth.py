"""Time of a move as the database grows tenfold, and as a game's log does."""

from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from benchmarks.crowd import Friends, Timings
from benchmarks.rig import heading, milliseconds, row, run, warm_server
from tests.ended import ended_table, played, played_out, store_ended
from tulip_table.games.market.options import CARDS, COLOURS
from tulip_table.store.database import open_database

STORED_GAMES = (1000, 10_000, 100_000)
BATCH = 500
PLAYERS = 1000
ROUNDS = 15
MOVES = 200

# No black tulip and no Variation, and too few tulips for four crashes: only the pile can end this game.
ENDLESS_DECK = dict.fromkeys(CARDS, 0) | dict.fromkeys(COLOURS, 4) | {"exchange": 238, "draw": 238}
LONG_GAMES = 4
LOG_LENGTHS = (100, 1000)
NEARBY = 25


async def usual_moves(url: str) -> list[float]:
    timings, rng = Timings(), Random(0)
    while len(timings.acknowledged) < MOVES:
        friends = await Friends.sit(url)
        while await friends.move(rng, timings):
            pass
        await friends.leave()
    return timings.acknowledged


def store_games(folder: Path, count: int) -> None:
    plays = [played_out(played(["Ada", "medium"]), seed) for seed in range(50)]
    with closing(open_database(folder=folder)) as database:
        for first in range(0, count, BATCH):
            numbers = range(first, first + BATCH)
            tables = [ended_table(plays[n % len(plays)], f"player-{n % PLAYERS}") for n in numbers]
            database.write_now(store_ended, *tables)


def report_stored_games() -> None:
    """The servers take turns, so that a slow spell of the machine falls on all alike."""
    times: dict[int, list[float]] = {count: [] for count in STORED_GAMES}
    with ExitStack() as stack:
        servers = {count: stack.enter_context(warm_server()) for count in STORED_GAMES}
        for count, server in servers.items():
            store_games(server.folder, count)
        for _ in range(ROUNDS):
            for count, server in servers.items():
                times[count] += run(usual_moves(server.url))
    heading("Stored games", "Median, ms", "99th percentile, ms")
    for count, seconds in times.items():
        row(f"{count:,}", f"{milliseconds(seconds, 0.5):.2f}", f"{milliseconds(seconds, 0.99):.2f}")


async def moves_of_long_games(url: str, since: bool) -> dict[int, list[float]]:
    """The times of the moves made when the log was near each length."""
    near: dict[int, list[float]] = {length: [] for length in LOG_LENGTHS}
    for seed in range(LONG_GAMES):
        friends = await Friends.sit(
            url, game={"game": "market", "options": {"deck": ENDLESS_DECK}}, since=since
        )
        timings, rng = Timings(), Random(seed)
        while await friends.move(rng, timings):
            entries = len(friends.screens[0].table["state"]["log"])
            for length, times in near.items():
                if abs(entries - length) <= NEARBY:
                    times.append(timings.acknowledged[-1])
        await friends.leave()
    return near


def report_long_logs() -> None:
    heading(
        "A card game of 500 cards", *(f"Median at {length:,} entries, ms" for length in LOG_LENGTHS), "Ratio"
    )
    with warm_server() as server:
        for name, since in [("Asking for what is new, as the pages do", True), ("Without `since`", False)]:
            short, long = (
                milliseconds(times, 0.5) for times in run(moves_of_long_games(server.url, since)).values()
            )
            row(name, f"{short:.2f}", f"{long:.2f}", f"{long / short:.1f}")


def main() -> None:
    report_stored_games()
    print()
    report_long_logs()


if __name__ == "__main__":
    main()
