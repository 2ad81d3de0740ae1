"""A small neural network that estimates a seat's win share just after its turn.

It weighs the seat against each rival in turn. Every colour passes through the same first layer, together with
the facts of the whole table; the six results are summed, and a second layer turns them into log-odds.
"""

from __future__ import annotations

import math
from itertools import accumulate
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.market.engine.kernel.features import (
    COLOUR_FEATURES,
    TABLE_FEATURES,
    colour_features,
    table_features,
)
from tulip_table.games.market.engine.kernel.position import (
    COLOURS,
    MOST_SEATS,
    MOST_TURNS,
    POSITION,
    Entries,
    Position,
    Positions,
    lean,
)
from tulip_table.games.market.engine.kernel.rules import score

Floats: TypeAlias = NDArray[np.float32]

WIDTH = 32
LEAD_SCALE = 0.1

# All the weights are rows of one matrix: one for each value of each feature, then the second layer's.
_STARTS = tuple(accumulate(TABLE_FEATURES + COLOUR_FEATURES, initial=0))
TABLE_ROWS = _STARTS[: len(TABLE_FEATURES)]
COLOUR_ROWS = _STARTS[len(TABLE_FEATURES) : -1]
MIX_ROW = _STARTS[-1]
FIRST_LEAD_ROW, SECOND_LEAD_ROW, BIAS_ROW, OUTPUT_ROW, SLOPE_ROW, ROWS = range(
    MIX_ROW + WIDTH, MIX_ROW + WIDTH + 6
)

# The layers kept for each rival: one for each colour, then these.
TABLE, POOLED, SECOND, LAYERS = range(COLOURS, COLOURS + 4)


class Workspace(NamedTuple):
    """The weights, and all the memory that one thread's search writes to."""

    weights: Floats
    layers: Floats
    odds_against: Floats
    spare: Positions
    turns: Entries
    moves: Entries


def new_workspace(weights: Floats) -> Workspace:
    return Workspace(
        weights,
        np.zeros((MOST_SEATS, LAYERS, WIDTH), np.float32),
        np.zeros(MOST_SEATS, np.float32),
        np.zeros(3, POSITION),
        np.zeros(MOST_TURNS, np.int64),
        np.zeros(MOST_TURNS, np.int64),
    )


@lean
def evaluate(position: Position, seat: int, space: Workspace) -> float:
    odds = 0.0
    for rival in range(position.seats):
        if rival != seat:
            lead = visible_lead(position, seat, rival)
            first_layer(position, seat, rival, lead, space.weights, space.layers[rival])
            log_odds = second_layer(lead, space.weights, space.layers[rival])
            space.odds_against[rival] = math.exp(-max(-30.0, min(log_odds, 30.0)))
            odds += space.odds_against[rival]
    return 1 / (1 + odds)


@lean
def visible_lead(position: Position, seat: int, rival: int) -> np.float32:
    return np.float32(LEAD_SCALE * (score(position, seat) - position.garden_scores[rival]))


@lean
def first_layer(
    position: Position, seat: int, rival: int, lead: np.float32, weights: Floats, layers: Floats
) -> None:
    # Loops run to a length read from an array, not to WIDTH: LLVM vectorises those, and only unrolls these.
    table, pooled = layers[TABLE], layers[POOLED]
    for unit in range(len(table)):
        table[unit] = lead * weights[FIRST_LEAD_ROW, unit]
        pooled[unit] = 0
    for feature, value in enumerate(table_features(position, seat, rival)):
        add_scaled(table, weights[TABLE_ROWS[feature] + value], np.float32(1))
    for colour in range(COLOURS):
        values = colour_features(position, seat, rival, colour)
        a, b = weights[COLOUR_ROWS[0] + values[0]], weights[COLOUR_ROWS[1] + values[1]]
        c, d = weights[COLOUR_ROWS[2] + values[2]], weights[COLOUR_ROWS[3] + values[3]]
        e, layer = weights[COLOUR_ROWS[4] + values[4]], layers[colour]
        for unit in range(len(layer)):
            layer[unit] = max(np.float32(0), table[unit] + a[unit] + b[unit] + c[unit] + d[unit] + e[unit])
        add_scaled(pooled, layer, np.float32(1))


@lean
def second_layer(lead: np.float32, weights: Floats, layers: Floats) -> float:
    pooled, second = layers[POOLED], layers[SECOND]
    for unit in range(len(second)):
        second[unit] = weights[BIAS_ROW, unit] + lead * weights[SECOND_LEAD_ROW, unit]
    for source in range(len(pooled)):
        add_scaled(second, weights[MIX_ROW + source], pooled[source])
    # Each unit may also change how much the lead counts, which is little at first and everything at the end.
    log_odds = lead
    for unit in range(len(second)):
        log_odds += max(np.float32(0), second[unit]) * (
            weights[OUTPUT_ROW, unit] + lead * weights[SLOPE_ROW, unit]
        )
    return float(log_odds)


@lean
def add_scaled(total: Floats, row: Floats, scale: np.float32) -> None:
    for unit in range(len(total)):
        total[unit] += scale * row[unit]
