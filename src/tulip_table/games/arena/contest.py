"""Plays bots against each other, on every core. The same seed gives the same games on any number of cores."""

from __future__ import annotations

import multiprocessing
import os
import random
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from tulip_table.games import find_game
from tulip_table.games.arena.contestants import BadBot, Contestant, describe, load_contestant
from tulip_table.games.arena.performance import Performance, Sums
from tulip_table.games.engine import Progress
from tulip_table.games.play import Play, Seat, computer_move
from tulip_table.games.protocol import LEVELS, GameError, Level
from tulip_table.games.record import LONGEST_NAME, record_of
from tulip_table.words import quoted

BATCHES = 200
"""Enough for a smooth progress bar, and for the cores to finish together."""


@dataclass(frozen=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict, hash=False)

    def seating(self, number: int) -> list[int]:
        """Which bot takes each seat in a game. They all move one seat on from each game to the next."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def start(self, number: int) -> Play:
        bots = [self.bots[index] for index in self.seating(number)]
        levels: dict[str, Level] = {level: level for level in LEVELS}
        seats = [Seat(bot[-LONGEST_NAME:], levels.get(bot.lower())) for bot in bots]
        return Play.start(find_game(self.game), self.options, seats)


class BotFailed(GameError):
    """A bot raised, or made an illegal move. `record` is the game up to the move that it was asked for."""

    def __init__(self, message: str, record: dict[str, Any]) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return BotFailed, (str(self), self.record)


def cores() -> int:
    """Those that this process may use, which in a container can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_contest(
    contest: Contest, jobs: int | None = None, progress: Progress | None = None
) -> list[Performance]:
    """A performance for each bot, in the order given. Raises BadOptions, BadBot or BotFailed."""
    contest.start(0)
    _contestants.cache_clear()
    with redirect_stdout(sys.stderr):
        _contestants(contest)
    size = max(1, contest.games // BATCHES)
    batches = [range(first, min(first + size, contest.games)) for first in range(0, contest.games, size)]
    totals = [Sums()] * len(contest.bots)
    with _results(contest, batches, min(jobs or cores(), len(batches))) as results:
        for batch, by_bot in zip(batches, results, strict=True):
            totals = [total + sums for total, sums in zip(totals, by_bot, strict=True)]
            if progress:
                progress(batch.stop / contest.games)
    return [total.performance(bot) for bot, total in zip(contest.bots, totals, strict=True)]


@contextmanager
def _results(contest: Contest, batches: Sequence[range], jobs: int) -> Iterator[Iterator[list[Sums]]]:
    """Each batch's sums, in order, so that the failure reported is always the earliest."""
    if jobs == 1:
        yield map(partial(_play_batch, contest), batches)
        return
    others = set(multiprocessing.active_children())
    # Windows' pools hold 61 processes at most.
    pool = ProcessPoolExecutor(
        min(jobs, 61) if os.name == "nt" else jobs, multiprocessing.get_context("spawn"), _follow_parent
    )
    try:
        futures = [pool.submit(_play_batch, contest, batch) for batch in batches]
        yield (future.result() for future in futures)
    except BrokenProcessPool:
        raise BadBot(
            "a process that was playing the games died; a bot may have crashed or ended it"
        ) from None
    finally:
        # A bot that is stuck in a loop must not outlive Ctrl+C, or another bot's failure.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def wait() -> None:
        if parent:
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@cache
def _contestants(contest: Contest) -> list[Contestant]:
    """Loaded once in each process. Hard makes a move now, so that compiling is not counted as thinking."""
    start = contest.start(0)
    _seed_shared_sources(random.Random(contest.seed))
    contestants = [load_contestant(start.game, bot) for bot in contest.bots]
    if any(seat.bot == "hard" for seat in start.seats):
        start.game.engine().compile_kernels()
        rng = random.Random(0)
        while not start.state.over and len(start.state.legal) < 2:
            start = start.apply(*start.state.legal).roll(rng)
        if not start.state.over:
            computer_move(start.game, "hard", start.view(start.state.turn), rng)
    return contestants


def _seed_shared_sources(rng: random.Random) -> None:
    """So that a bot which calls `random.choice` or `numpy.random.choice` repeats too."""
    seed = rng.getrandbits(32)
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _play_batch(contest: Contest, numbers: range) -> list[Sums]:
    totals = [Sums()] * len(contest.bots)
    # What a bot prints must not spoil the results on standard output.
    with redirect_stdout(sys.stderr):
        for number in numbers:
            for index, sums in zip(contest.seating(number), _play_game(contest, number), strict=True):
                totals[index] += sums
    return totals


def _play_game(contest: Contest, number: int) -> list[Sums]:
    """The sums of each seat."""
    contestants, seating = _contestants(contest), contest.seating(number)
    chance, choices = (random.Random(f"{contest.seed} {number} {use}") for use in ("chance", "choices"))
    _seed_shared_sources(choices)
    seconds, moves = [0.0] * len(seating), [0] * len(seating)
    play = contest.start(number).roll(chance)
    while (seat := play.state.turn) is not None:
        view, began = play.view(seat), time.process_time()
        try:
            move = contestants[seating[seat]](view, choices)
        except (Exception, SystemExit) as error:
            raise _failure(play, seat, number, f"raised {describe(error)}") from None
        seconds[seat] += time.process_time() - began
        moves[seat] += 1
        if not isinstance(move, str) or move not in play.state.legal:
            returned = "None" if move is None else quoted(move)
            raise _failure(play, seat, number, f"returned {returned}, which is not one of its legal moves")
        play = play.apply(move).roll(chance)
    winners, scores = play.state.winners, play.state.scores
    return [
        Sums(1, 1 / len(winners) if seat in winners else 0.0, scores[seat], moves[seat], seconds[seat])
        for seat in range(len(seating))
    ]


def _failure(play: Play, seat: int, number: int, deed: str) -> BotFailed:
    where = f"in game {number + 1}, at log entry {len(play.log)}"
    return BotFailed(f"{where}, {play.seats[seat].name} in seat {seat} {deed}", record_of(play))
