"""Hard's search: estimates the win share of every legal move, from one seat's view alone."""

from __future__ import annotations

import zlib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.kernel.beliefs import new_beliefs, watch
from tulip_table.games.market.kernel.evaluation import Floats, new_workspace
from tulip_table.games.market.kernel.lookahead import glance, try_turns
from tulip_table.games.market.kernel.notation import decode_turn, encode, starting_position
from tulip_table.games.market.kernel.position import MOST_TURNS
from tulip_table.games.protocol import View

Turn = tuple[str, ...]
"""A move, and its follow-up if it has one."""
Shares = NDArray[np.float64]

BUDGET = 400_000
"""The most work that a search does, in the units of `lookahead`."""
ROUNDS = 2
"""How many of its own later turns the search plays before it trusts the evaluation."""
HEATS = 6
MOST_DEALS_A_HEAT = 400
FOLLOW_UPS_TRIED = 5
FEWEST_DEALS = 20
"""Fewer than this say too little about their own noise."""
CLEARLY = 3.0
"""A gap of this many standard errors is not noise."""


@dataclass(frozen=True)
class Estimate:
    """What a legal move is worth. For an action, `follow_up` is the best way to carry it out."""

    move: str
    follow_up: str | None
    share: float
    shares: Shares
    """By imagined deal. It is empty for a move that was only glanced at."""

    def clearly_beats(self, other: Estimate) -> bool:
        return _clearly_ahead(self.shares, other.shares)


@cache
def trained_weights() -> Floats:
    """`tuning` makes this file."""
    weights: Floats = np.load(Path(__file__).with_name("weights.npy")).astype(np.float32)
    return weights


def estimate_moves(view: View, also: str | None = None, budget: int = BUDGET) -> list[Estimate]:
    """Every legal move, best first. The follow-up `also` is tried in full, however poor it looks."""
    log: list[str] = view["log"]
    # A follow-up repeats the search that chose its card, so that Hard does what its hint said it would.
    begun = (log[-1],) if view["phase"] != "play" and log[-1].startswith("play ") else ()
    search = Search(view, log[: len(log) - len(begun)], budget)
    search.race()
    if also in view["legal"] and view["phase"] != "play":
        search.catch_up((*begun, also))
    estimates: dict[str, Estimate] = {}
    for turn, share in search.ranking():
        if turn[: len(begun)] == begun:
            move, *rest = turn[len(begun) :]
            shares = search.shares.get(turn, np.empty(0))
            estimates.setdefault(move, Estimate(move, rest[0] if rest else None, share, shares))
    return list(estimates.values())


class Search:
    """The candidate turns race over the same imagined deals. After each heat, the clear losers drop out."""

    def __init__(self, view: View, log: list[str], budget: int) -> None:
        self.budget = budget
        # The seed comes from what the seat has seen, so the same view always gets the same answer.
        self.seed = zlib.crc32(",".join(log).encode()) << 12
        self.space = new_workspace(trained_weights())
        self.position = starting_position(view["options"]["deck"], len(view["hands"]))
        self.beliefs = new_beliefs()
        entries = np.array([encode(entry) for entry in log], np.int64)
        watch(self.position, view["seat"], entries, self.beliefs, self.space.moves)

        values = np.empty(MOST_TURNS)
        numbers = self.space.turns[: glance(self.position, self.space, values)].tolist()
        self.numbers = {decode_turn(number): number for number in numbers}
        self.glances: dict[Turn, float] = dict(zip(self.numbers, values.tolist(), strict=False))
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
            self.leader = max(runners, key=lambda turn: self.shares[turn].mean())
            leading = self.shares[self.leader]
            runners = [turn for turn in runners if not _clearly_ahead(leading, self.shares[turn])]
            if len(runners) == 1:
                break

    def catch_up(self, turn: Turn) -> None:
        """Try a turn on the deals that the leader has met."""
        behind = len(self.shares[self.leader]) - len(self.shares.setdefault(turn, np.empty(0)))
        self._run([turn], behind, self.budget)

    def _run(self, turns: list[Turn], most_deals: int, budget: int) -> None:
        numbers = np.array([self.numbers[turn] for turn in turns], np.int64)
        shares = np.empty((most_deals, len(turns)))
        seed = self.seed + len(self.shares[turns[0]])
        deals = try_turns(self.position, self.beliefs, numbers, ROUNDS, seed, budget, self.space, shares)
        for turn, column in zip(turns, shares[:deals].T, strict=True):
            self.shares[turn] = np.concatenate((self.shares[turn], column))

    def ranking(self) -> list[tuple[Turn, float]]:
        """Every turn with its win share, best first. Each is measured by its gap to the leader."""
        leading = self.shares[self.leader]
        top = float(leading.mean())
        values = {
            turn: top - max(0.0, float(_gaps(leading, shares).mean())) for turn, shares in self.shares.items()
        }
        for turn in self.glances.keys() - values.keys():
            # A turn that was not tried is placed by its evaluation, below the weakest try of the same card.
            tried = [other for other in self.shares if len(turn) == 1 or other[0] == turn[0]]
            values[turn] = min(
                values[other] + min(0, self.glances[turn] - self.glances[other]) for other in tried
            )
        order = sorted(
            self.glances, key=lambda turn: (turn != self.leader, -values[turn], -self.glances[turn])
        )
        return [(turn, max(0.0, values[turn])) for turn in order]


def _gaps(first: Shares, second: Shares) -> Shares:
    deals = min(len(first), len(second))
    return first[:deals] - second[:deals]


def _clearly_ahead(first: Shares, second: Shares) -> bool:
    gaps = _gaps(first, second)
    return len(gaps) >= FEWEST_DEALS and bool(gaps.mean() > CLEARLY * gaps.std() / len(gaps) ** 0.5)
