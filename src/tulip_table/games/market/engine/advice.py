"""Hints: the search's choice, with a reason.

A reason is put together from the seat's own view, so it cannot betray a hidden card. A view has no names,
so unless they are given, rivals are told by where they sit.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tulip_table.games.engine import Advice, Option
from tulip_table.games.market.board import BLACK_WORTH, LAST_BLACK, LAST_CRASH, Board, Cards, without
from tulip_table.games.market.engine.search import Estimate
from tulip_table.games.market.options import ACTIONS, COLOURS, HAND_SIZE
from tulip_table.games.protocol import View
from tulip_table.games.wording import listed, sentence

ORDINALS = ("first", "second", "third", "fourth")
TOO_SMALL_TO_MATTER = 0.005


def advice_from(view: View, estimates: Sequence[Estimate], names: Sequence[str] = ()) -> Advice:
    """`estimates` holds every legal move, best first."""
    best, names = Foresight.of(view, estimates[0]), names or _by_place(view)
    clauses = (
        _deed(best, names),
        _gains(best, names),
        _ending(best),
        _patience(view, estimates),
        _odds(estimates),
    )
    return Advice(
        move=estimates[0].move,
        why=" ".join(sentence(clause) for clause in clauses if clause),
        measure="win",
        exact=False,
        options=tuple(Option(estimate.move, estimate.share) for estimate in estimates),
        then=estimates[0].follow_up,
    )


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


def _by_place(view: View) -> list[str]:
    """What to call each seat when there are no names."""
    seats = len(view["hands"])
    between = [f"the {ordinal} player after you" for ordinal in ORDINALS[1 : seats - 2]]
    rivals = ["your rival"] if seats == 2 else ["the next player", *between, "the player before you"]
    return [["you", *rivals][(seat - view["seat"]) % seats] for seat in range(seats)]


def card_name(card: str) -> str:
    if card in ACTIONS:
        return card.title()
    return "a black tulip" if card == "black" else card


def _deed(turn: Foresight, names: Sequence[str]) -> str:
    if turn.card is None:
        return _follow_up(turn, names)
    playing = f"play {card_name(turn.card)}"
    if turn.follow_up:
        return f"{playing} and {_follow_up(turn, names)}"
    if turn.card in COLOURS:
        return f"{playing}: {_price_change(turn, turn.card)}"
    if turn.card == "black":
        return f"{playing}: it moves no price, and is still worth {BLACK_WORTH}"
    return f"{playing}: it can do nothing now, so it passes the turn"


def _follow_up(turn: Foresight, names: Sequence[str]) -> str:
    verb, *words = (turn.follow_up or "").split()
    if verb == "take":
        return f"take from {names[int(words[0])]}: whichever card you get goes into your garden"
    if verb != "swap":
        return f"{verb} {words[0]}: {_price_change(turn, words[0])}"
    own, sides = turn.view["seat"], [(int(words[0]), words[1]), (int(words[2]), words[3])]
    given, received = (
        f"your {colour}" if seat == own else _tulip_of(names[seat], colour)
        for seat, colour in sorted(sides, key=lambda side: side[0] != own)
    )
    return f"swap {given} for {received}"


def _tulip_of(owner: str, colour: str) -> str:
    return f"the {colour} of {owner}" if owner.endswith(" you") else f"{owner}’s {colour}"


def _price_change(turn: Foresight, colour: str) -> str:
    old, new = turn.before.prices[colour], turn.after.prices[colour]
    if new == 0:
        return f"it crashes, and every {colour} tulip leaves the gardens"
    if old == 0:
        return f"it opens at a price of {new}"
    return f"its price {'rises' if new > old else 'falls'} from {old} to {new}"


def _gains(turn: Foresight, names: Sequence[str]) -> str | None:
    seat, scores = turn.view["seat"], turn.scores
    changes = []
    for other in (*range(seat, len(scores)), *range(seat)):
        if gain := scores[other] - turn.view["scores"][other]:
            verb = ("gain" if gain > 0 else "lose") + ("" if other == seat else "s")
            hand = " (counting your hand)" if other == seat and turn.repriced in turn.kept else ""
            changes.append(f"{'you' if other == seat else names[other]} {verb} {abs(gain)}{hand}")
    if changes:
        # A name stays as it was typed, so it must not open the sentence.
        return f"{'so ' if scores[seat] == turn.view['scores'][seat] else ''}{listed(changes)}"
    return "no score that you can see changes" if turn.repriced or "swap" in (turn.follow_up or "") else None


def _ending(turn: Foresight) -> str | None:
    after, colour = turn.after, turn.repriced
    if after.ended:
        cause = "crash" if after.ended == "crashes" else "black tulip"
        return f"that is the fourth {cause}, which ends the game {_standing(turn)}"
    if turn.view["pile"] <= HAND_SIZE - len(turn.kept):
        if "take" in (turn.follow_up or ""):
            return "the pile is about to run out, so this is the game’s last turn"
        return f"you then draw the last card, which ends the game {_standing(turn)}"
    if turn.card == "black":
        return f"that is the {ORDINALS[after.blacks - 1]} of the {LAST_BLACK} black tulips that end the game"
    if colour and after.prices[colour] == 0:
        return f"that is the {ORDINALS[after.crashes - 1]} of the {LAST_CRASH} crashes that end the game"
    if colour and after.prices[colour] == 1:
        last = ", which would end the game" if after.crashes == LAST_CRASH - 1 else ""
        return f"{colour} is then one step from a crash{last}"
    return None


def _standing(turn: Foresight) -> str:
    lead = turn.lead
    gap = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    garden = "your rival’s garden" if len(turn.scores) == 2 else "the best rival garden"
    return f"with you {gap} {garden}, before the unseen cards are counted"


def _patience(view: View, estimates: Sequence[Estimate]) -> str | None:
    """Answers the obvious question when the hint passes over a quick gain."""
    best, *others = (Foresight.of(view, estimate) for estimate in estimates)
    if best.card in (None, "draw") or best.after.ended or not others:
        return None
    quickest = max(others, key=lambda turn: turn.lead)
    if quickest.lead <= best.lead or quickest.card is None:
        return None
    if quickest.after.ended:
        return f"playing {card_name(quickest.card)} would gain more now, but would end the game too soon"
    return f"playing {card_name(quickest.card)} would gain more now, but that card can wait"


def _odds(estimates: Sequence[Estimate]) -> str:
    best = estimates[0]
    odds = f"your estimated win share is {percent(best.share)}"
    if len(estimates) == 1:
        return f"it is your only move, and {odds}"
    second = estimates[1]
    if best.share - second.share < TOO_SMALL_TO_MATTER or not best.clearly_beats(second):
        return f"{odds}, and the next best move is about as good"
    return f"{odds}, against {percent(second.share)} with the next best move"


def percent(share: float) -> str:
    """An estimate never claims to be certain."""
    if share < 0.01:
        return "under 1%"
    return "over 99%" if share > 0.99 else f"{share:.0%}"
