"""Estimates a game that is too large to solve, by supposing that every later turn is played for a low score.

The seats' totals then grow independently, so their chances can be multiplied out round by round. The turn
in hand is still solved exactly against these figures.
"""

from functools import cache

import numpy as np

from tulip_table.games.tuck.rules import MATCH_LIMIT
from tulip_table.games.tuck.solver.graph import Floats
from tulip_table.games.tuck.solver.rounds import Solver, Totals

NEGLIGIBLE = 1e-15
"""A match is followed until two seats are less likely than this to be both still under the limit."""

# A tie with k rivals is worth 1 / (k + 1), which is the mean of z**k for z from 0 to 1. Up to k = 3, the
# mean at these two points (Gauss and Legendre's) is the same.
_POINTS = 0.5 + np.array([-0.5, 0.5]) / np.sqrt(3)


def outcomes_of(solver: Solver, totals: Totals, mover: int) -> Floats:
    """By seat, and by the score of the mover's turn, the estimated win share."""
    futures = _futures(solver)
    rivals = np.array(
        [futures[:-1, total] for total in totals[:mover]]
        + [futures[1:, total] for total in totals[mover + 1 :]]
    )
    # A round counts only if it is the last, so take away the cases in which all stay under the limit.
    shares = _shares(rivals, mover)
    shares[..., :MATCH_LIMIT] -= _shares(rivals[..., :MATCH_LIMIT], mover)
    own = futures[:-1, totals[mover] : totals[mover] + len(solver.scores)]
    outcomes: Floats = np.einsum("irt,rst->is", shares, own).clip(0, 1)
    return np.ascontiguousarray(outcomes)


def last_round_outcomes(solver: Solver, totals: Totals, mover: int) -> Floats:
    """The same, in a round that is sure to end the game."""
    scores = _solo_scores(solver)
    finals = np.zeros((len(totals), 1, max(totals) + len(scores)))
    for seat, total in enumerate(totals):
        chances = scores if seat > mover else np.ones(1)
        finals[seat, 0, total : total + len(chances)] = chances
    shares = _shares(np.delete(finals, mover, axis=0), mover)
    return shares[:, 0, totals[mover] : totals[mover] + len(scores)].clip(0, 1)


_solo_scores = cache(Solver.solo_scores)


@cache
def _futures(solver: Solver) -> Floats:
    """By turns to come, total now and total then: the chance of getting there with no earlier stop."""
    scores = _solo_scores(solver)
    width = MATCH_LIMIT + len(scores) - 1
    one_turn = np.zeros((width, width))
    for total in range(MATCH_LIMIT):
        one_turn[total, total : total + len(scores)] = scores
    futures = [np.eye(width)]
    # The seats that have yet to play this round are a turn ahead, so one more is kept.
    while len(futures) < 2 or futures[-2][0, :MATCH_LIMIT].sum() ** 2 > NEGLIGIBLE:
        futures.append(np.einsum("ab,bc->ac", futures[-1], one_turn))
    return np.array(futures)


def _shares(rivals: Floats, mover: int) -> Floats:
    """By seat, round and the mover's total after it, the win share. `rivals` holds their totals' chances."""
    higher = rivals.sum(axis=-1, keepdims=True) - rivals.cumsum(axis=-1)
    shares = np.zeros((len(rivals) + 1, *rivals.shape[1:]))
    for point in _POINTS:
        not_lower = higher + point * rivals
        shares[mover] += not_lower.prod(axis=0)
        for rival, chances in enumerate(rivals):
            leads = chances * np.delete(not_lower, rival, axis=0).prod(axis=0)
            shares[rival + (rival >= mover)] += leads.cumsum(axis=-1) - (1 - point) * leads
    return shares / len(_POINTS)
