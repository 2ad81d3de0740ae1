"""Hard, hints and reviews for Tulip Tuck. This module satisfies the Engine protocol."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tulip_table.games.engine import Advice, Progress, moves_to_weigh
from tulip_table.games.protocol import GameError, View
from tulip_table.games.tuck.advice.reasons import explain
from tulip_table.games.tuck.advice.review import options_of, review
from tulip_table.games.tuck.options import BOX_SIZES
from tulip_table.games.tuck.solver import match, match_tables, turn
from tulip_table.games.tuck.solver.rounds import solver_for
from tulip_table.games.tuck.solver.stakes import shutting_stakes, stakes_of
from tulip_table.words import Message, either, quoted

__all__ = ["advise", "best_move", "build_tables", "compile_kernels", "review"]


def compile_kernels() -> None:
    solver = solver_for(match_tables.TULIPS, True)
    solver.last_round((0, 0), 0)
    solver.solo_scores()
    turn.best_dice(solver.graph, solver.solo, 1)
    match.compile_kernels(solver)


def build_tables() -> None:
    """The quickest come first. Single rounds are solved in memory only, as they take little time."""
    for tulips in BOX_SIZES:
        for one_die in (True, False):
            solver_for(tulips, one_die).last_round((0, 0, 0, 0), 0)
    for seats in match_tables.SEAT_COUNTS:
        for one_die in (True, False):
            match_tables.table_for(solver_for(match_tables.TULIPS, one_die), seats, wait=True)


def best_move(view: View, rng: Random, *, wait: bool = True) -> str:
    """Hard never needs `rng`: the rules settle every tie."""
    legal = moves_to_weigh(view)
    return legal[0] if len(legal) == 1 else stakes_of(view, wait=wait).ranked(view)[0].move


def advise(
    view: View,
    aim: str | None = None,
    *,
    names: Sequence[str] = (),
    wait: bool = True,
    progress: Progress | None = None,
) -> Advice:
    usual = "score" if len(view["scores"]) == 1 else "win"
    if aim not in (None, usual, "shut"):
        aims = either([usual, "shut"])
        raise GameError(
            Message("the aim {aim} does not apply here, where it can be {aims}", aim=quoted(aim), aims=aims)
        )
    moves_to_weigh(view)
    stakes = shutting_stakes(view) if aim == "shut" else stakes_of(view, wait=wait, progress=progress)
    ranked = stakes.ranked(view)
    why = explain(view, names, stakes, ranked)
    return Advice(ranked[0].move, why, stakes.measure, stakes.exact, options_of(stakes, ranked))
