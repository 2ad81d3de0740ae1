"""Random card games through the Python API, beside the first release, on one core."""

import importlib
import sys
import time
from pathlib import Path
from random import Random
from types import ModuleType

from benchmarks.released import unpacked

BATCHES = 200
GAMES_A_BATCH = 5


def package_in(folder: Path) -> ModuleType:
    """A copy of its own, so that two releases can take turns in one process."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "tulip_table"]:
        del sys.modules[name]
    sys.path.insert(0, str(folder))
    return importlib.import_module("tulip_table")


def batch(tulip: ModuleType, seed: int, with_views: bool) -> tuple[int, float]:
    """The players' moves, and the seconds. The deal and the draws are timed, but not counted."""
    rng, moves, began = Random(seed), 0, time.process_time()
    for _ in range(GAMES_A_BATCH):
        play = tulip.start("market", 2).roll(rng)
        while not play.state.over:
            legal = play.view(play.state.turn)["legal"] if with_views else play.state.legal
            play = play.apply(rng.choice(legal)).roll(rng)
            moves += 1
    return moves, time.process_time() - began


def moves_a_second(packages: list[ModuleType], with_views: bool) -> list[float]:
    """They take turns at the same games, so that a slow spell of the machine falls on all alike."""
    totals = [[0, 0.0] for _ in packages]
    for seed in range(BATCHES):
        for total, tulip in zip(totals, packages, strict=True):
            moves, seconds = batch(tulip, seed, with_views)
            total[0] += moves
            total[1] += seconds
    return [moves / seconds for moves, seconds in totals]


def main() -> None:
    print("| Moves a second | Now | First release | Ratio |\n|---|--:|--:|--:|")
    with unpacked() as released:
        packages = [package_in(Path(__file__).parents[1] / "src"), package_in(released)]
        for name, with_views in (("Without views", False), ("With views", True)):
            now, before = moves_a_second(packages, with_views)
            print(f"| {name} | {now:,.0f} | {before:,.0f} | {now / before:.2f} |")


if __name__ == "__main__":
    main()
