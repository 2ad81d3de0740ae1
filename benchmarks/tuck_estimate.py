"""What the match estimate costs: one seat plays by it against two exact Hards, priced by the exact table."""

from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev

import tulip_table as tulip
from benchmarks.rig import heading, row
from tulip_table.games.tuck.solver.stakes import estimated_stakes, in_last_round, stakes_of

MATCHES = 1500
SEATS = 3


def estimated_moves(number: int) -> Iterator[tuple[float, float]]:
    """For each choice made by the estimate in one match: the win share given up, and the error in its value.

    The shares given up add up, on average, to exactly the seat's loss, without the noise of who won.
    """
    rng, play = Random(number), tulip.start("tuck", SEATS, match=True)
    while (seat := play.state.turn) is not None:
        move = play.state.legal[0]
        if len(play.state.legal) > 1:
            view = play.view(seat)
            exact = stakes_of(view, wait=True).ranked(view)
            move = exact[0].move
            if seat == number % SEATS and not in_last_round(view):
                guess = estimated_stakes(view).ranked(view)[0]
                move = guess.move
                payoff = next(choice.payoff for choice in exact if choice.move == move)
                yield exact[0].payoff - payoff, abs(guess.payoff - payoff)
        play = play.apply(move).roll(rng)


def main() -> None:
    matches = [list(estimated_moves(number)) for number in range(MATCHES)]
    losses = [100 * sum(cost for cost, _ in moves) for moves in matches]
    costs, errors = zip(*(move for moves in matches for move in moves), strict=True)
    heading(f"In {MATCHES:,} matches of {SEATS} seats", "Measured")
    interval = 1.96 * stdev(losses) / MATCHES**0.5
    row("Win share lost, in points (95% interval)", f"{fmean(losses):.6f} ± {interval:.6f}")
    row("Choices that were not the best", f"{sum(cost > 0 for cost in costs):,} of {len(costs):,}")
    row(
        "Error in the value shown, in points: mean, largest",
        f"{100 * fmean(errors):.2f}, {100 * max(errors):.2f}",
    )


if __name__ == "__main__":
    main()
