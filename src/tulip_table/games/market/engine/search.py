"""Hard's search: estimates the win share of every legal move, from one seat's view alone."""

from __future__ import annotations

import zlib
from collections import Counter

import numpy as np

from tulip_table.games.engine import Levels
from tulip_table.games.market.engine.estimates import (
    Estimate,
    Shares,
    Turn,
    by_move,
    clearly_ahead,
    level_numbers,
    turn_so_far,
)
from tulip_table.games.market.engine.kernel.beliefs import new_beliefs, watch
from tulip_table.games.market.engine.kernel.evaluation import new_workspace
from tulip_table.games.market.engine.kernel.lookahead import glance, try_turns
from tulip_table.games.market.engine.kernel.notation import decode_turn, encode, starting_position
from tulip_table.games.market.engine.kernel.position import MOST_TURNS
from tulip_table.games.market.engine.network import trained_weights
from tulip_table.games.protocol import View

WORK_A_SEAT = 10_000
"""The most that a search does, in the units of `lookahead`. A deal costs more at a larger table."""
HEATS = 4
MOST_DEALS_A_HEAT = 400
FOLLOW_UPS_TRIED = 4
GLANCE_IN_DEALS = 50
"""A turn's first evaluation counts for this many deals, so that noise alone does not overrule it."""


def estimate_moves(view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
    """Every legal move, best first. The follow-up `also` is tried in full, however poor it looks."""
    log, begun = turn_so_far(view)
    search = Search(view, log, levels)
    search.race()
    if also and also in view["legal"] and view["phase"] != "play":
        search.catch_up((*begun, also))
    ranking = [(turn, search.fitted(turn, share)) for turn, share in search.ranking()]
    return [
        Estimate(move, follow_up, share, search.shares.get(turn, np.empty(0)))
        for turn, move, follow_up, share in by_move(ranking, begun)
    ]


class Search:
    """The candidate turns race over the same imagined deals. After each heat, the clear losers drop out."""

    def __init__(self, view: View, log: list[str], levels: Levels = ()) -> None:
        seats = len(view["hands"])
        self.budget = WORK_A_SEAT * seats
        # How many more turns of its own the seat plays before the evaluation is trusted.
        self.rounds = 2 if seats == 2 else 1
        # The seed comes from what the seat has seen, so the same view always gets the same answer.
        self.seed = zlib.crc32(",".join(log).encode()) << 12
        self.space = new_workspace(trained_weights(seats))
        self.position = starting_position(view["options"]["deck"], seats)
        self.beliefs = new_beliefs()
        entries = np.array([encode(entry) for entry in log], np.int64)
        watch(self.position, view["seat"], entries, self.beliefs, self.space)

        values = np.empty((MOST_TURNS, 2))
        count = glance(self.position, level_numbers(levels, seats), self.space, values)
        self.numbers = {decode_turn(number): number for number in self.space.turns[:count].tolist()}
        self.glances: dict[Turn, float] = dict(zip(self.numbers, values[:count, 0].tolist(), strict=True))
        self.fits: dict[Turn, float] = dict(zip(self.numbers, values[:count, 1].tolist(), strict=True))
        self.shares: dict[Turn, Shares] = {turn: np.empty(0) for turn in self._shortlist()}
        self.leader = next(iter(self.shares))

    def _shortlist(self) -> list[Turn]:
        """Every card, and the best few ways to carry out each action."""
        tried: Counter[str | None] = Counter()
        shortlist = []
        for turn in sorted(self.glances, key=self.glances.__getitem__, reverse=True):
            card = turn[0] if turn[0].startswith("play ") else None
            tried[card] += 1
            if tried[card] <= FOLLOW_UPS_TRIED:
                shortlist.append(turn)
        return shortlist

    def race(self) -> None:
        runners = list(self.shares)
        for _ in range(HEATS):
            self._run(runners, MOST_DEALS_A_HEAT, self.budget // HEATS)
            self.leader = max(runners, key=self._promise)
            leading = self.shares[self.leader]
            runners = [turn for turn in runners if not clearly_ahead(leading, self.shares[turn])]
            if len(runners) == 1:
                break

    def _promise(self, turn: Turn) -> float:
        """Among turns that have met the same deals, the higher the better."""
        return float(self.shares[turn].sum()) + GLANCE_IN_DEALS * self.glances[turn]

    def catch_up(self, turn: Turn) -> None:
        """Try a turn on the deals that the leader has met."""
        behind = len(self.shares[self.leader]) - len(self.shares.setdefault(turn, np.empty(0)))
        self._run([turn], behind, self.budget)

    def _run(self, turns: list[Turn], most_deals: int, budget: int) -> None:
        numbers = np.array([self.numbers[turn] for turn in turns], np.int64)
        shares = np.empty((most_deals, len(turns)))
        seed = self.seed + len(self.shares[turns[0]])
        deals = try_turns(self.position, self.beliefs, numbers, self.rounds, seed, budget, self.space, shares)
        for turn, column in zip(turns, shares[:deals].T, strict=True):
            self.shares[turn] = np.concatenate((self.shares[turn], column))

    def ranking(self) -> list[tuple[Turn, float]]:
        """Every turn with its win share, best first."""
        leading = self.shares[self.leader]
        top = float(leading.mean())
        values = {turn: min(top, _mean_beside(shares, leading)) for turn, shares in self.shares.items()}
        values |= {turn: self._placed(turn, values) for turn in self.glances if turn not in values}
        order = sorted(values, key=lambda turn: (turn != self.leader, -values[turn], -self.glances[turn]))
        return [(turn, max(0.0, values[turn])) for turn in order]

    def fitted(self, turn: Turn, share: float) -> float:
        """A share's odds are multiplied by as much as the levels multiply those of the turn's evaluation."""
        glanced, fit = np.clip((self.glances[turn], self.fits[turn]), 1e-9, 1 - 1e-9)
        wins = share * fit / glanced
        return float(wins / (wins + (1 - share) * (1 - fit) / (1 - glanced)))

    def _placed(self, turn: Turn, values: dict[Turn, float]) -> float:
        """A follow-up that was not tried goes below those that were, by as much as it evaluates worse."""
        siblings = [other for other in values if other[:-1] == turn[:-1]]
        return min(values[other] + min(0, self.glances[turn] - self.glances[other]) for other in siblings)


def _mean_beside(shares: Shares, leading: Shares) -> float:
    """A turn's mean, corrected for the luck of the deals that it met, which the leader's longer run shows."""
    met = leading[: len(shares)]
    if len(met) == len(leading) or met.var() < 1e-12:
        return float(shares.mean())
    sway = np.clip(((met - met.mean()) * shares).mean() / met.var(), 0, 1)
    return float(shares.mean() + sway * (leading.mean() - met.mean()))
