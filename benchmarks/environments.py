"""Random play in the PettingZoo environments, beside PettingZoo's own `texas_holdem`, on one core."""

import time
from random import Random
from typing import Any

from pettingzoo.classic.rlcard_envs import texas_holdem

from benchmarks.rig import heading, row
from tulip_table.pettingzoo import env

ROUNDS = 30
STEPS = 500
PEER = "PettingZoo `texas_holdem`"


def steps_a_second(table: Any, rng: Random) -> float:
    """Whole games, with an observation at every step. Resets and final steps are timed, but not counted."""
    steps, began = 0, time.process_time()
    while steps < STEPS:
        table.reset()
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not over
    return steps / (time.process_time() - began)


def main() -> None:
    tables = {"Tuck": env("tuck"), "The card game": env("market"), PEER: texas_holdem.env()}
    rates, rng = dict.fromkeys(tables, 0.0), Random(0)
    for table in tables.values():
        table.reset(seed=0)
    # They take turns, so that a slow spell of the machine falls on all alike.
    for _ in range(ROUNDS):
        for name, table in tables.items():
            rates[name] = max(rates[name], steps_a_second(table, rng))
    heading("Two players, usual wrappers", "Steps a second", "To the peer")
    for name, rate in rates.items():
        row(name, f"{rate:,.0f}", f"{rate / rates[PEER]:.2f}")


if __name__ == "__main__":
    main()
