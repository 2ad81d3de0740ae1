"""Practice games that say how the evaluation's weights should change, by TD(lambda)."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tulip_table.games.market.engine.kernel.evaluation import Workspace, evaluate
from tulip_table.games.market.engine.kernel.gradient import (
    add_gradient,
    add_level_gradient,
    add_tell_gradient,
)
from tulip_table.games.market.engine.kernel.greedy import greedy_move
from tulip_table.games.market.engine.kernel.policy import quick_turn
from tulip_table.games.market.engine.kernel.position import (
    OVER,
    PLAYING,
    POSITION,
    Entries,
    Position,
    Positions,
    lean,
    random_below,
    random_share,
    reseed,
    words,
)
from tulip_table.games.market.engine.kernel.rows import Floats
from tulip_table.games.market.engine.kernel.rules import apply, chance, list_moves, win_share
from tulip_table.games.market.engine.kernel.tells import take_turn

EASY, MEDIUM, HARD = range(3)
"""As in LEVELS. Hard is the learner, or one of its past selves."""

# A learner's turn: the value of the best turn, which it took unless it explored.
STEP = np.dtype([("seat", np.int64), ("best", np.float64), ("explored", np.int64)], align=True)


class Lesson(NamedTuple):
    """Some games at one table."""

    levels: Entries
    learners: int
    """A bit is set for each seat that the learner takes."""
    seed: int
    games: int
    exploring: float
    trace: float
    """Lambda: how much a position learns from the game's end, and not from the next evaluation."""


class Diary(NamedTuple):
    """The learner's turns in one game, the position after each, and the gradient of the loss so far."""

    steps: Positions
    afters: Positions
    slope: Floats


def new_diary(most_turns: int, slope: Floats) -> Diary:
    return Diary(np.zeros(most_turns, STEP), np.zeros(most_turns, POSITION), slope)


@lean
def practise(start: Position, lesson: Lesson, space: Workspace, past: Workspace, diary: Diary) -> float:
    """Play the games, and add to the diary's slope. Gives the mean win share of the learner's seats."""
    shares = seats = 0.0
    for game in range(lesson.games):
        space.spare[1] = start
        position: Position = space.spare[1]
        reseed(position, lesson.seed + game)
        count = play_game(position, lesson, space, past, diary)
        for seat in range(position.seats):
            if lesson.learners >> seat & 1:
                learn_backwards(seat, win_share(position, seat), count, lesson, space, diary)
                shares += win_share(position, seat)
                seats += 1
    return shares / seats


@lean
def play_game(position: Position, lesson: Lesson, space: Workspace, past: Workspace, diary: Diary) -> int:
    """Says how many turns the learner took."""
    count = 0
    while position.phase != OVER:
        if position.phase < PLAYING:
            apply(position, chance(position))
        elif lesson.learners >> position.turn & 1:
            turn, best, tried = quick_turn(position, space)
            step: Position = diary.steps[count]
            step.seat, step.best = position.turn, best
            step.explored = random_share(position) < lesson.exploring
            turn = space.turns[random_below(position, tried)] if step.explored else turn
            show_turn(position, turn, lesson, space, diary)
            diary.afters[count] = position
            count += 1
        else:
            show_turn(
                position, rivals_turn(position, lesson.levels[position.turn], past), lesson, space, diary
            )
    return count


@lean
def show_turn(position: Position, turn: int, lesson: Lesson, space: Workspace, diary: Diary) -> None:
    """Take a turn, and learn what such a turn tells of a hand."""
    if position.phase == PLAYING and EASY not in lesson.levels:
        add_tell_gradient(position, words(turn)[1], space, diary.slope)
    take_turn(position, turn, space.weights)


@lean
def rivals_turn(position: Position, level: int, space: Workspace) -> int:
    if level == HARD:
        return quick_turn(position, space)[0]
    if level == MEDIUM:
        return greedy_move(position, space.moves)
    return int(space.moves[random_below(position, list_moves(position, space.moves))])


@lean
def learn_backwards(
    seat: int, result: float, count: int, lesson: Lesson, space: Workspace, diary: Diary
) -> None:
    # Hard must not come to count on Easy's blunders, so those games teach the figures alone.
    serious, target = EASY not in lesson.levels, result
    for index in range(count - 1, -1, -1):
        step: Position = diary.steps[index]
        if step.seat == seat:
            evaluate(diary.afters[index], seat, space)
            add_level_gradient(diary.afters[index], seat, lesson.levels, result, space, diary.slope)
            if serious:
                add_gradient(diary.afters[index], seat, target, space, diary.slope)
            # What came of a random turn says nothing about the turns before it.
            target = step.best if step.explored else step.best + lesson.trace * (target - step.best)
