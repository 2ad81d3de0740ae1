"""SIGKILL at 200 random moments under load: is anything that a player was told lost or changed?

The operating system survives a killed server, so this tries the order of storing and telling, not the disk.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import Any

from websockets.exceptions import WebSocketException

from benchmarks.crowd import PATIENCE_SECONDS, Caller, Refused, Screen
from benchmarks.rig import folder_on_disk, heading, row, run
from tests.servers import TulipServer

KILLS = 200
PLAYERS = 20
LONGEST_LIFE_SECONDS = 0.6

TABLES = (
    {"game": "tuck", "seats": [{"name": "Ada"}]},
    {"game": "tuck", "options": {"match": True}, "seats": [{"name": "Ada"}, {"bot": "medium"}]},
    {"game": "market", "seats": [{"name": "Ada"}, {"bot": "easy"}, {"bot": "medium"}]},
)
CUT_OFF = (OSError, EOFError, WebSocketException)

ACKNOWLEDGED = "Moves acknowledged"
THROWS = "Throws seen"
INTERRUPTED = "Computer turns that a kill cut short"
FINISHED = "Games played to the end"
LOST = "Acknowledged moves lost"
CHANGED = "Throws, cards and computer moves that were seen, and then changed or lost"
STALLED = "Games that stalled"


@dataclass
class Memory:
    """All that a player has been told of one game, by answer or by socket."""

    path: str
    log: list[str] = field(default_factory=list)
    acknowledged: dict[int, str] = field(default_factory=dict)
    lost: set[int] = field(default_factory=set)
    changed: set[int] = field(default_factory=set)
    over: bool = False

    def note(self, table: dict[str, Any]) -> None:
        """A socket may lag behind the answers, so a shorter log is no fault here."""
        log = table["state"]["log"]
        self.changed |= _differences(self.log[: len(log)], log)
        self.log += log[len(self.log) :]

    def compare(self, stored: list[str]) -> None:
        self.changed |= _differences(self.log, stored)
        self.lost |= {at for at, move in self.acknowledged.items() if stored[at : at + 1] != [move]}


def _differences(seen: list[str], stored: list[str]) -> set[int]:
    """A card that was dealt face down may since have been shown."""
    pairs = enumerate(zip_longest(seen, stored[: len(seen)], fillvalue=""))
    return {at for at, (old, new) in pairs if old != new and not (old == "deal ?" and new[:5] == "deal ")}


class WatchedScreen(Screen):
    memory: Memory

    def show(self, table: dict[str, Any], version: int) -> None:
        self.memory.note(table)
        super().show(table, version)


class Player:
    """Plays one game after another against the computer, as fast as the server allows."""

    def __init__(self, url: str, rng: Random) -> None:
        self.caller = Caller(url)
        self.rng = rng
        self.games: list[Memory] = []
        self.interrupted: set[tuple[str, int]] = set()

    async def come_back(self) -> None:
        self.caller.hang_up()
        for game in self.games[-1:]:
            table = await self.check(game)
            if table and table["state"]["turn"]:
                self.interrupted.add((game.path, table["version"]))

    async def check(self, game: Memory) -> dict[str, Any] | None:
        try:
            table: dict[str, Any] = await self.caller.ask("GET", game.path)
        except Refused:
            game.compare([])
            return None
        game.compare(table["state"]["log"])
        return table

    async def play_until_cut_off(self) -> None:
        with suppress(*CUT_OFF):
            while True:
                await self.finish_game()
                table = await self.caller.ask("POST", "/api/tables", self.rng.choice(TABLES))
                self.games.append(Memory(f"/api/tables/{table['id']}"))
                self.games[-1].note(table)

    async def finish_game(self) -> None:
        if not self.games or (game := self.games[-1]).over:
            return
        async with await self.caller.open_socket(f"{game.path}/live") as socket:
            screen = WatchedScreen(socket)
            screen.memory = game
            table = await screen.at(0)
            while not table["state"]["over"]:
                if table["state"]["legal"]:
                    after = await self._move(game, table)
                    screen.show(after, after["version"])
                table = await screen.at(table["version"] + 1)
            game.over = True

    async def _move(self, game: Memory, table: dict[str, Any]) -> Any:
        move = self.rng.choice(table["state"]["legal"])
        after = await self.caller.ask(
            "POST", f"{game.path}/moves", {"move": move, "version": table["version"]}
        )
        game.acknowledged[len(table["state"]["log"])] = move
        return after

    async def finish_and_check(self) -> None:
        await self.come_back()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.finish_game(), PATIENCE_SECONDS)
        self.caller.hang_up()
        for game in self.games:
            await self.check(game)
        self.caller.hang_up()


async def kill_under_load(server: TulipServer, kills: int, players: int, seed: int) -> dict[str, int]:
    rng = Random(seed)
    crowd = [Player(server.url, Random(rng.random())) for _ in range(players)]
    for _ in range(kills):
        await asyncio.gather(*(player.come_back() for player in crowd))
        before = _acknowledged(crowd)
        playing = asyncio.gather(*(player.play_until_cut_off() for player in crowd))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while _acknowledged(crowd) == before and not playing.done():
                await asyncio.sleep(0.01)
        await asyncio.sleep(rng.uniform(0, LONGEST_LIFE_SECONDS))
        server.kill()
        await playing
        server.start()
    await asyncio.gather(*(player.finish_and_check() for player in crowd))
    return _figures(crowd)


def _acknowledged(crowd: list[Player]) -> int:
    return sum(len(game.acknowledged) for player in crowd for game in player.games)


def _figures(crowd: list[Player]) -> dict[str, int]:
    games = [game for player in crowd for game in player.games]
    return {
        ACKNOWLEDGED: _acknowledged(crowd),
        THROWS: sum(entry.startswith("dice") for game in games for entry in game.log),
        INTERRUPTED: sum(len(player.interrupted) for player in crowd),
        FINISHED: sum(game.over for game in games),
        LOST: sum(len(game.lost) for game in games),
        CHANGED: sum(len(game.changed) for game in games),
        STALLED: sum(not game.over for game in games),
    }


def main() -> None:
    with folder_on_disk() as folder, TulipServer(folder) as server:
        figures = run(kill_under_load(server, KILLS, PLAYERS, seed=1637))
    heading(f"{KILLS} kills, {PLAYERS} players, SQLite", "Count")
    for name, count in figures.items():
        row(name, f"{count:,}")
    if figures[LOST] or figures[CHANGED] or figures[STALLED]:
        raise SystemExit("The server did not keep its word.")


if __name__ == "__main__":
    main()
