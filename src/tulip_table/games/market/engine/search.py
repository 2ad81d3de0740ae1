"""Hard's search: estimates the win share of every legal move, from one seat's view alone."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.beliefs import new_beliefs, watch
from tulip_table.games.market.engine.kernel.evaluation import Floats, new_workspace
from tulip_table.games.market.engine.kernel.lookahead import glance, try_turns
from tulip_table.games.market.engine.kernel.notation import decode_turn, encode, starting_position
from tulip_table.games.market.engine.kernel.position import MOST_TURNS
from tulip_table.games.protocol import Level, View

Turn = tuple[str, ...]
"""A move, and its follow-up if it has one."""
Shares = NDArray[np.float64]
Levels = Sequence[Level | None]

WORK_A_SEAT = 50_000
"""The most that a search does, in the units of `lookahead`. A deal costs more at a larger table."""
HEATS = 4
MOST_DEALS_A_HEAT = 400
FOLLOW_UPS_TRIED = 4
GLANCE_IN_DEALS = 20
"""A turn's first evaluation counts for this many deals, so that noise alone does not overrule it."""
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


class Estimator(Protocol):
    def __call__(self, view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
        """Every legal move, best first, with care taken over `also`. Levels change the shares alone."""


@cache
def trained_weights() -> Floats:
    """`tuning` makes this file."""
    weights: Floats = np.load(Path(__file__).with_name("weights.npy")).astype(np.float32)
    return weights


def estimate_moves(view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
    """Every legal move, best first. The follow-up `also` is tried in full, however poor it looks."""
    log, begun = turn_so_far(view)
    search = Search(view, log)
    search.race()
    if also and also in view["legal"] and view["phase"] != "play":
        search.catch_up((*begun, also))
    return [
        Estimate(move, follow_up, share, search.shares.get(turn, np.empty(0)))
        for turn, move, follow_up, share in by_move(search.ranking(), begun)
    ]


def turn_so_far(view: View) -> tuple[list[str], Turn]:
    """The log before this turn, and the card that awaits its follow-up, if one does.

    A follow-up repeats the work that chose its card, so that Hard does what its hint said it would.
    """
    log: list[str] = view["log"]
    begun = (log[-1],) if view["phase"] != "play" and log[-1].startswith("play ") else ()
    return log[: len(log) - len(begun)], begun


def by_move(ranking: list[tuple[Turn, float]], begun: Turn) -> Iterator[tuple[Turn, str, str | None, float]]:
    """For each legal move, its best turn: that turn, the move, its follow-up and the win share."""
    seen = set()
    for turn, share in ranking:
        if turn[: len(begun)] == begun:
            move, *rest = turn[len(begun) :]
            if move not in seen:
                seen.add(move)
                yield turn, move, rest[0] if rest else None, share


class Search:
    """The candidate turns race over the same imagined deals. After each heat, the clear losers drop out."""

    def __init__(self, view: View, log: list[str]) -> None:
        seats = len(view["hands"])
        self.budget = WORK_A_SEAT * seats
        # How many more turns of its own the seat plays before the evaluation is trusted.
        self.rounds = 2 if seats == 2 else 1
        # The seed comes from what the seat has seen, so the same view always gets the same answer.
        self.seed = zlib.crc32(",".join(log).encode()) << 12
        self.space = new_workspace(trained_weights())
        self.position = starting_position(view["options"]["deck"], seats)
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
            self.leader = max(runners, key=self._promise)
            leading = self.shares[self.leader]
            runners = [turn for turn in runners if not _clearly_ahead(leading, self.shares[turn])]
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


def _clearly_ahead(first: Shares, second: Shares) -> bool:
    deals = min(len(first), len(second))
    gaps = first[:deals] - second[:deals]
    return deals >= FEWEST_DEALS and bool(gaps.mean() > CLEARLY * gaps.std() / deals**0.5)
