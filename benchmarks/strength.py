"""Win shares of the computer players, with the seats rotated. `market_strength` has the card game's Hard."""

import argparse

from benchmarks.rig import heading, row
from tulip_table.games.arena.contest import run_contest
from tulip_table.games.arena.draw import Contest

SEED = 1
# The bots, of which the first is measured; the game and its options; how many times --games it plays.
CONTESTS = [
    ("medium easy", "market", {}, 4),
    ("hard medium", "tuck", {}, 40),
    ("hard medium", "tuck", {"match": True}, 20),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="which each contest multiplies")
    games = parser.parse_args().games
    heading("`tulip arena`", "Games", "First bot's win share", "95% interval")
    for bots, game, options, times in CONTESTS:
        first, *_ = run_contest(Contest(game, tuple(bots.split()), times * games, SEED, options))
        command = " ".join([game, bots, *(f"--{option}" for option in options)])
        row(f"`{command}`", f"{times * games:,}", f"{first.win:.1%}", "{:.1%} to {:.1%}".format(*first.ci95))


if __name__ == "__main__":
    main()
