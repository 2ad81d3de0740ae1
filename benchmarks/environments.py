"""Random play in the PettingZoo environments, beside PettingZoo's own `texas_holdem`, on one core."""

import time
from random import Random
from typing import Any

from pettingzoo.classic.rlcard_envs import texas_holdem

from tulip_table.pettingzoo import env

ROUNDS = 60
STEPS = 150
PEER = "PettingZoo `texas_holdem`"


def batch(table: Any, rng: Random, last_steps: bool) -> tuple[int, float]:
    """The steps and seconds of whole games, with their resets, and an observation at every step.

    PettingZoo's own `performance_benchmark` resets as a game ends. Otherwise each agent takes a last step.
    """
    steps, began = 0, time.process_time()
    while steps < STEPS:
        table.reset()
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
            if not last_steps and all(table.terminations.values()):
                break
    return steps, time.process_time() - began


def steps_a_second(tables: list[Any], last_steps: bool) -> list[float]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    rng = Random(0)
    for table in tables:
        table.reset(seed=0)
    rounds = [[batch(table, rng, last_steps) for table in tables] for _ in range(ROUNDS)]
    return [
        sum(steps for steps, _ in batches) / sum(seconds for _, seconds in batches)
        for batches in zip(*rounds, strict=True)
    ]


def main() -> None:
    tables = {"Tuck": env("tuck"), "The card game": env("market"), PEER: texas_holdem.env()}
    columns = [steps_a_second(list(tables.values()), last_steps) for last_steps in (False, True)]
    print("| Two players | Steps a second | To the peer | With last steps | To the peer |")
    print("|---|--:|--:|--:|--:|")
    for row, name in enumerate(tables):
        print(f"| {name} |", *(f"{rates[row]:,.0f} | {rates[row] / rates[-1]:.2f} |" for rates in columns))


if __name__ == "__main__":
    main()
