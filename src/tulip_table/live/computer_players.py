"""Computer players and hints, worked out off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tulip_table.games import GAMES
from tulip_table.games.engine import Advice
from tulip_table.games.play import Play, computer_move
from tulip_table.games.protocol import Game, GameError, Level, View
from tulip_table.live.warm_up import WarmUp
from tulip_table.tables.refusals import TooMany, Unplayable, WarmingUp
from tulip_table.tables.table import Table
from tulip_table.words import Message

log = logging.getLogger(__name__)

_WARM_UP_POLL_SECONDS = 0.1


class ComputerPlayers:
    def __init__(self, warm_up: WarmUp, most_hints_queued: int) -> None:
        self._warm_up = warm_up
        self._most_hints_queued = most_hints_queued
        self._hints_queued = 0
        # One core is left for the event loop, and a quick engine never queues behind a slow one.
        cores = max(1, (os.cpu_count() or 1) - 1)
        self._engines = {game_id: ThreadPoolExecutor(cores, f"engine-{game_id}") for game_id in GAMES}
        self._simple = ThreadPoolExecutor(1, "bots")

    def warming_up(self, table: Table) -> bool:
        """Whether the table is waiting for Hard's engine."""
        return table.level_to_move == "hard" and not self._warm_up.ready(table.play.game.id)

    async def move(self, table: Table, level: Level) -> str:
        while self.warming_up(table):
            await asyncio.sleep(_WARM_UP_POLL_SECONDS)
        game = table.play.game
        threads = self._engines[game.id] if level == "hard" else self._simple
        return await asyncio.wrap_future(threads.submit(_move, game, level, table.play.view(table.turn)))

    async def hint(self, table: Table, seat: int, aim: str | None) -> Advice:
        game = table.play.game
        if not self._warm_up.ready(game.id):
            raise WarmingUp(Message("Hints are warming up; try again in a moment."))
        if self._hints_queued >= self._most_hints_queued:
            raise TooMany(Message("Many players are asking for hints; try again in a moment."))
        self._hints_queued += 1
        try:
            return await asyncio.wrap_future(self._engines[game.id].submit(_advise, table.play, seat, aim))
        finally:
            self._hints_queued -= 1

    def stop(self) -> None:
        for threads in (self._simple, *self._engines.values()):
            threads.shutdown(wait=False, cancel_futures=True)


def _move(game: Game, level: Level, view: View) -> str:
    """No table hangs on a search that fails."""
    try:
        move = computer_move(game, level, view, Random(), wait=False)
    except Exception:
        log.exception("The %s player of %s failed, so Medium makes this move.", level, game.title)
    else:
        if move in view["legal"]:
            return move
        log.error("The %s player of %s chose the illegal %r, so Medium moves.", level, game.title, move)
    return computer_move(game, "medium", view, Random())


def _advise(play: Play, seat: int, aim: str | None) -> Advice:
    try:
        return play.game.engine().advise(play.view(seat), aim, names=play.names, wait=False)
    except GameError as error:
        raise Unplayable(Message("{Cause}.", cause=error.cause)) from None
