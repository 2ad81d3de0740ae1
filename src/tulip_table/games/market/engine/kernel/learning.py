"""Practice games that say how the evaluation's weights should change, by TD(lambda)."""

from __future__ import annotations

import numpy as np

from tulip_table.games.market.engine.kernel.evaluation import (
    BIAS_ROW,
    COLOUR_ROWS,
    FIRST_LEAD_ROW,
    MIX_ROW,
    OUTPUT_ROW,
    POOLED,
    SECOND,
    SECOND_LEAD_ROW,
    SLOPE_ROW,
    TABLE,
    TABLE_ROWS,
    Floats,
    Workspace,
    add_scaled,
    evaluate,
    visible_lead,
)
from tulip_table.games.market.engine.kernel.features import colour_features, table_features
from tulip_table.games.market.engine.kernel.greedy import greedy_move
from tulip_table.games.market.engine.kernel.policy import quick_turn
from tulip_table.games.market.engine.kernel.position import (
    COLOURS,
    OVER,
    PLAYING,
    POSITION,
    Position,
    Positions,
    lean,
    random_below,
    random_share,
    reseed,
)
from tulip_table.games.market.engine.kernel.rules import apply, apply_turn, chance, win_share

TRACE = 0.6
"""Lambda: how much a position learns from the game's end, and not from the next evaluation."""

# A learner's turn: the position after it, and the value of the best turn, which it took unless it explored.
STEP = np.dtype([("seat", np.int64), ("best", np.float64), ("explored", np.int64)], align=True)
Diary = tuple[Positions, Positions]


def new_diary(most_turns: int) -> Diary:
    return np.zeros(most_turns, POSITION), np.zeros(most_turns, STEP)


@lean
def practise(
    start: Position, learners: int, seed: int, exploring: float, space: Workspace, diary: Diary, slope: Floats
) -> float:
    """Play a game, and add the gradient of the loss to `slope`. Gives the first learner's win share.

    `learners` has a bit set for each seat that plays by the evaluation. The others play as Medium.
    """
    afters, steps = diary
    space.spare[1] = start
    position: Position = space.spare[1]
    reseed(position, seed)
    count = 0
    while position.phase != OVER:
        if position.phase < PLAYING:
            apply(position, chance(position))
        elif learners >> position.turn & 1:
            turn, best, tried = quick_turn(position, space)
            step: Position = steps[count]
            step.seat, step.best, step.explored = position.turn, best, random_share(position) < exploring
            apply_turn(position, space.turns[random_below(position, tried)] if step.explored else turn)
            afters[count] = position
            count += 1
        else:
            apply(position, greedy_move(position, space.moves))
    share = 0.0
    for seat in range(position.seats - 1, -1, -1):
        if learners >> seat & 1:
            share = win_share(position, seat)
            learn_backwards(seat, share, count, space, diary, slope)
    return share


@lean
def learn_backwards(
    seat: int, target: float, count: int, space: Workspace, diary: Diary, slope: Floats
) -> None:
    afters, steps = diary
    for index in range(count - 1, -1, -1):
        step: Position = steps[index]
        if step.seat == seat:
            add_gradient(afters[index], seat, target, space, slope)
            # What came of a random turn says nothing about the turns before it.
            target = step.best if step.explored else TRACE * target + (1 - TRACE) * step.best


@lean
def add_gradient(position: Position, seat: int, target: float, space: Workspace, slope: Floats) -> None:
    """Backpropagate the cross-entropy between the evaluation and its target."""
    value = evaluate(position, seat, space)
    odds = 0.0
    for rival in range(position.seats):
        odds += space.odds_against[rival] if rival != seat else 0.0
    for rival in range(position.seats):
        if rival != seat:
            error = np.float32((value - target) * space.odds_against[rival] / odds)
            lead = visible_lead(position, seat, rival)
            back_through_second(error, lead, space.weights, space.layers[rival], slope)
            back_through_first(position, seat, rival, lead, space.layers[rival], slope)


@lean
def back_through_second(
    error: np.float32, lead: np.float32, weights: Floats, layers: Floats, slope: Floats
) -> None:
    """Each layer's values are replaced by their gradients as they are done with."""
    pooled, second = layers[POOLED], layers[SECOND]
    for unit in range(len(second)):
        output = max(np.float32(0), second[unit])
        slope[OUTPUT_ROW, unit] += error * output
        slope[SLOPE_ROW, unit] += error * output * lead
        second[unit] = (output > 0) * error * (weights[OUTPUT_ROW, unit] + lead * weights[SLOPE_ROW, unit])
    add_scaled(slope[BIAS_ROW], second, np.float32(1))
    add_scaled(slope[SECOND_LEAD_ROW], second, lead)
    for source in range(len(pooled)):
        if pooled[source] > 0:
            add_scaled(slope[MIX_ROW + source], second, pooled[source])
            row, total = weights[MIX_ROW + source], np.float32(0)
            for unit in range(len(second)):
                total += row[unit] * second[unit]
            pooled[source] = total


@lean
def back_through_first(
    position: Position, seat: int, rival: int, lead: np.float32, layers: Floats, slope: Floats
) -> None:
    table, pooled = layers[TABLE], layers[POOLED]
    for unit in range(len(table)):
        table[unit] = 0
    for colour in range(COLOURS):
        layer = layers[colour]
        for unit in range(len(layer)):
            layer[unit] = pooled[unit] if layer[unit] > 0 else np.float32(0)
        add_scaled(table, layer, np.float32(1))
        for feature, value in enumerate(colour_features(position, seat, rival, colour)):
            add_scaled(slope[COLOUR_ROWS[feature] + value], layer, np.float32(1))
    add_scaled(slope[FIRST_LEAD_ROW], table, lead)
    for feature, value in enumerate(table_features(position, seat, rival)):
        add_scaled(slope[TABLE_ROWS[feature] + value], table, np.float32(1))
