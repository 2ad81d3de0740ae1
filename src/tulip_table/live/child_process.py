"""Heavy work in a process of its own, at low priority: a thread would share the server's interpreter lock."""

from __future__ import annotations

import os
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tulip_table.log import continue_log


def command_for(module: str, *arguments: object) -> list[str]:
    # -P keeps the current folder's files from being imported in place of ours.
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


class ChildProcess:
    """One process at a time, with pipes to and from it. Any thread may stop it."""

    def __init__(self) -> None:
        self.running: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def start(self, command: Sequence[str]) -> subprocess.Popen[bytes]:
        """The process that is running, or else a new one. Raises OSError."""
        with self._lock:
            if self.running is None:
                self.running = _spawn(command)
            return self.running

    def stop(self) -> None:
        with self._lock:
            child, self.running = self.running, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()


def _spawn(command: Sequence[str]) -> subprocess.Popen[bytes]:
    # A group of its own keeps Ctrl+C for the server. A session would too, but Linux then ignores niceness.
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)


def begin_as_child(niceness: int) -> Iterator[bytes]:
    """Gives the lines that the server sends, and exits once its pipe closes, however the server ends."""
    continue_log()
    if hasattr(os, "nice"):
        os.nice(niceness)
    # On Windows, loading a library hangs while a thread is reading standard input, so read a copy.
    from_server = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in from_server:
            lines.put(line)
        os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    return iter(lines.get, b"")
