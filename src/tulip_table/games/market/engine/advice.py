"""Hints: the search's choice, with a reason.

A reason is put together from the seat's own view, so it cannot betray a hidden card. A view has no names,
so unless they are given, rivals are told by where they sit.
"""

from __future__ import annotations

from collections.abc import Sequence

from tulip_table.games.engine import Advice, Option, moves_to_weigh
from tulip_table.games.market.board import BLACK_WORTH
from tulip_table.games.market.engine.endings import ending
from tulip_table.games.market.engine.foresight import Foresight
from tulip_table.games.market.engine.names import (
    CARDS_TO_PLAY,
    COLOUR_NAMES,
    OWNED_TULIPS,
    TULIP_NAMES,
    Rivals,
    estimated,
    rivals_of,
)
from tulip_table.games.market.engine.search import Estimate
from tulip_table.games.market.options import COLOURS
from tulip_table.games.protocol import GameError, View
from tulip_table.words import Message, listed, quoted, sentences

TOO_SMALL_TO_MATTER = 0.005


def check_request(view: View, aim: str | None) -> None:
    """Raises GameError where no hint can be given."""
    if aim not in (None, "win"):
        raise GameError(
            Message("the aim {aim} does not apply to the card game, where the aim is to win", aim=quoted(aim))
        )
    moves_to_weigh(view)


def advice_from(view: View, estimates: Sequence[Estimate], names: Sequence[str] = ()) -> Advice:
    """`estimates` holds every legal move, best first."""
    best, rivals = Foresight.of(view, estimates[0]), rivals_of(view["seat"], len(view["hands"]), names)
    why = sentences(
        _deed(best, rivals), _gains(best, rivals), ending(best), _patience(view, estimates), _odds(estimates)
    )
    return Advice(
        move=estimates[0].move,
        why=why,
        measure="win",
        exact=False,
        options=tuple(Option(estimate.move, estimate.share) for estimate in estimates),
        then=estimates[0].follow_up,
    )


def _deed(turn: Foresight, rivals: Rivals) -> Message:
    """The words that name the move are stressed."""
    match (turn.follow_up or "").split():
        case ["take", victim]:
            return _take(turn, rivals[int(victim)].victim)
        case ["swap", first, given, second, received]:
            return _swap(turn, {int(first): given, int(second): received}, rivals)
        case [way, colour]:
            return _vary(turn, way, colour)
    assert turn.card is not None
    card = CARDS_TO_PLAY[turn.card]
    if turn.card in COLOURS:
        return Message("*Play {card}*: {change}.", card=card, change=_price_change(turn, turn.card))
    if turn.card == "black":
        return Message(
            "*Play a black tulip*: it moves no price, and is still worth {worth}.", worth=BLACK_WORTH
        )
    return Message("*Play {card}*: it can do nothing now, so it passes the turn.", card=card)


def _take(turn: Foresight, rival: str) -> Message:
    if turn.card:
        return Message(
            "*Play Draw and take from {rival}*: whichever card you get goes into your garden.", rival=rival
        )
    return Message("*Take from {rival}*: whichever card you get goes into your garden.", rival=rival)


def _swap(turn: Foresight, colours: dict[int, str], rivals: Rivals) -> Message:
    """The seat's own tulip comes first."""
    one, other = (
        rivals[seat].owning(OWNED_TULIPS[colours[seat]])
        if seat in rivals
        else Message("your {tulip}", tulip=OWNED_TULIPS[colours[seat]])
        for seat in sorted(colours, key=lambda seat: seat in rivals)
    )
    if turn.card:
        return Message("*Play Exchange and swap {one} for {other}*.", one=one, other=other)
    return Message("*Swap {one} for {other}*.", one=one, other=other)


def _vary(turn: Foresight, way: str, colour: str) -> Message:
    values = {"colour": COLOUR_NAMES[colour], "change": _price_change(turn, colour)}
    if way == "raise":
        if turn.card:
            return Message("*Play Variation and raise {colour}*: {change}.", **values)
        return Message("*Raise {colour}*: {change}.", **values)
    if turn.card:
        return Message("*Play Variation and lower {colour}*: {change}.", **values)
    return Message("*Lower {colour}*: {change}.", **values)


def _price_change(turn: Foresight, colour: str) -> Message:
    """A clause to follow a colon, whose "it" is the colour."""
    old, new = turn.before.prices[colour], turn.after.prices[colour]
    if new == 0:
        return Message("it crashes, and every {tulip} leaves the gardens", tulip=TULIP_NAMES[colour])
    if old == 0:
        return Message("it opens at a price of {new}", new=new)
    if new > old:
        return Message("its price rises from {old} to {new}", old=old, new=new)
    return Message("its price falls from {old} to {new}", old=old, new=new)


def _gains(turn: Foresight, rivals: Rivals) -> Message | None:
    gains = [after - before for after, before in zip(turn.scores, turn.view["scores"], strict=True)]
    theirs = [_rivals_gain(rival.subject, gains[seat]) for seat, rival in rivals.items() if gains[seat]]
    if own := gains[turn.view["seat"]]:
        # Translators: a list such as "you gain 2 and Ada loses 3", as a sentence.
        return Message("{Gains}.", gains=listed([_own_gain(own, turn.repriced in turn.kept), *theirs]))
    if theirs:
        # Translators: a list such as "Ada gains 2 and Bo loses 3". A name must not open the sentence.
        return Message("So {gains}.", gains=listed(theirs))
    if turn.repriced or "swap" in (turn.follow_up or ""):
        return Message("No score that you can see changes.")
    return None


def _own_gain(gain: int, with_hand: bool) -> Message:
    if gain > 0:
        if with_hand:
            return Message("you gain {points} (counting your hand)", points=gain)
        return Message("you gain {points}", points=gain)
    if with_hand:
        return Message("you lose {points} (counting your hand)", points=-gain)
    return Message("you lose {points}", points=-gain)


def _rivals_gain(rival: str, gain: int) -> Message:
    if gain > 0:
        return Message("{rival} gains {points}", rival=rival, points=gain)
    return Message("{rival} loses {points}", rival=rival, points=-gain)


def _patience(view: View, estimates: Sequence[Estimate]) -> Message | None:
    """Answers the obvious question when the hint passes over a quick gain."""
    best, *others = (Foresight.of(view, estimate) for estimate in estimates)
    if best.card in (None, "draw") or best.after.ended or not others:
        return None
    quickest = max(others, key=lambda turn: turn.lead)
    if quickest.lead <= best.lead or quickest.card is None:
        return None
    card = CARDS_TO_PLAY[quickest.card]
    if quickest.after.ended:
        return Message("Playing {card} would gain more now, but would end the game too soon.", card=card)
    return Message("Playing {card} would gain more now, but that card can wait.", card=card)


def _odds(estimates: Sequence[Estimate]) -> Message:
    best = estimates[0]
    share = estimated(best.share)
    if len(estimates) == 1:
        return Message("It is your only move, and your estimated win share is {share}.", share=share)
    second = estimates[1]
    if best.share - second.share < TOO_SMALL_TO_MATTER or not best.clearly_beats(second):
        return Message(
            "Your estimated win share is {share}, and the next best move is about as good.", share=share
        )
    return Message(
        "Your estimated win share is {share}, against {other} with the next best move.",
        share=share,
        other=estimated(second.share),
    )
