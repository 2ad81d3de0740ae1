"""Best play on one kind of box: alone, and in a round that ends the game."""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np

from tulip_table.games.tuck.solver import turn
from tulip_table.games.tuck.solver.graph import SMALL_BOXES, TIE, Floats, Graph, box_totals, lay_out

Totals = tuple[int, ...]
"""The seats' totals, in this round's order of play."""


class Solver:
    """Get one from `solver_for`, so that its work is shared."""

    def __init__(self, tulips: int, one_die: bool) -> None:
        self.tulips = tulips
        self.one_die = one_die
        self.full_box = (1 << tulips) - 1
        self.scores = np.arange(tulips * (tulips + 1) // 2 + 1)
        self.low_score = -self.scores.astype(np.float64)
        self.shut_box = (self.scores == 0).astype(np.float64)
        self.graph = self._with_ties_settled()
        self.solo = turn.solve(self.graph, self.low_score)
        """By place, minus the lowest expected score."""

    def _with_ties_settled(self) -> Graph:
        """Ties go to the lowest expected score under best solo play, and then to Medium's choice."""
        mediums_dice = box_totals(6) <= 6
        plain = lay_out(self.tulips, self.one_die, np.zeros(self.full_box + 1), mediums_dice)
        solo = turn.solve(plain, self.low_score)
        one, two = np.array(
            [[turn.throw_worth(plain, solo, box, dice) for box in range(SMALL_BOXES)] for dice in (1, 2)]
        )
        prefers_one_die = np.where(abs(one - two) <= TIE, mediums_dice, one > two)
        return lay_out(self.tulips, self.one_die, -solo, prefers_one_die)

    def lowest_mean(self) -> float:
        return -float(turn.solve(self.graph, self.low_score)[self.full_box])

    def chance_to_shut(self) -> float:
        return float(turn.solve(self.graph, self.shut_box)[self.full_box])

    def solo_scores(self) -> Floats:
        """The chance of each score under best solo play."""
        return turn.spread(self.graph, self.solo, self.full_box, turn.BEST_DICE)

    def last_round(self, totals: Totals, played: int) -> list[float]:
        """Each seat's win share in a round that ends the game, after the first `played` turns of it."""
        if not played:
            return self._play_next(totals, 0)
        done = totals[:played]
        best = min(done)
        leader, *chasers = _chase(self, done.count(best), tuple([total - best for total in totals[played:]]))
        return [leader if total == best else 0.0 for total in done] + chasers

    def last_round_outcomes(self, totals: Totals, mover: int) -> Floats:
        """By seat, and by the score of the mover's turn, the win share."""
        before, total, after = totals[:mover], totals[mover], totals[mover + 1 :]
        rows = [self.last_round((*before, total + s, *after), mover + 1) for s in range(len(self.scores))]
        return np.array(rows).T.copy()

    def _play_next(self, totals: Totals, mover: int) -> list[float]:
        shares = np.empty(len(totals))
        turn.play_turn(self.graph, self.last_round_outcomes(totals, mover), mover, shares)
        return [float(share) for share in shares]


@lru_cache(maxsize=20_000)
def _chase(solver: Solver, leaders: int, gaps: Totals) -> tuple[float, ...]:
    """The share of one leader, then of each seat to come, whose totals stand `gaps` above the leaders'.

    Nothing else about the totals matters, which leaves few positions to solve.
    """
    if not gaps:
        return (1 / leaders,)
    return tuple(solver._play_next((0,) * leaders + gaps, leaders)[leaders - 1 :])


@cache
def solver_for(tulips: int, one_die: bool, /) -> Solver:
    return Solver(tulips, one_die)
