"""What a seat can foresee of a turn, from its own view alone."""

from __future__ import annotations

from dataclasses import dataclass

from tulip_table.games.market.board import Board, Cards, without
from tulip_table.games.market.engine.search import Estimate
from tulip_table.games.market.options import COLOURS
from tulip_table.games.protocol import View


@dataclass(frozen=True)
class Foresight:
    """A move and its follow-up, with the table before and after them."""

    view: View
    card: str | None
    """None when the card is already played, and only its follow-up is due."""
    follow_up: str | None
    before: Board
    after: Board
    kept: Cards

    @classmethod
    def of(cls, view: View, estimate: Estimate) -> Foresight:
        before, hand = Board.from_view(view), tuple(view["hands"][view["seat"]])
        if view["phase"] != "play":
            return cls(view, None, estimate.move, before, before.carry_out(estimate.move), hand)
        card = estimate.move.removeprefix("play ")
        after = before.play(view["seat"], card).carry_out(estimate.follow_up or "")
        return cls(view, card, estimate.follow_up, before, after, without(hand, card))

    @property
    def scores(self) -> list[int]:
        """Each garden afterwards, with the seat's own hand."""
        return [
            self.after.count(garden + (self.kept if seat == self.view["seat"] else ()))
            for seat, garden in enumerate(self.after.gardens)
        ]

    @property
    def lead(self) -> int:
        scores = self.scores
        return scores.pop(self.view["seat"]) - max(scores)

    @property
    def repriced(self) -> str | None:
        return next((c for c in COLOURS if self.before.prices[c] != self.after.prices[c]), None)
