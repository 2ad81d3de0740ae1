"""A small neural network that estimates a seat's win share just after its turn.

It weighs the seat against each rival in turn. Every colour passes through the same first layer, together with
the facts of the whole table; the six results are summed, and a second layer turns them into log-odds.
"""

from __future__ import annotations

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from tulip_table.games.market.engine.kernel.features import (
    COLOUR_FEATURES,
    TABLE_FEATURES,
    colour_features,
    size_up,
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
from tulip_table.games.market.engine.kernel.rows import (
    WIDTH,
    Floats,
    aligned,
    load,
    store,
    total,
    where_positive,
)
from tulip_table.games.market.engine.kernel.tells import TELL_ROWS
from tulip_table.games.protocol import LEVELS

LEAD_SCALE = 0.1

# All the weights are rows of one matrix: the tells', one for each value of a feature, the second layer's.
_STARTS = tuple(accumulate(TABLE_FEATURES + COLOUR_FEATURES, initial=TELL_ROWS))
TABLE_ROWS = _STARTS[: len(TABLE_FEATURES)]
COLOUR_ROWS = _STARTS[len(TABLE_FEATURES) : -1]
MIX_ROW = _STARTS[-1]
FIRST_LEAD_ROW, SECOND_LEAD_ROW, BIAS_ROW, OUTPUT_ROW, SLOPE_ROW, LEVEL_ROW = range(
    MIX_ROW + WIDTH, MIX_ROW + WIDTH + 6
)
# Last comes a row for each level, which reads from the first layer what it adds to the log-odds to face one.
# The second layer would not do: it is mostly silent in an even game, which is just when the level counts.
ROWS = LEVEL_ROW + len(LEVELS)

# The layers kept for each rival: one for each colour, then these.
POOLED, SECOND, LAYERS = range(COLOURS, COLOURS + 3)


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
        aligned(np.zeros((MOST_SEATS, LAYERS, WIDTH))),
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
            log_odds = weigh(position, seat, rival, space.weights, space.layers[rival])
            space.odds_against[rival] = odds_from(log_odds)
            odds += space.odds_against[rival]
    return 1 / (1 + odds)


@lean
def odds_at_levels(position: Position, seat: int, levels: Entries, space: Workspace) -> float:
    """The odds against the seat that was last evaluated, if its rivals play at these levels."""
    odds = 0.0
    for rival in range(position.seats):
        odds += odds_at_level(rival, levels[rival], space) if rival != seat else 0.0
    return odds


@lean
def odds_at_level(rival: int, level: int, space: Workspace) -> float:
    edge = total(load(space.layers[rival], POOLED) * load(space.weights, LEVEL_ROW + level))
    return float(space.odds_against[rival] * odds_from(float(edge)))


@lean
def odds_from(log_odds: float) -> float:
    return math.exp(-max(-30.0, min(log_odds, 30.0)))


@lean
def weigh(position: Position, seat: int, rival: int, weights: Floats, layers: Floats) -> float:
    """The log-odds that the seat wins and not this rival. The layers are kept to learn from."""
    points, scale = size_up(position, seat, rival)
    lead = np.float32(LEAD_SCALE * points)
    table = load(weights, FIRST_LEAD_ROW) * lead
    for feature, value in enumerate(table_features(position, seat, rival, points, scale)):
        table = table + load(weights, TABLE_ROWS[feature] + value)
    for colour in range(COLOURS):
        layer = table
        for feature, value in enumerate(colour_features(position, seat, rival, colour, scale)):
            layer = layer + load(weights, COLOUR_ROWS[feature] + value)
        store(layers, colour, where_positive(layer, layer))
    pooled = load(layers, 0)
    for colour in range(1, COLOURS):
        pooled = pooled + load(layers, colour)
    store(layers, POOLED, pooled)
    second = load(weights, BIAS_ROW) + load(weights, SECOND_LEAD_ROW) * lead
    for source in range(WIDTH):
        second = second + load(weights, MIX_ROW + source) * layers[POOLED, source]
    second = where_positive(second, second)
    store(layers, SECOND, second)
    # Each unit may also change how much the lead counts, which is little at first and everything at the end.
    return float(lead + total(second * (load(weights, OUTPUT_ROW) + load(weights, SLOPE_ROW) * lead)))
