"""The card game's engines. They have no solver tables, so there is never anything to wait for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tulip_table.games.engine import Advice, Decision, Levels, Progress, Review, moves_to_weigh
from tulip_table.games.market.engine.advice import advice_from, check_request
from tulip_table.games.market.engine.estimates import Estimator
from tulip_table.games.market.engine.glance import glance_at_moves
from tulip_table.games.market.engine.reviews import judge, review_game
from tulip_table.games.market.engine.search import estimate_moves
from tulip_table.games.market.options import USUAL_DECK
from tulip_table.games.market.rules import MarketState
from tulip_table.games.market.view import seen_by
from tulip_table.games.play import Play
from tulip_table.games.protocol import View


@dataclass(frozen=True)
class MarketEngine:
    estimate: Estimator

    def compile_kernels(self) -> None:
        self.estimate(_an_opening(), None)

    def build_tables(self) -> None:
        """The evaluation's weights ship with the package."""

    def best_move(self, view: View, rng: Random, *, wait: bool = True) -> str:
        """Estimates are seeded by the view, not by `rng`, so that a hint is exactly Hard's move."""
        legal = moves_to_weigh(view)
        return legal[0] if len(legal) == 1 else self.estimate(view, None)[0].move

    def advise(
        self,
        view: View,
        aim: str | None = None,
        *,
        names: Sequence[str] = (),
        levels: Levels = (),
        wait: bool = True,
        progress: Progress | None = None,
    ) -> Advice:
        check_request(view, aim)
        return advice_from(view, self.estimate(view, None, levels), names, levels)

    def review(self, play: Play, progress: Progress | None = None, *, wait: bool = True) -> Review:
        return review_game(play, self.estimate, progress or (lambda share: None))

    def judge(self, play: Play, entry: int, *, wait: bool = True) -> Decision:
        return judge(play, entry, self.estimate)


FULL = MarketEngine(estimate_moves)
PLAIN = MarketEngine(glance_at_moves)
"""It needs no compiled code: Hard plays by its network alone."""


def _an_opening() -> View:
    """The first seat's view of some deal."""
    state, rng, log = MarketState.start(USUAL_DECK, 2), Random(0), []
    while state.chances:
        entry = rng.choice(list(state.chances))
        receiver, disguised = state.secret(entry) or (0, entry)
        log.append(entry if receiver == 0 else disguised)
        state = state.apply(entry)
    return seen_by(state, 0) | {"seat": 0, "log": log}
