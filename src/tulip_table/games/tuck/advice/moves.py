"""What a hint says of a move. Throwing and tucking each have their own sentences, for their grammar."""

from decimal import Decimal

from tulip_table.games.tuck.box import numbers
from tulip_table.words import Message, in_context, listed


def _throws(move: str) -> bool:
    return move.startswith("throw")


def _chosen(move: str) -> Message:
    """The dice to throw, or the tulips to tuck."""
    if not _throws(move):
        return listed(numbers(move))
    return in_context("to throw", "one die") if move == "throw 1" else in_context("to throw", "two dice")


def as_rival(move: str) -> Message:
    """The last words of "against 75% with 1 and 7"."""
    if not _throws(move):
        return listed(numbers(move))
    if move == "throw 1":
        return in_context("against 75% with", "one die")
    return in_context("against 75% with", "two dice")


def advised(move: str) -> Message:
    """A whole clause that opens a sentence."""
    if _throws(move):
        return Message("*Throw {dice}*", dice=_chosen(move))
    return Message("*Tuck {tulips}*", tulips=_chosen(move))


def for_a_low_score(move: str, score: Decimal) -> Message:
    if _throws(move):
        return Message(
            "*Throw {dice}* to keep your score low: about {score} on average.",
            dice=_chosen(move),
            score=score,
        )
    return Message(
        "*Tuck {tulips}* to keep your score low: about {score} on average.", tulips=_chosen(move), score=score
    )


def just_as_good(move: str) -> Message:
    if _throws(move):
        return Message("It is just as good to throw {dice}.", dice=_chosen(move))
    return Message("It is just as good to tuck {tulips}.", tulips=_chosen(move))


def almost_as_good(best: str, rival: str) -> Message:
    if _throws(best):
        return Message(
            "*Throw {dice}*, though it is almost as good to throw {others}.",
            dice=_chosen(best),
            others=_chosen(rival),
        )
    return Message(
        "*Tuck {tulips}*, though it is almost as good to tuck {others}.",
        tulips=_chosen(best),
        others=_chosen(rival),
    )
