"""The card game's engine. It has no solver tables, so there is never anything to wait for."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tulip_table.games.engine import Advice, Progress, Review, moves_to_weigh
from tulip_table.games.market.advice import advice_from
from tulip_table.games.market.game import Market
from tulip_table.games.market.review import review_game
from tulip_table.games.market.search import estimate_moves
from tulip_table.games.play import Play, Seat
from tulip_table.games.protocol import GameError, View
from tulip_table.games.wording import quoted


def compile_kernels() -> None:
    opening = Play.start(Market(), {}, [Seat("first"), Seat("second")]).roll(Random(0))
    estimate_moves(opening.view(0))


def build_tables() -> None:
    """The evaluation's weights ship with the package."""


def best_move(view: View, rng: Random, *, wait: bool = True) -> str:
    """The search is seeded by the view, not by `rng`, so that a hint is exactly Hard's move."""
    legal = moves_to_weigh(view)
    return legal[0] if len(legal) == 1 else estimate_moves(view)[0].move


def advise(
    view: View,
    aim: str | None = None,
    *,
    names: Sequence[str] = (),
    wait: bool = True,
    progress: Progress | None = None,
) -> Advice:
    if aim not in (None, "win"):
        raise GameError(f"the aim {quoted(aim)} does not apply to the card game, where the aim is to win")
    moves_to_weigh(view)
    return advice_from(view, estimate_moves(view), names)


def review(play: Play, progress: Progress | None = None, *, wait: bool = True) -> Review:
    return review_game(play, progress or (lambda share: None))
