"""The card game's log as other frameworks need it: every entry that can occur, and guesses at hidden ones."""

from collections import Counter
from itertools import combinations, product
from random import Random

from tulip_table.games.market.options import CARDS, COLOURS, HAND_SIZE
from tulip_table.games.market.rules import HIDDEN
from tulip_table.games.protocol import View

OUTCOMES = (
    *(f"plant {colour}" for colour in COLOURS),
    *(f"{verb} {card}" for verb in ("deal", "taken") for card in CARDS),
)


def moves(seats: int) -> tuple[str, ...]:
    pairs = product(combinations(range(seats), 2), COLOURS, COLOURS)
    return (
        *(f"play {card}" for card in CARDS),
        *(f"{way} {colour}" for way in ("raise", "lower") for colour in COLOURS),
        *(f"take {seat}" for seat in range(seats)),
        *(f"swap {first} {given} {second} {received}" for (first, second), given, received in pairs),
    )


def guess_log(view: View, rng: Random) -> list[str]:
    """A card that has left a hidden hand is put down to its oldest deal. The rest are drawn at random."""
    log: list[str] = list(view["log"])
    seats = len(view["hands"])
    hidden: list[list[int]] = [[] for _ in range(seats)]
    deals, turn, victim = 0, -1, 0
    for index, entry in enumerate(log):
        verb, card = entry.split(" ", 1)
        if verb == "deal":
            if card == HIDDEN:
                hidden[deals % seats if deals < seats * HAND_SIZE else turn].append(index)
            deals += 1
        elif verb == "take":
            victim = int(card)
        elif verb in ("play", "taken"):
            turn = (turn + (verb == "play")) % seats
            if deals_to_hand := hidden[turn if verb == "play" else victim]:
                log[deals_to_hand.pop(0)] = f"deal {card}"

    unseen = Counter(view["options"]["deck"])
    unseen.subtract(entry.split()[1] for entry in log if entry.startswith(("plant", "deal")))
    unknown = [index for indexes in hidden for index in indexes]
    for index, card in zip(unknown, rng.sample(list(unseen.elements()), len(unknown)), strict=True):
        log[index] = f"deal {card}"
    return log
