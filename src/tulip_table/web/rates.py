"""Request rates: what they are, how the host changes them, and counting against them."""

import math
import re
import time
from collections.abc import Callable
from typing import NamedTuple

SETTING = "TULIP_RATE_LIMITS"
_CHANGE = re.compile(r"(\w+)=([1-9][0-9]{0,8})/([1-9][0-9]{0,8})")
_FEWEST_TO_PRUNE = 1024


class BadRates(ValueError):
    """The host's setting cannot be read. The message says how to write it."""


class Rate(NamedTuple):
    """All the requests may come at once, and the allowance grows back evenly over the seconds."""

    requests: int
    seconds: int


DEFAULT_RATES = {
    "visitor": Rate(20_000, 30),
    "address": Rate(60_000, 30),
    "writes": Rate(6_000, 60),
    "passwords": Rate(300, 60),
    "guesses": Rate(20, 60),
    "codes": Rate(400, 600),
}


def read_rates(setting: str) -> dict[str, Rate]:
    """The rates in force under a setting such as "off" or "writes=100/60, passwords=20/60"."""
    text = "".join(setting.lower().split())
    if text == "off":
        return {}
    rates = dict(DEFAULT_RATES)
    for part in filter(None, text.split(",")):
        change = _CHANGE.fullmatch(part)
        if change is None or change[1] not in rates:
            raise BadRates(
                f"{SETTING} holds {part!r}, but takes off, or changes such as writes=100/60 "
                f"(requests/seconds) to any of {', '.join(rates)}."
            )
        rates[change[1]] = Rate(int(change[2]), int(change[3]))
    return rates


class Meter:
    """Counts callers against one rate, keeping for each only the time at which it will owe nothing."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._cost = rate.seconds / rate.requests
        # Half a request of slack keeps rounding from refusing the last one allowed.
        self._credit = rate.seconds + self._cost / 2
        self._clock = clock
        self._clear_at: dict[str, float] = {}
        self._prune_at = _FEWEST_TO_PRUNE

    def __len__(self) -> int:
        return len(self._clear_at)

    def charge(self, caller: str) -> int:
        """Count a request and return 0, or else return the seconds that the caller must wait."""
        now = self._clock()
        clear_at = max(self._clear_at.get(caller, now), now) + self._cost
        if clear_at - now > self._credit:
            return math.ceil(clear_at - now - self._credit)
        self._clear_at[caller] = clear_at
        if len(self._clear_at) > self._prune_at:
            self._clear_at = {key: at for key, at in self._clear_at.items() if at > now}
            self._prune_at = max(_FEWEST_TO_PRUNE, 2 * len(self._clear_at))
        return 0
