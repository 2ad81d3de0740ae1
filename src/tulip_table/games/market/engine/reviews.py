"""Looks back on a card game: how prices and scores moved, and where Hard would have chosen otherwise."""

from __future__ import annotations

from collections.abc import Sequence

from tulip_table.games.engine import Chart, Decision, Line, Progress, Review
from tulip_table.games.market.engine.advice import advice_from, percent
from tulip_table.games.market.engine.search import estimate_moves
from tulip_table.games.market.options import COLOURS
from tulip_table.games.play import Play

SMALLEST_MISTAKE = 0.05
"""More deals shrink the noise but not the errors of the evaluation, so a smaller gap is never a mistake."""


def review_game(play: Play, progress: Progress) -> Review:
    choices = [entry for entry in range(len(play.log)) if len(play.states[entry].legal) > 1]
    decisions = []
    for done, entry in enumerate(choices):
        progress(done / len(choices))
        decisions.append(judge(play, entry))
    progress(1.0)
    return Review(
        measure="win",
        exact=False,
        verdicts=tuple(_verdict(play, seat, decisions) for seat in range(len(play.seats))),
        decisions=tuple(decisions),
        charts=_charts(play),
        splits=(),
    )


def judge(play: Play, entry: int) -> Decision:
    """Weigh one move, knowing only what its player knew."""
    move, view = play.log[entry], play.until(entry).view(play.states[entry].turn)
    estimates = estimate_moves(view, also=move)
    best, played = estimates[0], next(estimate for estimate in estimates if estimate.move == move)
    advice = advice_from(view, estimates, [seat.name for seat in play.seats])
    cost = best.share - played.share
    return Decision(
        entry=entry,
        seat=view["seat"],
        move=move,
        best=best.move,
        cost=cost,
        mistake=cost >= SMALLEST_MISTAKE and best.clearly_beats(played),
        why=advice.why,
        options=advice.options,
    )


def _charts(play: Play) -> tuple[Chart, ...]:
    """A point for the start of each turn, and one for the end."""
    views = [play.game.face_up(state) for state in play.states]
    lengths = (*(n for n, view in enumerate(views[:-1]) if view["phase"] == "play"), len(play.log))
    scores = (
        Line(seat.name, number, tuple(views[n]["scores"][number] for n in lengths))
        for number, seat in enumerate(play.seats)
    )
    prices = (Line(colour, None, tuple(views[n]["prices"][colour] for n in lengths)) for colour in COLOURS)
    charts = {"Scores": scores, "Prices": prices}
    return tuple(Chart(title, "points", lengths, tuple(lines)) for title, lines in charts.items())


def _verdict(play: Play, seat: int, decisions: Sequence[Decision]) -> str:
    result = f"{play.seats[seat].name} {_result(play, seat)}"
    own = [decision for decision in decisions if decision.seat == seat]
    costs = [decision.cost for decision in own if decision.mistake]
    if not own:
        return f"{result}, with no choice to look back on."
    if not costs:
        unlucky = play.state.over and seat not in play.state.winners
        luck = ", so it was mostly down to the cards" if unlucky else ""
        return f"{result}, and Hard saw no clearly better move{luck}."
    moves = "one clearly better move," if len(costs) == 1 else f"{len(costs)} clearly better moves, the best"
    return f"{result}; Hard saw {moves} worth an estimated {percent(max(costs))} of a win."


def _result(play: Play, seat: int) -> str:
    scores, winners = play.state.scores, play.state.winners
    points = f"{scores[seat]} point{'' if scores[seat] == 1 else 's'}"
    if not play.state.over:
        return f"had {points} when the game stopped"
    if seat in winners:
        return f"won with {points}" if len(winners) == 1 else f"shared the win with {points}"
    return f"finished with {points}, {max(scores) - scores[seat]} short of the top"
