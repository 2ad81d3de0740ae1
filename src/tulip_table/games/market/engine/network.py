"""Hard's network in NumPy alone, over positions that uncompiled kernels can read quickly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from tulip_table.games.kernels import uncompiled
from tulip_table.games.market.engine.estimates import Shares
from tulip_table.games.market.engine.kernel import evaluation, features
from tulip_table.games.market.engine.kernel.notation import starting_position
from tulip_table.games.market.engine.kernel.position import COLOURS, Entries, Position
from tulip_table.games.market.engine.kernel.rows import WIDTH, Floats, aligned


def trained_weights(seats: int) -> Floats:
    """Two seats have a network of their own, since there every point taken from the rival is a point won."""
    return _stored_weights("duel" if seats == 2 else "crowd")


@cache
def _stored_weights(name: str) -> Floats:
    """`tuning` makes these files."""
    return aligned(np.load(Path(__file__).with_name("weights") / f"{name}.npy"))


def plain_start(deck: Mapping[str, int], seats: int) -> Position:
    start = starting_position(deck, seats)
    return _plain({name: start[name] for name in start.dtype.names})


def copy_of(position: Position) -> Position:
    return _plain(vars(position))


def _plain(fields: Mapping[str, Any]) -> Position:
    """A position of ints and memoryviews, which Python reads several times faster than a NumPy record."""
    return SimpleNamespace(
        **{
            name: int(f) if isinstance(f, int | np.integer) else np.array(f).data
            for name, f in fields.items()
        }
    )


def win_shares(positions: Sequence[Position], seat: int, levels: Entries) -> tuple[Shares, Shares]:
    """What `lookahead.glance` gives for each: the evaluation, and the share against these levels."""
    evaluated, fitted = log_odds_by_rival(positions, seat, levels)
    return _shares(evaluated), _shares(fitted)


def log_odds_by_rival(positions: Sequence[Position], seat: int, levels: Entries) -> tuple[Floats, Floats]:
    """By position and rival, that the seat wins and not the rival: as evaluated, and at its level."""
    rivals = [rival for rival in range(len(levels)) if rival != seat]
    leads, table_values, colour_values = zip(
        *(_features(position, seat, rival) for position in positions for rival in rivals), strict=True
    )
    weights, lead = trained_weights(len(levels)), evaluation.LEAD_SCALE * np.array(leads, np.float32)[:, None]
    table_rows = np.array(table_values) + evaluation.TABLE_ROWS
    colour_rows = np.array(colour_values) + evaluation.COLOUR_ROWS
    table = lead * weights[evaluation.FIRST_LEAD_ROW] + weights[table_rows].sum(axis=1)
    pooled = (table[:, None] + weights[colour_rows].sum(axis=2)).clip(0).sum(axis=1)
    mixed = np.einsum("ps,su->pu", pooled, weights[evaluation.MIX_ROW :][:WIDTH])
    second = (mixed + weights[evaluation.BIAS_ROW] + lead * weights[evaluation.SECOND_LEAD_ROW]).clip(0)
    output = weights[evaluation.OUTPUT_ROW] + lead * weights[evaluation.SLOPE_ROW]
    log_odds = (lead[:, 0] + (second * output).sum(axis=1)).reshape(len(positions), -1)
    edges = (pooled.reshape(*log_odds.shape, -1) * weights[evaluation.LEVEL_ROW + levels[rivals]]).sum(axis=2)
    return log_odds, log_odds + edges


def _features(position: Position, seat: int, rival: int) -> tuple[float, Any, Any]:
    lead, scale = uncompiled(features.size_up)(position, seat, rival)
    of_table, of_colour = uncompiled(features.table_features), uncompiled(features.colour_features)
    colours = [of_colour(position, seat, rival, colour, scale) for colour in range(COLOURS)]
    return lead, of_table(position, seat, rival, lead, scale), colours


def _shares(log_odds: Floats) -> Shares:
    odds_against: Shares = np.exp(-log_odds.astype(np.float64).clip(-30, 30)).sum(axis=1)
    return 1 / (1 + odds_against)
