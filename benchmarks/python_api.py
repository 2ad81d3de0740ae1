"""Random card games through the Python API, beside the first release, on one core."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.released import unpacked
from benchmarks.rig import heading, row

ROUNDS = 9
PLAYING = """
import json, random, sys, time
sys.path.insert(0, sys.argv[1])
import tulip_table as tulip

rng, with_views, moves, seconds = random.Random(0), sys.argv[2] == "True", 0, []
for _ in range(100):
    began = time.process_time()
    play = tulip.start("market", 2).roll(rng)
    while not play.state.over:
        legal = play.view(play.state.turn)["legal"] if with_views else play.state.legal
        play = play.apply(rng.choice(legal)).roll(rng)
        moves += 1
    seconds.append(time.process_time() - began)
print(json.dumps([moves, seconds]))
"""

Round = tuple[int, list[float]]
"""The players' moves in all, and each game's seconds. The deal and the draws are timed, but not counted."""


def one_round(source: Path, with_views: bool) -> Round:
    return tuple(
        json.loads(subprocess.check_output([sys.executable, "-c", PLAYING, source, str(with_views)]))
    )


def moves_a_second(rounds: tuple[Round, ...]) -> float:
    """Every round plays the same games, and each game counts at its quickest."""
    return rounds[0][0] / sum(map(min, zip(*(seconds for _, seconds in rounds), strict=True)))


def main() -> None:
    heading("Moves a second", "Now", "First release", "Ratio")
    with unpacked() as released:
        for with_views in (False, True):
            # They take turns, so that a slow spell of the machine falls on both alike.
            sources = (Path(__file__).parents[1] / "src", released)
            rounds = [[one_round(source, with_views) for source in sources] for _ in range(ROUNDS)]
            now, before = map(moves_a_second, zip(*rounds, strict=True))
            name = "With views" if with_views else "Without views"
            row(name, f"{now:,.0f}", f"{before:,.0f}", f"{now / before:.2f}")


if __name__ == "__main__":
    main()
