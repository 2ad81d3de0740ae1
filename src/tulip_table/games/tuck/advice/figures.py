"""Chances and scores as a person would say them."""

from collections.abc import Callable

Wording = Callable[[float, int], str]
MOST_PLACES = 2


def percent(chance: float, places: int = 0) -> str:
    """Only what is impossible or certain is shown as 0% or 100%."""
    if chance < 1e-12 or chance > 1 - 1e-12:
        return f"{round(chance):.0%}"
    for digits in range(places, MOST_PLACES + 1):
        if 0 < round(100 * chance, digits) < 100:
            return f"{chance:.{digits}%}"
    return "under 0.01%" if chance < 0.5 else "over 99.99%"


def points(score: float, places: int = 1) -> str:
    return f"{score:.{max(places, 1)}f}"


def told_apart(wording: Wording, first: float, second: float) -> tuple[str, str] | None:
    """Two figures with as few decimals as show them to differ; None if they are too close for that."""
    for places in range(MOST_PLACES + 1):
        if wording(first, places) != wording(second, places):
            return wording(first, places), wording(second, places)
    return None
