"""How the kernels hold a position and an entry of the log."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tulip_table.games.kernels import kernel

# These kernels allocate nothing, so they are spared Numba's reference counting.
_LEAN = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "needs": f"{__package__}.vectors"}
lean = kernel(**_LEAN)
inlined = kernel(**_LEAN, forceinline=True)
"""For the small parts of the evaluation, where a call would cost as much as the work."""

Position: TypeAlias = Any
"""One record of type POSITION. Its fields are attributes, and kernels change it in place."""
Positions: TypeAlias = NDArray[np.void]
Entries: TypeAlias = NDArray[np.int64]

COLOURS = 6
BLACK, EXCHANGE, VARIATION, DRAW = 6, 7, 8, 9
KINDS = 10
HIDDEN = 10
"""The card of a `deal ?` entry."""
MOST_SEATS = 6
HAND_SIZE = 4
TOP_PRICE = 5
BLACK_WORTH = 3
LAST_CRASH = 4
LAST_BLACK = 4

# While a follow-up is due, the phase is the action's own number. Chance is due in the phases below PLAYING.
PLANTING, DEALING, REFILLING, TAKING, PLAYING = 0, 1, 2, 3, 4
OVER = 10

POSITION = np.dtype(
    [
        ("seats", np.int64),
        ("turn", np.int64),
        ("phase", np.int64),
        ("victim", np.int64),
        ("crashes", np.int64),
        ("blacks", np.int64),
        ("prices", np.int64, COLOURS),
        ("gardens", np.int64, (MOST_SEATS, KINDS)),
        ("garden_scores", np.int64, MOST_SEATS),
        ("hands", np.int64, (MOST_SEATS, KINDS)),
        ("hand_sizes", np.int64, MOST_SEATS),
        # A card dealt face down adds to a hand's size, but stays in these counts until it is placed.
        ("pile", np.int64, KINDS),
        ("pile_size", np.int64),
        # The cards in the pile and all hands together, which every seat can work out.
        ("unplayed", np.int64, KINDS),
        ("unplayed_size", np.int64),
        # How much likelier than by chance each seat is to hold each card, as a share: see `tells`.
        ("tells", np.float64, (MOST_SEATS, KINDS)),
        # Two sources of random numbers, so that copies of a position draw alike however they are played.
        ("pile_luck", np.int64),
        ("luck", np.int64),
    ],
    align=True,
)

# An entry is a number with four bits for each of its words, the verb lowest. A whole turn is a card's entry
# with that of its follow-up, if it has one, in the bits above.
PLAY, SWAP, RAISE, LOWER, TAKE, PLANT, DEAL, TAKEN = 1, 2, 3, 4, 5, 6, 7, 8
ENTRY_BITS = 20
MOST_TURNS = 600
"""Six full gardens allow 540 swaps."""


@lean
def words(entry: int) -> tuple[int, int, int, int, int]:
    return entry & 15, entry >> 4 & 15, entry >> 8 & 15, entry >> 12 & 15, entry >> 16 & 15


@lean
def halves(turn: int) -> tuple[int, int]:
    """A turn's first entry, and its follow-up or 0."""
    return turn & (1 << ENTRY_BITS) - 1, turn >> ENTRY_BITS


@lean
def scatter(number: int, limit: int) -> int:
    """A number below the limit that looks random, by SplitMix64's mixing of bits."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits >> np.uint64(32)) * np.uint64(limit) >> np.uint64(32)))


@lean
def random_below(position: Position, limit: int) -> int:
    position.luck += 1
    return scatter(position.luck, limit)


@lean
def random_share(position: Position) -> float:
    position.luck += 1
    return scatter(position.luck, 1 << 30) / (1 << 30)


@lean
def reseed(position: Position, seed: int) -> None:
    """Each seed has 2**16 numbers to itself in each source, which no game uses up."""
    position.pile_luck = seed << 17
    position.luck = (seed << 17) + (1 << 16)
