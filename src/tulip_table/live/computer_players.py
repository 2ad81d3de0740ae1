"""Computer players, hints and puzzles' verdicts, worked out off the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import TypeVar

from tulip_table.games import GAMES
from tulip_table.games.engine import Advice
from tulip_table.games.play import Play
from tulip_table.games.protocol import Game, Level, View
from tulip_table.live.warm_up import WarmUp
from tulip_table.tables.computer_choice import EngineOf, choose_move
from tulip_table.tables.hints import advise_seat
from tulip_table.tables.refusals import NotNow, TooMany
from tulip_table.tables.results.puzzles import Verdict, verdict
from tulip_table.tables.table import Table
from tulip_table.words import Message

Answer = TypeVar("Answer")


class ComputerPlayers:
    def __init__(self, warm_up: WarmUp, most_hints_queued: int) -> None:
        self._warm_up = warm_up
        self._most_hints_queued = most_hints_queued
        self._hints_queued = 0
        # One core is left for the event loop, and a quick engine never queues behind a slow one.
        cores = max(1, (os.cpu_count() or 1) - 1)
        self._engines = {game_id: ThreadPoolExecutor(cores, f"engine-{game_id}") for game_id in GAMES}
        self._simple = ThreadPoolExecutor(1, "bots")

    def _engine_of(self, game: Game) -> EngineOf:
        """The plain engine stands in while the kernels compile, so that no table waits for them."""
        return game.engine if self._warm_up.ready(game.id) else game.plain_engine

    async def move(self, table: Table, level: Level) -> str:
        game = table.play.game
        threads = self._engines[game.id] if level == "hard" else self._simple
        view = table.play.view(table.turn)
        work = threads.submit(choose_move, game, level, self._engine_of(game), view, Random())
        return await asyncio.wrap_future(work)

    async def hint(self, table: Table, seat: int, aim: str | None) -> Advice:
        return await self._in_line(table.play.game, partial(advise_seat, table, seat, aim))

    async def advise(self, game: Game, view: View) -> Advice:
        """For a position that is at no table."""
        return await self._in_line(game, lambda engine_of: engine_of().advise(view, wait=False))

    async def verdict(self, play: Play, entry: int, move: str, then: str | None) -> Verdict:
        """The plain engine will not do here, since it might contradict the review."""
        if not self._warm_up.ready(play.game.id):
            # Translators: the engine is what works out hints and Hard’s moves.
            raise NotNow(Message("The engine is warming up."))
        return await self._in_line(play.game, lambda engine_of: verdict(engine_of(), play, entry, move, then))

    async def _in_line(self, game: Game, work: Callable[[EngineOf], Answer]) -> Answer:
        if self._hints_queued >= self._most_hints_queued:
            raise TooMany(Message("Many players are asking for hints; try again in a moment."))
        self._hints_queued += 1
        try:
            return await asyncio.wrap_future(self._engines[game.id].submit(work, self._engine_of(game)))
        finally:
            self._hints_queued -= 1

    def stop(self) -> None:
        for threads in (self._simple, *self._engines.values()):
            threads.shutdown(wait=False, cancel_futures=True)
