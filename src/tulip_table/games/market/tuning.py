"""Trains Hard's evaluation from nothing: `python -m tulip_table.games.market.tuning WEIGHTS.npy`.

It plays against Medium and against itself, at every table size, now and then with an unusual deck.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from tulip_table.games.market.engine.kernel.evaluation import (
    MIX_ROW,
    OUTPUT_ROW,
    ROWS,
    WIDTH,
    Floats,
    new_workspace,
)
from tulip_table.games.market.engine.kernel.learning import new_diary, practise
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.options import COLOURS, LARGEST_DECK, USUAL_DECK

GAMES = 1_000_000
GAMES_A_STEP = 20
REPORTS = 20
FIRST_RATE = 0.002
EXPLORING = 0.03
TABLE_SIZES = {2: 50, 3: 14, 4: 26, 5: 5, 6: 5}
"""How often each number of seats is practised."""
SELF_PLAY = 0.1
"""Every seat learns from such a game, so these give about a quarter of the lessons."""
ODD_DECKS = 0.08


class Adam:
    """The optimiser of Kingma and Ba."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.mean = np.zeros_like(weights)
        self.square = np.zeros_like(weights)
        self.steps = 0

    def step(self, slope: Floats, rate: float) -> None:
        self.steps += 1
        # The tiny terms keep unused weights clear of denormal numbers, which are very slow.
        self.mean += 0.1 * (slope + 1e-20 - self.mean)
        self.square += 0.001 * (slope * slope + 1e-20 - self.square)
        unbiased = (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights -= rate * unbiased * self.mean / (np.sqrt(self.square) + 1e-3)


def first_weights(seed: int) -> Floats:
    """Small enough that the untrained evaluation is little but the lead."""
    weights = np.random.default_rng(seed).normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32)
    weights[MIX_ROW:OUTPUT_ROW] *= 2
    return weights


def odd_deck(rng: Random) -> dict[str, int]:
    size = rng.choice((1, 1, 2, 4))
    return {
        card: size * rng.randint(6, 12) if card in COLOURS else rng.randint(0, 2 * size * count)
        for card, count in USUAL_DECK.items()
    }


def train(games: int, seed: int) -> Floats:
    rng, weights = Random(seed), first_weights(seed)
    optimiser, space, diary = Adam(weights), new_workspace(weights), new_diary(2 * LARGEST_DECK)
    usual = {seats: starting_position(USUAL_DECK, seats) for seats in TABLE_SIZES}
    slope = np.zeros_like(weights)
    shares = defaultdict(list)
    for game, seats in enumerate(rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()), k=games), 1):
        odd, self_play, left = rng.random() < ODD_DECKS, rng.random() < SELF_PLAY, 1 - game / games
        start = starting_position(odd_deck(rng), seats) if odd else usual[seats]
        learners = (1 << seats) - 1 if self_play else 1 << rng.randrange(seats)
        share = practise(start, learners, rng.getrandbits(40), EXPLORING * left, space, diary, slope)
        if not odd and not self_play:
            shares[seats].append(share)
        if game % GAMES_A_STEP == 0:
            optimiser.step(slope, FIRST_RATE * left)
            slope.fill(0)
        if game % max(1, games // REPORTS) == 0:
            against = "  ".join(f"{size} seats {fmean(shares[size]):.1%}" for size in sorted(shares))
            print(f"{game:>9} games, against Medium: {against}", flush=True)
            shares.clear()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the evaluation that Hard uses in the card game.")
    parser.add_argument("weights", type=Path, help="the .npy file to write")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    np.save(arguments.weights, train(arguments.games, arguments.seed).astype(np.float16))


if __name__ == "__main__":
    main()
