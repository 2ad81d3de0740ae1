"""The Easy and Medium merchants."""

from collections.abc import Callable
from random import Random

from tulip_table.games.market.board import Board, Cards, without
from tulip_table.games.protocol import View

DRAW_BONUS = 2


def easy(view: View, rng: Random) -> str:
    legal: list[str] = view["legal"]
    return rng.choice(legal)


def medium(view: View, rng: Random) -> str:
    """The best lead over the best rival garden after one whole turn, with ties broken at random."""
    seat, board = view["seat"], Board.from_view(view)
    hand = tuple(view["hands"][seat])
    hand_sizes = [len(cards) for cards in view["hands"]]

    def lead_after_card(move: str) -> int:
        card = move.removeprefix("play ")
        played, kept = board.play(seat, card), without(hand, card)
        outcomes = [played.carry_out(follow_up) for follow_up in played.follow_ups(card, seat, hand_sizes)]
        lead = max(_lead(outcome, seat, kept) for outcome in outcomes or [played])
        return lead + (DRAW_BONUS if card == "draw" else 0)

    def robs_the_best_rival(move: str) -> int:
        return board.count(board.gardens[int(move.removeprefix("take "))]) == _best_rival(board, seat)

    def lead_after_follow_up(move: str) -> int:
        return _lead(board.carry_out(move), seat, hand)

    merit = {"play": lead_after_card, "draw": robs_the_best_rival}.get(view["phase"], lead_after_follow_up)
    return _best(view["legal"], merit, rng)


def _best_rival(board: Board, seat: int) -> int:
    return max(board.count(garden) for rival, garden in enumerate(board.gardens) if rival != seat)


def _lead(board: Board, seat: int, hand: Cards) -> int:
    return board.count(board.gardens[seat] + hand) - _best_rival(board, seat)


def _best(moves: list[str], merit: Callable[[str], int], rng: Random) -> str:
    merits = {move: merit(move) for move in moves}
    top = max(merits.values())
    return rng.choice([move for move in moves if merits[move] == top])
