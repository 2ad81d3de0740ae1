"""The card game as pages and bots see it: views, events and previews.

Each is built up from what the seat knows, never by taking secrets out of the state.
"""

from collections.abc import Container
from typing import Any

from tulip_table.games.market.board import LAST_BLACK, LAST_CRASH, Board, Cards, without
from tulip_table.games.market.options import ACTIONS, COLOURS, HAND_SIZE
from tulip_table.games.market.rules import HIDDEN, MarketState
from tulip_table.games.protocol import Event, Previews, View


def seen_by(state: MarketState, seat: int | None) -> View:
    return face_up(state) if state.over else _showing(state, hands_of=[seat])


def face_up(state: MarketState) -> View:
    return _showing(state, hands_of=range(len(state.hands)))


def _showing(state: MarketState, hands_of: Container[int | None]) -> View:
    board, turn, worths = state.board, state.turn, state.board.worths
    worth = worths.__getitem__
    garden_scores = [sum(map(worth, garden)) for garden in board.gardens]
    scores, hands = list(garden_scores), []
    for seat, hand in enumerate(state.hands):
        if seat in hands_of:
            scores[seat] += sum(map(worth, hand))
            hands.append(list(hand))
        else:
            hands.append([HIDDEN] * len(hand))
    return {
        "over": turn is None,
        "winners": list(state.winners),
        "turn": turn,
        "legal": list(state.legal) if turn in hands_of else [],
        "scores": scores,
        "options": {"deck": {**state.deck}},
        "phase": state.phase,
        "prices": {**board.prices},
        "worth": worths,
        "gardens": list(map(list, board.gardens)),
        "garden_scores": garden_scores,
        "hands": hands,
        "pile": sum(state.pile.values()),
        "gone": {**board.gone},
        "crashes": board.crashes,
        "blacks": board.blacks,
        "ends_at": {"crashes": LAST_CRASH, "blacks": LAST_BLACK},
        "ended": state.ended,
    }


def events(before: MarketState, entry: str, after: MarketState) -> list[Event]:
    happened = _deeds(before, entry, after)
    if before.begun:
        happened += _price_events(before, entry, after.board)
    if after.over:
        winners, scores = list(after.winners), list(after.scores)
        happened.append({"type": "game_ended", "ended": after.ended, "winners": winners, "scores": scores})
    return happened


def _deeds(before: MarketState, entry: str, after: MarketState) -> list[Event]:
    seat = before.seat
    match entry.split():
        case ["plant", card]:
            return [{"type": "planted", "seat": before.receiver, "card": card}]
        case ["deal", _]:
            return [{"type": "dealt", "seat": before.receiver}]
        case ["play" | "taken" as verb, card]:
            victim = before.victim if verb == "taken" else None
            idle = card in ACTIONS and not after.follow_up_due
            return [{"type": "played", "seat": seat, "card": card, "taken_from": victim, "idle": idle}]
        case ["take", rival]:
            return [{"type": "taking", "seat": seat, "victim": int(rival)}]
        case ["swap", first, given, second, received]:
            sides = [{"seat": int(first), "colour": given}, {"seat": int(second), "colour": received}]
            return [{"type": "swapped", "seat": seat, "sides": sides}]
    return []


def _price_events(before: MarketState, entry: str, board: Board) -> list[Event]:
    happened: list[Event] = []
    for colour in COLOURS:
        old, new = before.board.prices[colour], board.prices[colour]
        if old != new:
            happened.append(
                {"type": "price_moved", "seat": before.seat, "colour": colour, "from": old, "to": new}
            )
        if old and not new:
            lost = [garden.count(colour) for garden in before.board.gardens]
            if not entry.startswith("lower"):
                lost[before.seat] += 1  # The tulip just played goes too.
            happened.append({"type": "crashed", "seat": before.seat, "colour": colour, "lost": lost})
    return happened


def previews(state: MarketState) -> Previews:
    seat, hand = state.seat, state.hands[state.seat]
    if state.follow_up_due:
        return {move: _foreseen(state, state.board.carry_out(move), hand) for move in state.legal}
    foreseen: Previews = {}
    for move in state.legal:
        card = move.removeprefix("play ")
        board, kept = state.board.play(seat, card), without(hand, card)
        then = {follow: _foreseen(state, board.carry_out(follow), kept) for follow in state.follow_ups(card)}
        foreseen[move] = _foreseen(state, board, kept) | {"idle": card in ACTIONS and not then, "then": then}
    return foreseen


def _foreseen(state: MarketState, board: Board, hand: Cards) -> dict[str, Any]:
    """The board that a move leads to, before any card is drawn or taken."""
    garden_scores = [board.count(garden) for garden in board.gardens]
    scores = list(garden_scores)
    scores[state.seat] += board.count(hand)
    return {
        "prices": dict(board.prices),
        "scores": scores,
        "garden_scores": garden_scores,
        "crash": next((c for c in COLOURS if state.board.prices[c] and not board.prices[c]), None),
        "ends": board.ended,
        "last_card": not board.ended and sum(state.pile.values()) <= HAND_SIZE - len(hand),
    }
