"""One sentence on what a turn does at once: to the scores, or to the game."""

from __future__ import annotations

from tulip_table.games.market.engine.reasons.names import Rivals
from tulip_table.games.market.engine.reasons.outlook import Outlook
from tulip_table.words import Message


def effect(outlook: Outlook, move: Message, rivals: Rivals, rival: int | None = None) -> Message:
    """`move` is what to call the turn. It tells of one rival: by default, the one whom it touches most."""
    turn, rival = outlook.turn, outlook.touched if rival is None else rival
    if turn.victim is not None:
        return Message("{Move} gives you an extra card to play.", move=move)
    if turn.ends:
        return _ending(turn.lead, move, rivals[turn.richest].target)
    return _gains(turn.gains[turn.seat], turn.gains[rival], move, rivals[rival].target)


def lure(other: Outlook, best: Outlook, move: Message, rivals: Rivals) -> Message:
    """What there is to like in a turn that is not the best."""
    turn, rival = other.turn, other.touched
    own, theirs = turn.gains[turn.seat], turn.gains[rival]
    if turn.ends or turn.victim is not None or own > 0 or own == 0 > theirs:
        return effect(other, move, rivals)
    if best.turn.victim is None:
        if (saved := own - best.turn.gains[turn.seat]) > 0:
            return Message(
                "{Move} leaves {points} more in your garden + hand for now.", move=move, points=saved
            )
        if theirs < best.turn.gains[rival] <= 0:
            return Message(
                "{Move} takes {points} more from {rival} for now.",
                move=move,
                points=best.turn.gains[rival] - theirs,
                rival=rivals[rival].target,
            )
    return Message("{Move} may look just as good.", move=move)


def _ending(lead: int, move: Message, rival: str) -> Message:
    if lead > 0:
        return Message(
            "{Move} ends the game with you {points} ahead of {rival}, before the hidden cards are counted.",
            move=move,
            points=lead,
            rival=rival,
        )
    if lead < 0:
        return Message(
            "{Move} ends the game with you {points} behind {rival}, before the hidden cards are counted.",
            move=move,
            points=-lead,
            rival=rival,
        )
    return Message(
        "{Move} ends the game with you level with {rival}, before the hidden cards are counted.",
        move=move,
        rival=rival,
    )


def _gains(own: int, theirs: int, move: Message, rival: str) -> Message:
    """A garden can grow while its owner's score falls, so the seat's points go by the table's own label."""
    if not theirs:
        if own > 0:
            # Translators: "garden + hand" is always the table’s label for the player’s own score.
            return Message("{Move} adds {own} to your garden + hand.", move=move, own=own)
        if own < 0:
            return Message("{Move} takes {own} from your garden + hand.", move=move, own=-own)
        return Message(
            "{Move} adds nothing to your garden + hand, and takes nothing from {rival}.",
            move=move,
            rival=rival,
        )
    if not own:
        if theirs > 0:
            return Message("{Move} gives {theirs} to {rival}.", move=move, theirs=theirs, rival=rival)
        return Message("{Move} takes {theirs} from {rival}.", move=move, theirs=-theirs, rival=rival)
    values: dict[str, str | int] = {"move": move, "rival": rival, "own": abs(own), "theirs": abs(theirs)}
    if own > 0 > theirs:
        return Message("{Move} adds {own} to your garden + hand, and takes {theirs} from {rival}.", **values)
    if own > 0:
        return Message("{Move} adds {own} to your garden + hand, and gives {theirs} to {rival}.", **values)
    if theirs > 0:
        return Message("{Move} takes {own} from your garden + hand, and gives {theirs} to {rival}.", **values)
    return Message("{Move} takes {theirs} from {rival}, and {own} from your garden + hand.", **values)
