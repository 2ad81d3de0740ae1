"""Random playouts in the card game's kernel, beside two of OpenSpiel's C++ card games, on one core."""

from __future__ import annotations

import time
from collections.abc import Callable
from statistics import fmean

import numpy as np
import pyspiel

from tulip_table.games.market.kernel.notation import starting_position
from tulip_table.games.market.kernel.playouts import play_at_random
from tulip_table.games.market.kernel.position import MOST_TURNS, POSITION
from tulip_table.games.market.options import USUAL_DECK

ROUNDS = 5
OUR_GAMES = 40_000
PEER_GAMES = 4_000
GAMES_COUNTED = 1_000

Batch = Callable[[], tuple[float, float]]
"""Plays whole games, and counts the players' moves, then those and the chance outcomes together."""


def ours(seats: int) -> Batch:
    start = starting_position(USUAL_DECK, seats)
    spare, moves = np.zeros(1, POSITION), np.zeros(MOST_TURNS, np.int64)
    play_at_random(start, 1, spare, moves)
    return lambda: play_at_random(start, OUR_GAMES, spare, moves)


def peer(name: str) -> Batch:
    """The rollout evaluator loops inside C++ but counts nothing, so the length of a game is sampled first."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]
    moves, entries = [], []
    for seed in range(GAMES_COUNTED):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves.append(sum(step.player >= 0 for step in state.full_history()))
        entries.append(len(state.history()))
    evaluator = pyspiel.RandomRolloutEvaluator(PEER_GAMES, 0)

    def batch() -> tuple[float, float]:
        evaluator.evaluate(game.new_initial_state())
        return PEER_GAMES * fmean(moves), PEER_GAMES * fmean(entries)

    return batch


def best_rates(batches: dict[str, Batch]) -> dict[str, tuple[float, float]]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    rates = dict.fromkeys(batches, (0.0, 0.0))
    for _ in range(ROUNDS):
        for name, batch in batches.items():
            began = time.process_time()
            moves, entries = batch()
            seconds = time.process_time() - began
            rates[name] = max(rates[name], (moves / seconds, entries / seconds))
    return rates


def main() -> None:
    peers = {f"OpenSpiel `{name}`": peer(name) for name in ("crazy_eights", "hearts")}
    rates = best_rates({f"Our kernel, {seats} seats": ours(seats) for seats in (2, 4, 6)} | peers)
    peer_moves, peer_entries = (max(rates[name][column] for name in peers) for column in (0, 1))
    print("| Random playouts | Moves a second | To faster peer | With chance outcomes | To faster peer |")
    print("|---|--:|--:|--:|--:|")
    for name, (moves, entries) in rates.items():
        print(
            f"| {name} | {moves / 1e6:.2f} million | {moves / peer_moves:.1f}x "
            f"| {entries / 1e6:.2f} million | {entries / peer_entries:.1f}x |"
        )


if __name__ == "__main__":
    main()
