"""The sentence of a hint that says how a turn ends the game, or brings its end near."""

from tulip_table.games.market.board import LAST_BLACK, LAST_CRASH
from tulip_table.games.market.engine.foresight import Foresight
from tulip_table.games.market.engine.names import COLOUR_NAMES
from tulip_table.games.market.options import HAND_SIZE
from tulip_table.words import Message
from tulip_table.words.message import Value

_BLACKS = {
    1: Message("That is the first of the {last} black tulips that end the game.", last=LAST_BLACK),
    2: Message("That is the second of the {last} black tulips that end the game.", last=LAST_BLACK),
    3: Message("That is the third of the {last} black tulips that end the game.", last=LAST_BLACK),
}
_CRASHES = {
    1: Message("That is the first of the {last} crashes that end the game.", last=LAST_CRASH),
    2: Message("That is the second of the {last} crashes that end the game.", last=LAST_CRASH),
    3: Message("That is the third of the {last} crashes that end the game.", last=LAST_CRASH),
}


def ending(turn: Foresight) -> Message | None:
    after, colour = turn.after, turn.repriced
    if after.ended:
        tell = _last_crash if after.ended == "crashes" else _last_black
        return tell(turn.lead, _standing(turn))
    if turn.view["pile"] <= HAND_SIZE - len(turn.kept):
        if "take" in (turn.follow_up or ""):
            return Message("The pile is about to run out, so this is the game’s last turn.")
        return _last_card(turn.lead, _standing(turn))
    if turn.card == "black":
        return _BLACKS[after.blacks]
    if colour and after.prices[colour] == 0:
        return _CRASHES[after.crashes]
    if colour and after.prices[colour] == 1:
        name = COLOUR_NAMES[colour]
        if after.crashes == LAST_CRASH - 1:
            return Message("{Colour} is then one step from a crash, which would end the game.", colour=name)
        return Message("{Colour} is then one step from a crash.", colour=name)
    return None


def _standing(turn: Foresight) -> dict[str, Value]:
    # Translators: what you are ahead of, behind or level with.
    only, best = Message("your rival’s garden"), Message("the best rival garden")
    return {"points": abs(turn.lead), "garden": only if len(turn.scores) == 2 else best}


def _last_crash(lead: int, values: dict[str, Value]) -> Message:
    if lead > 0:
        return Message(
            "That is the fourth crash, which ends the game with you {points} ahead of {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    if lead < 0:
        return Message(
            "That is the fourth crash, which ends the game with you {points} behind {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    return Message(
        "That is the fourth crash, which ends the game with you level with {garden}, "
        "before the unseen cards are counted.",
        **values,
    )


def _last_black(lead: int, values: dict[str, Value]) -> Message:
    if lead > 0:
        return Message(
            "That is the fourth black tulip, which ends the game with you {points} ahead of {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    if lead < 0:
        return Message(
            "That is the fourth black tulip, which ends the game with you {points} behind {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    return Message(
        "That is the fourth black tulip, which ends the game with you level with {garden}, "
        "before the unseen cards are counted.",
        **values,
    )


def _last_card(lead: int, values: dict[str, Value]) -> Message:
    if lead > 0:
        return Message(
            "You then draw the last card, which ends the game with you {points} ahead of {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    if lead < 0:
        return Message(
            "You then draw the last card, which ends the game with you {points} behind {garden}, "
            "before the unseen cards are counted.",
            **values,
        )
    return Message(
        "You then draw the last card, which ends the game with you level with {garden}, "
        "before the unseen cards are counted.",
        **values,
    )
