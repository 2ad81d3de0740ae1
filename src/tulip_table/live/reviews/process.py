"""Long reviews run in a process of their own, at low priority, so that live tables always come first.

Run as a module, this file is that process. Each line of its input is a record and what only its table knows
of the game. It writes lines of progress and then the review.
"""

import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from tulip_table.games.engine import Progress
from tulip_table.games.play import Play
from tulip_table.games.record import load_record, record_of
from tulip_table.live.child_process import ChildProcess, begin_as_child, command_for
from tulip_table.words.trees import packed

NICENESS = 10

ReviewJson = dict[str, Any]
"""A Review as plain JSON values with its messages packed, which is how it is stored."""


class ReviewFailed(RuntimeError):
    """The process ended without an answer. It wrote the cause to the server's standard error."""


def review_here(play: Play, progress: Progress | None = None) -> ReviewJson:
    return asdict(packed(play.game.engine().review(play, progress, wait=False)))


class ReviewProcess:
    """Started by the first review, and kept for the next until it is stopped."""

    def __init__(self) -> None:
        self._child = ChildProcess()

    def start(self) -> None:
        self._child.start(command_for(__name__, NICENESS))

    def review(self, play: Play, progress: Progress) -> ReviewJson:
        """Blocks until the review is done, or until another thread calls `stop`."""
        child = self._child.running
        if child is not None and child.stdin is not None and child.stdout is not None:
            # ValueError: `stop` closed the pipes, or the last line was cut short.
            with suppress(OSError, ValueError):
                asked = [record_of(play), play.given_up, play.same_dice]
                child.stdin.write(json.dumps(asked).encode() + b"\n")
                child.stdin.flush()
                for line in child.stdout:
                    message: float | ReviewJson = json.loads(line)
                    if isinstance(message, dict):
                        return message
                    progress(message)
        raise ReviewFailed("the review process ended without an answer")

    def stop(self) -> None:
        self._child.stop()


def _tell(message: float | ReviewJson) -> None:
    try:
        print(json.dumps(message), flush=True)
    except OSError:
        os._exit(0)  # The server has gone.


if __name__ == "__main__":
    for saved in begin_as_child(int(sys.argv[1])):
        record, given_up, same_dice = json.loads(saved)
        _tell(review_here(replace(load_record(record), given_up=given_up, same_dice=same_dice), _tell))
