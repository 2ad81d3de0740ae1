"""Tells one seat's game in a friendly sentence: was it luck, or was it them?"""

from __future__ import annotations

from tulip_table.games.engine import Decision, Split
from tulip_table.games.play import Play
from tulip_table.games.tuck.advice.figures import percent, points

# Luck smaller than this is not worth a mention.
FAIR_POINTS = 1.0
FAIR_SHARE = 0.05


def verdict(play: Play, seat: int, split: Split, decisions: tuple[Decision, ...], exact: bool) -> str:
    """The seat is named, since the reader may be someone else."""
    costs = [decision.cost for decision in decisions if decision.seat == seat]
    if len(play.seats) == 1:
        outcome, dice = _solo_outcome(play, split, sum(costs)), _solo_luck(split.luck)
        price = "less than a tenth of a point" if sum(costs) < 0.1 else f"{points(sum(costs))} points"
    else:
        outcome, dice = _outcome(play, seat, split), _luck(split.luck)
        price = f"{percent(sum(costs))} of a win" if sum(costs) <= 1 else "more than a whole win"
    return f"{play.seats[seat].name} {outcome}: {dice}, and {_choices(costs, price, exact)}."


def _solo_outcome(play: Play, split: Split, cost: float) -> str:
    score = round(split.result)
    if play.state.over:
        return f"scored {score}" if score else "shut the box"
    return f"gave up on {score}, when playing on would average {points(split.start + split.luck + cost)}"


def _solo_luck(luck: float) -> str:
    if abs(luck) < FAIR_POINTS:
        return "the dice were about average"
    return (
        f"lucky dice took off {points(-luck)} points" if luck < 0 else f"bad luck added {points(luck)} points"
    )


def _outcome(play: Play, seat: int, split: Split) -> str:
    winners = play.state.winners
    if not play.state.over:
        return f"had a chance to win of {percent(split.result)} when the game was given up"
    if seat not in winners:
        return "lost this time"
    return "won" if len(winners) == 1 else "shared the win"


def _luck(luck: float) -> str:
    if abs(luck) < FAIR_SHARE:
        return "the dice were even-handed"
    return "the dice were kind" if luck > 0 else "the dice were unkind"


def _choices(costs: list[float], price: str, exact: bool) -> str:
    slips = sum(cost > 0 for cost in costs)
    if not costs:
        return "there was never a choice to make"
    if not slips:
        return "every choice was the best one" if exact else "every choice looks like the best one"
    counted = "one slip" if slips == 1 else f"{slips} slips"
    return f"{counted} cost {price}{'' if exact else ', by our estimate'}"
