"""Looks back on a game: how the chances moved, and how much of the result was luck."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tulip_table.games.engine import Chart, Decision, Line, Option, Progress, Review, Split
from tulip_table.games.play import Play
from tulip_table.games.protocol import View
from tulip_table.games.tuck.advice.reasons import explain
from tulip_table.games.tuck.advice.verdicts import verdict
from tulip_table.games.tuck.box import numbers
from tulip_table.games.tuck.solver.graph import Floats
from tulip_table.games.tuck.solver.stakes import Choice, Stakes, StakesOf
from tulip_table.words import Message


@dataclass(frozen=True)
class _Moment:
    """The game before an entry, with what each seat can expect if all play best from there."""

    view: View
    stakes: Stakes
    ranked: list[Choice]
    values: Floats


def review_game(play: Play, stakes_of: StakesOf, progress: Progress | None) -> Review:
    moments = list(_moments(play, stakes_of))
    decisions = tuple(
        _decision(entry, move, moment, play.names)
        for entry, (move, moment) in enumerate(zip(play.log, moments, strict=False))
        if len(moment.ranked) > 1
    )
    values = [moment.values for moment in moments]
    if play.state.over:
        values.append(_result(play))
    splits = _splits(play, moments, values)
    measure = moments[0].stakes.measure
    exact = all(moment.stakes.exact for moment in moments)
    verdicts = tuple(verdict(play, seat, split, decisions, exact) for seat, split in enumerate(splits))
    if progress:
        progress(1.0)
    if play.counts_nowhere:
        splits = ()
    return Review(measure, exact, verdicts, decisions, (_chart(play, values),), splits)


def options_of(stakes: Stakes, ranked: list[Choice]) -> tuple[Option, ...]:
    return tuple(Option(choice.move, stakes.value(choice)) for choice in ranked)


def _moments(play: Play, stakes_of: StakesOf) -> Iterator[_Moment]:
    turns: dict[tuple[int, int], Stakes] = {}
    for length, state in enumerate(play.states):
        if state.over:
            return
        view = play.game.seen_by(state, state.turn)
        key = view["round"], view["turn"]
        if key not in turns:
            turns[key] = stakes_of(view)
        stakes = turns[key]
        ranked = stakes.ranked(view)
        if ranked:
            ends = stakes.ends(ranked[0].left, ranked[0].dice)
        else:
            ends = stakes.ends(tuple(view["open"]), numbers(play.log[length - 1])[0])
        yield _Moment(view, stakes, ranked, stakes.outcomes @ ends)


def _decision(entry: int, move: str, moment: _Moment, names: Sequence[str]) -> Decision:
    best = moment.ranked[0]
    played = next(choice for choice in moment.ranked if choice.move == move)
    cost = best.payoff - played.payoff
    why = explain(moment.view, names, moment.stakes, moment.ranked, played)
    options = options_of(moment.stakes, moment.ranked)
    return Decision(entry, moment.view["turn"], move, best.move, cost, cost > 0, why, options)


def _result(play: Play) -> Floats:
    state = play.state
    if len(play.seats) == 1:
        return np.array(play.final_scores, np.float64)
    shares = [1 / len(state.winners) if seat in state.winners else 0.0 for seat in range(len(play.seats))]
    return np.array(shares)


def _splits(play: Play, moments: list[_Moment], values: list[Floats]) -> tuple[Split, ...]:
    """What a move changes is its seat's doing, and what the dice change is luck."""
    seats = len(play.seats)
    luck, mistakes = np.zeros(seats), np.zeros((seats, seats))
    for entry, (move, moment) in enumerate(zip(play.log, moments, strict=False)):
        chosen = moment.values
        for choice in moment.ranked[1:]:
            if choice.move == move:
                chosen = moment.stakes.outcomes @ moment.stakes.ends(choice.left, choice.dice)
                mistakes[:, moment.view["turn"]] += chosen - moment.values
        # An estimate is made afresh for each turn. The small step that this causes is nobody's mistake.
        if not moment.ranked or not moment.stakes.exact:
            luck += values[entry + 1] - chosen

    result = _result(play) if play.given_up else values[-1]
    return tuple(
        Split(
            start=float(values[0][seat]),
            luck=float(luck[seat]),
            mistakes=tuple(mistakes[seat].tolist()),
            result=float(result[seat]),
            giving_up=float(result[seat] - values[-1][seat]),
        )
        for seat in range(seats)
    )


def _chart(play: Play, values: list[Floats]) -> Chart:
    lengths, by_seat = tuple(range(len(values))), np.array(values).T
    if len(play.seats) == 1:
        return Chart(
            Message("Expected score"),
            "points",
            lengths,
            (Line(play.names[0], 0, tuple(by_seat[0].tolist())),),
        )
    lines = (Line(play.names[s], s, tuple(line.clip(0, 1).tolist())) for s, line in enumerate(by_seat))
    return Chart(Message("Chance to win"), "share", lengths, tuple(lines))
