"""Long reviews run in a process of their own, at low priority, so that live tables always come first.

A thread would not do: it would share the server's interpreter lock. Run as a module, this file is that
process. It reads a record from each line of its input, and writes lines of progress and then the review.
"""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tulip_table.games.engine import Progress
from tulip_table.games.play import Play
from tulip_table.games.record import read_record, record_of

NICENESS = 10

ReviewJson = dict[str, Any]
"""A Review as plain JSON values, which is how it is stored and sent."""


class ReviewFailed(RuntimeError):
    """The process ended without an answer. It wrote the cause to the server's standard error."""


def review_here(play: Play, progress: Progress | None = None) -> ReviewJson:
    return asdict(play.game.engine().review(play, progress, wait=False))


class ReviewProcess:
    """Started by the first review, and kept for the next until it is stopped."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def start(self) -> None:
        with self._lock:
            if self._child is None:
                self._child = _spawn()

    def review(self, play: Play, progress: Progress) -> ReviewJson:
        """Blocks until the review is done, or until another thread calls `stop`."""
        child = self._child
        if child is not None and child.stdin is not None and child.stdout is not None:
            # ValueError: `stop` closed the pipes, or the last line was cut short.
            with suppress(OSError, ValueError):
                child.stdin.write(json.dumps(record_of(play)).encode() + b"\n")
                child.stdin.flush()
                for line in child.stdout:
                    message: float | ReviewJson = json.loads(line)
                    if isinstance(message, dict):
                        return message
                    progress(message)
        raise ReviewFailed("the review process ended without an answer")

    def stop(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()


def _spawn() -> subprocess.Popen[bytes]:
    # -P keeps the current folder's files from being imported in place of ours.
    command = [sys.executable, "-P", "-m", __name__, str(NICENESS)]
    # A group of its own keeps Ctrl+C for the server. A session would too, but Linux then ignores niceness.
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)


def _tell(message: float | ReviewJson) -> None:
    try:
        print(json.dumps(message), flush=True)
    except OSError:
        os._exit(0)  # The server has gone.


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    for saved in sys.stdin.buffer:
        _tell(review_here(read_record(saved), _tell))
