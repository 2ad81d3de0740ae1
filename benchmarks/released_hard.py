"""The card game's Hard of the first release, as a bot. That release's code answers from its own process."""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache, lru_cache
from typing import IO, Any

from benchmarks.released import unpacked

ANSWERING = """
import json, random, sys
from tulip_table.games import GAMES
for line in sys.stdin:
    print(GAMES["market"].engine().best_move(json.loads(line), random.Random(0)), flush=True)
"""


@cache
def pipes() -> tuple[IO[str], IO[str]]:
    stack = ExitStack()
    atexit.register(stack.close)
    folder = str(stack.enter_context(unpacked()))
    command, environment = [sys.executable, "-c", ANSWERING], os.environ | {"PYTHONPATH": folder}
    process = stack.enter_context(
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True)
    )
    assert process.stdin
    assert process.stdout
    return process.stdin, process.stdout


def move(view: dict[str, Any], legal: list[str]) -> str:
    return answer(json.dumps(view))


@lru_cache(2000)
def answer(view: str) -> str:
    """A view always gets the same move, and the games of a duplicate deal begin alike."""
    questions, answers = pipes()
    print(view, file=questions, flush=True)
    return answers.readline().strip()
