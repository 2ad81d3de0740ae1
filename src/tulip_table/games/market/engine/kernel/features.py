"""What the evaluation is told of a position: only what the seat knows, as small whole numbers."""

from __future__ import annotations

from tulip_table.games.market.engine.kernel.position import (
    BLACK,
    COLOURS,
    DRAW,
    EXCHANGE,
    HAND_SIZE,
    LAST_CRASH,
    OVER,
    TAKING,
    TOP_PRICE,
    VARIATION,
    Position,
    lean,
)

# How many values each feature can take, in the order in which the two functions below give them.
TABLE_FEATURES = (25, 25, 24, 15, 15, 15, 25, 12, 3, 17)
COLOUR_FEATURES = (66, 30, 60, 25, 24)

USUAL_UNSEEN = 64


@lean
def table_features(position: Position, seat: int, rival: int) -> tuple[int, ...]:
    hand = position.hands[seat]
    distance = rival - seat if rival > seat else rival - seat + position.seats
    taking = 0 if position.phase != TAKING else 1 if position.victim == rival else 2
    return (
        (position.seats - 2) * 5 + distance - 1,
        position.crashes * 5 + position.blacks,
        min(hand[BLACK], 3) * 6 + min(unseen(position, seat, BLACK), 5),
        min(hand[EXCHANGE], 2) * 5 + min(unseen(position, seat, EXCHANGE), 4),
        min(hand[VARIATION], 2) * 5 + min(unseen(position, seat, VARIATION), 4),
        min(hand[DRAW], 2) * 5 + min(unseen(position, seat, DRAW), 4),
        position.hand_sizes[seat] * 5 + position.hand_sizes[rival],
        rounds_in_pile(position, seat),
        taking,
        min(steps_to_last_crash(position), 16),
    )


@lean
def colour_features(position: Position, seat: int, rival: int, colour: int) -> tuple[int, ...]:
    price, held = position.prices[colour], position.hands[seat, colour]
    own, theirs = position.gardens[seat, colour], position.gardens[rival, colour]
    other_growers = -(own > 0) - (theirs > 0)
    for other in range(position.seats):
        other_growers += position.gardens[other, colour] > 0
    return (
        price * 11 + max(0, min(own + held - theirs + 5, 10)),
        price * 5 + held,
        price * 10 + min(unseen(position, seat, colour), 9),
        min(own, 4) * 5 + min(theirs, 4),
        price * 4 + min(other_growers, 3),
    )


@lean
def unseen(position: Position, seat: int, card: int) -> int:
    """How many of a card the seat has yet to see. A large deck is scaled down to look like the usual one."""
    count: int = position.unplayed[card] - position.hands[seat, card]
    total: int = position.unplayed_size - position.hand_sizes[seat]
    return count if total <= USUAL_UNSEEN else (count * USUAL_UNSEEN + total - 1) // total


@lean
def rounds_in_pile(position: Position, seat: int) -> int:
    """0 if this turn is the game's last, 1 if it is the seat's last, and so on up to 11."""
    left: int = position.pile_size - (HAND_SIZE - position.hand_sizes[seat])
    if position.phase == OVER or left <= 0:
        return 0
    return int(1 + min(left // position.seats, 10))


@lean
def steps_to_last_crash(position: Position) -> int:
    """The fewest cards that could end the game by crashing different colours."""
    steps, crashes_left = 0, LAST_CRASH - position.crashes
    for cards in range(1, TOP_PRICE + 2):
        # A colour at 0 takes one card to open and five to crash.
        price = cards if cards <= TOP_PRICE else 0
        at_price = 0
        for colour in range(COLOURS):
            at_price += position.prices[colour] == price
        crashing = min(at_price, crashes_left)
        steps += crashing * cards
        crashes_left -= crashing
    return steps
