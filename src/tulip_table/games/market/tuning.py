"""Trains Hard's evaluation from nothing: `python -m tulip_table.games.market.tuning WEIGHTS.npy`.

It plays itself, its past selves and the other levels, at every table size, now and then with an unusual deck.
"""

from __future__ import annotations

import argparse
from collections import defaultdict, deque
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from tulip_table.games.market.engine.kernel.evaluation import LEVEL_ROW, MIX_ROW, ROWS, new_workspace
from tulip_table.games.market.engine.kernel.gradient import descend
from tulip_table.games.market.engine.kernel.learning import EASY, HARD, MEDIUM, Lesson, new_diary, practise
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.engine.kernel.rows import WIDTH, Floats, aligned
from tulip_table.games.market.options import COLOURS, LARGEST_DECK, USUAL_DECK

GAMES = 4_000_000
GAMES_A_LESSON = 4
LESSONS_A_STEP = 6
REPORTS = 20
FIRST_RATE = 0.0015
EXPLORING = 0.04
TRACE = 0.6
TABLE_SIZES = {2: 66, 3: 8, 4: 22, 5: 2, 6: 2}
"""How often each number of seats is practised."""
RIVALS = {"itself": 55, "past": 8, "medium": 32, "mixed": 3, "easy": 2}
"""Every seat learns from a game against itself, so those give three quarters of what is learned."""
ODD_DECKS = 0.05
SNAPSHOTS, POOL = 50, 8
"""How many times in a run the learner joins the pool of past selves, and how many stay in it."""


def first_weights(seed: int) -> Floats:
    """Small enough that the untrained evaluation is little but the lead."""
    weights = np.random.default_rng(seed).normal(0, 0.04, (ROWS, WIDTH))
    weights[MIX_ROW : MIX_ROW + WIDTH] *= 2
    weights[LEVEL_ROW:] = 0
    return aligned(weights)


def odd_deck(rng: Random) -> dict[str, int]:
    size = rng.choice((1, 1, 2, 4))
    return {
        card: size * rng.randint(6, 12) if card in COLOURS else rng.randint(0, 2 * size * count)
        for card, count in USUAL_DECK.items()
    }


def new_lesson(seats: int, rivals: str, exploring: float, rng: Random) -> Lesson:
    choices = {"medium": [MEDIUM], "easy": [EASY], "mixed": [MEDIUM, HARD]}.get(rivals, [HARD])
    levels, learner = np.array(rng.choices(choices, k=seats), np.int64), rng.randrange(seats)
    levels[learner] = HARD
    learners = (1 << seats) - 1 if rivals == "itself" else 1 << learner
    return Lesson(levels, learners, rng.getrandbits(40), GAMES_A_LESSON, exploring, TRACE)


def train(games: int, seed: int) -> Floats:
    rng, weights = Random(seed), first_weights(seed)
    space, mean, square = new_workspace(weights), np.zeros_like(weights), np.zeros_like(weights)
    diary = new_diary(2 * LARGEST_DECK, aligned(np.zeros_like(weights)))
    pool = deque([new_workspace(aligned(weights))], POOL)
    usual = {seats: starting_position(USUAL_DECK, seats) for seats in TABLE_SIZES}
    shares = defaultdict(list)
    lessons = games // GAMES_A_LESSON
    for number in range(1, lessons + 1):
        (seats,) = rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
        (rivals,) = rng.choices(list(RIVALS), list(RIVALS.values()))
        odd, left = rng.random() < ODD_DECKS, 1 - number / lessons
        start = starting_position(odd_deck(rng), seats) if odd else usual[seats]
        share = practise(
            start, new_lesson(seats, rivals, EXPLORING * left, rng), space, rng.choice(pool), diary
        )
        if rivals == "medium" and not odd:
            shares[seats].append(share)
        if number % LESSONS_A_STEP == 0:
            descend(weights, diary.slope, mean, square, number // LESSONS_A_STEP, FIRST_RATE * left)
        if number % max(1, lessons // SNAPSHOTS) == 0:
            pool.append(new_workspace(aligned(weights)))
        if number % max(1, lessons // REPORTS) == 0:
            against = "  ".join(f"{size} seats {fmean(shares[size]):.1%}" for size in sorted(shares))
            print(f"{number * GAMES_A_LESSON:>9} games, against Medium: {against}", flush=True)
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
