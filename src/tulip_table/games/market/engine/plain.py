"""The card game's engine with no compiled code. Hard plays by its network alone."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tulip_table.games.engine import Advice, Progress, Review, moves_to_weigh
from tulip_table.games.market.engine.advice import advice_from, check_request
from tulip_table.games.market.engine.glance import glance_at_moves
from tulip_table.games.market.engine.reviews import review_game
from tulip_table.games.play import Play
from tulip_table.games.protocol import View


def compile_kernels() -> None:
    """Its kernels run as they are written."""


def build_tables() -> None:
    """The evaluation's weights ship with the package."""


def best_move(view: View, rng: Random, *, wait: bool = True) -> str:
    legal = moves_to_weigh(view)
    return legal[0] if len(legal) == 1 else glance_at_moves(view)[0].move


def advise(
    view: View,
    aim: str | None = None,
    *,
    names: Sequence[str] = (),
    wait: bool = True,
    progress: Progress | None = None,
) -> Advice:
    check_request(view, aim)
    return advice_from(view, glance_at_moves(view), names)


def review(play: Play, progress: Progress | None = None, *, wait: bool = True) -> Review:
    return review_game(play, glance_at_moves, progress or (lambda share: None))
