"""boardgame.io as a peer: its server, installed in a temporary folder, and players who speak its protocol."""

import asyncio
import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pydantic_core import from_json, to_json

from benchmarks.crowd import Caller, Screen, Timings
from benchmarks.rig import folder_on_disk
from tests.servers import free_port

# Socket.IO's packets, in the game's namespace.
CONNECT, EVENT, PING, PONG = "40/tuck,", "42/tuck,", "2", "3"


@contextmanager
def installed() -> Iterator[Path]:
    with folder_on_disk() as folder:
        for name in ("package.json", "package-lock.json", "server.js"):
            shutil.copy(Path(__file__).with_name(name), folder)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--silent"]
        subprocess.run(["npm", "ci", *options], cwd=folder, check=True)
        yield folder


@contextmanager
def running(install: Path) -> Iterator[tuple[str, int]]:
    """Yields the server's URL and process id."""
    port = free_port()
    with (
        folder_on_disk() as store,
        subprocess.Popen(
            ["node", "server.js", str(port), store],
            cwd=install,
            env=os.environ | {"NODE_ENV": "production"},
            stdout=subprocess.PIPE,
        ) as process,
    ):
        try:
            if process.stdout is None or process.stdout.readline() != b"ready\n":
                raise RuntimeError("boardgame.io did not start.")
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.kill()


class PeerScreen(Screen):
    """Until its first state, the version says only whether the namespace has been joined."""

    async def hear(self, text: str) -> None:
        if text == PING:
            await self.socket.send(PONG)
        elif text.startswith(CONNECT):
            self.show({}, 0)
        elif text.startswith(EVENT):
            kind, _, content, *_ = from_json(text[len(EVENT) :])
            if kind in ("sync", "update"):
                state = content["state"] if kind == "sync" else content
                self.show(state, state["_stateID"] + 1)

    async def emit(self, *arguments: object) -> None:
        await self.socket.send(EVENT + to_json(arguments).decode())


@dataclass
class PeerTable:
    match: str
    credentials: Sequence[str]
    screens: Sequence[PeerScreen]

    @classmethod
    async def sit(cls, url: str) -> "PeerTable":
        caller = Caller(url)
        match = (await caller.ask("POST", "/games/tuck/create", {"numPlayers": 2}))["matchID"]
        credentials, screens = [], []
        for seat in "01":
            joined = await caller.ask(
                "POST", f"/games/tuck/{match}/join", {"playerID": seat, "playerName": seat}
            )
            screen = PeerScreen(await caller.open_socket("/socket.io/?EIO=4&transport=websocket"))
            await screen.socket.send(CONNECT)
            await screen.at(0)
            await screen.emit("sync", match, seat, joined["playerCredentials"], 2)
            await screen.at(1)
            # It goes on to rewrite the match's list of players, which would undo a join made meanwhile.
            while not (await caller.ask("GET", f"/games/tuck/{match}"))["players"][int(seat)].get(
                "isConnected"
            ):
                await asyncio.sleep(0.01)
            credentials.append(joined["playerCredentials"])
            screens.append(screen)
        caller.hang_up()
        return cls(match, credentials, screens)

    async def move(self, rng: Random, timings: Timings) -> bool:
        state = self.screens[0].table
        if "gameover" in state["ctx"]:
            return False
        seat = int(state["ctx"]["currentPlayer"])
        mover, other = self.screens[seat], self.screens[1 - seat]
        version = mover.version + 1
        payload = {
            "type": "play",
            "args": [rng.choice(state["G"]["legal"])],
            "playerID": str(seat),
            "credentials": self.credentials[seat],
        }
        sent_at = time.perf_counter()
        await mover.emit(
            "update", {"type": "MAKE_MOVE", "payload": payload}, state["_stateID"], self.match, str(seat)
        )
        await mover.at(version)
        await other.at(version)
        timings.acknowledged.append(mover.shown_at - sent_at)
        timings.shown.append(other.shown_at - sent_at)
        return True

    async def leave(self) -> None:
        for screen in self.screens:
            await screen.socket.close()
