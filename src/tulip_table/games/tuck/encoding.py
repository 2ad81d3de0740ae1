"""A view of Tulip Tuck as numbers. docs/learning.md lists the parts."""

from tulip_table.games.encoding import Parts, one_hot, one_of
from tulip_table.games.protocol import View

PHASES = ("throw", "dice", "tuck", "over")
HIGHEST_THROW = 12


def encode(view: View) -> Parts:
    seats, tulips, phase = len(view["boxes"]), view["options"]["tulips"], view["phase"]
    highest_total = sum(range(tulips + 1)) + (view["limit"] or 0)
    boxes = []
    for box in view["boxes"]:
        boxes += _marked(box, tulips)
    return {
        "seat": one_hot(view["seat"], seats),
        "turn": one_hot(view["turn"], seats),
        "phase": one_of(phase, PHASES),
        "open": _marked(view["open"], tulips),
        "throw": one_hot(sum(view["dice"]) - 1 if phase == "tuck" else None, HIGHEST_THROW),
        "boxes": boxes,
        "played": [float(score is not None) for score in view["rounds"][-1]],
        "scores": [score / highest_total for score in view["scores"]],
    }


def _marked(box: list[int], tulips: int) -> list[float]:
    marks = [0.0] * tulips
    for tulip in box:
        if not 0 < tulip <= tulips:
            raise KeyError(tulip)
        marks[tulip - 1] = 1.0
    return marks
