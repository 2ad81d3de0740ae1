"""Values every legal move by the network alone, with no search and no compiled code."""

from __future__ import annotations

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from tulip_table.games.kernels import uncompiled
from tulip_table.games.market.engine.kernel import evaluation, features, rules
from tulip_table.games.market.engine.kernel.notation import decode_turn, encode, starting_position
from tulip_table.games.market.engine.kernel.position import COLOURS, MOST_TURNS, Position
from tulip_table.games.market.engine.search import (
    Estimate,
    Levels,
    Shares,
    by_move,
    trained_weights,
    turn_so_far,
)
from tulip_table.games.protocol import View

CLEAR_GAP = 0.03
"""With no deals to show the noise, a gap counts when the search nearly always agrees which move is better."""


class Glance(Estimate):
    def clearly_beats(self, other: Estimate) -> bool:
        return self.share - other.share >= CLEAR_GAP


def glance_at_moves(view: View, also: str | None = None, levels: Levels = ()) -> list[Estimate]:
    """Every legal move, best first. All follow-ups are valued alike, so `also` needs nothing more."""
    log, begun = turn_so_far(view)
    start = starting_position(view["options"]["deck"], len(view["hands"]))
    position = _copy({name: start[name] for name in start.dtype.names})
    # This leaves the counts of rivals' hands and of the pile wrong, but the network is shown neither.
    for entry in log:
        uncompiled(rules.apply)(position, encode(entry))
    numbers = np.empty(MOST_TURNS, np.int64)
    turns = numbers[: uncompiled(rules.list_turns)(position, numbers)].tolist()
    shares = win_shares([_after(position, turn) for turn in turns], view["seat"]).tolist()
    ranking = sorted(zip(map(decode_turn, turns), shares, strict=True), key=lambda ranked: -ranked[1])
    return [Glance(move, then, share, np.empty(0)) for _, move, then, share in by_move(ranking, begun)]


def _copy(fields: Mapping[str, Any]) -> Position:
    """A position of ints and memoryviews, which Python reads several times faster than a NumPy record."""
    copies = {
        name: int(f) if isinstance(f, int | np.integer) else np.array(f).data for name, f in fields.items()
    }
    # The kernels take rows of the hands, and a memoryview has none to give.
    return SimpleNamespace(**copies | {"hands": np.array(fields["hands"])})


def _after(position: Position, turn: int) -> Position:
    after = _copy(vars(position))
    uncompiled(rules.apply_turn)(after, turn)
    return after


def win_shares(positions: list[Position], seat: int) -> Shares:
    """What `evaluation.evaluate` gives for each, in whole arrays: its loops are too slow uncompiled."""
    rivals = [rival for rival in range(positions[0].seats) if rival != seat]
    pairs = [(position, seat, rival) for position in positions for rival in rivals]
    of_table, of_colour = uncompiled(features.table_features), uncompiled(features.colour_features)
    table_rows = np.array([of_table(*pair) for pair in pairs]) + evaluation.TABLE_ROWS
    colour_rows = (
        np.array([[of_colour(*pair, c) for c in range(COLOURS)] for pair in pairs]) + evaluation.COLOUR_ROWS
    )
    lead = np.array([[uncompiled(evaluation.visible_lead)(*pair)] for pair in pairs], np.float64)

    weights = trained_weights().astype(np.float64)
    table = lead * weights[evaluation.FIRST_LEAD_ROW] + weights[table_rows].sum(axis=1)
    pooled = sum((table + weights[colour_rows[:, c]].sum(axis=1)).clip(0) for c in range(COLOURS))
    mixed = np.einsum("ps,su->pu", pooled, weights[evaluation.MIX_ROW :][: evaluation.WIDTH])
    second = (mixed + weights[evaluation.BIAS_ROW] + lead * weights[evaluation.SECOND_LEAD_ROW]).clip(0)
    output = weights[evaluation.OUTPUT_ROW] + lead * weights[evaluation.SLOPE_ROW]
    log_odds = lead[:, 0] + (second * output).sum(axis=1)
    odds_against: Shares = np.exp(-log_odds.clip(-30, 30)).reshape(len(positions), -1).sum(axis=1)
    return 1 / (1 + odds_against)
