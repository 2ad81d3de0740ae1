"""The Easy and Medium Scienceboos."""

from random import Random

from tulip_table.games.protocol import View
from tulip_table.games.tuck.box import numbers


def easy(view: View, rng: Random) -> str:
    """Any move, but the single tulip at least half the time when there is one."""
    legal: list[str] = view["legal"]
    singles = [move for move in legal if move.startswith("tuck") and len(numbers(move)) == 1]
    if singles and rng.random() < 0.5:
        return singles[0]
    return rng.choice(legal)


def medium(view: View) -> str:
    """Biggest tulips first, and one die when the open tulips total 6 or less."""
    legal: list[str] = view["legal"]
    if legal[0].startswith("tuck"):
        return max(legal, key=lambda move: numbers(move)[::-1])
    return "throw 1" if "throw 1" in legal and sum(view["open"]) <= 6 else "throw 2"
