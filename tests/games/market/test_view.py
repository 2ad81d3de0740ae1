from collections import Counter

import pytest

from tests.games.plays import market, random_play
from tulip_table.games.market.options import COLOURS, USUAL_DECK
from tulip_table.games.market.view import previews, seen_by

SEAT_COUNTS = pytest.mark.parametrize("seats", range(2, 7))
GAMES_EACH = 15


def test_a_seat_sees_its_own_hand_and_counts_only_what_it_sees():
    play = market("red 4", ["red", "red"], ["red black", "red red draw"])
    view = play.view(1)
    assert (view["hands"], view["scores"], view["legal"]) == (
        [["?", "?"], ["red", "red", "draw"]],
        [4, 13],
        [],
    )
    assert (play.view(None)["hands"], play.view(None)["scores"]) == ([["?"] * 2, ["?"] * 3], [4, 4])


def test_only_dealt_cards_are_secret_in_the_log():
    play = market("", ["", "", ""], ["draw", "red red", "pink"]).apply(
        "play draw", "take 1", "taken red", "deal blue"
    )
    assert play.view(2)["log"] == ["play draw", "take 1", "taken red", "deal ?"]
    assert play.view(0)["log"][-1] == "deal blue"


def test_the_end_reveals_everything():
    play = random_play("market", 3, seed=1)
    assert play.view(None) == play.game.face_up(play.state) | {"seat": None, "log": list(play.log)}


def test_a_preview_shows_a_crash_and_every_visible_score():
    preview = market("red 1 blue 2", ["red", "red red blue"], ["red black", "blue"]).previews()["play red"]
    assert (preview["crash"], preview["prices"]["red"], preview["scores"]) == ("red", 0, [3, 2])


@SEAT_COUNTS
def test_previews_come_true(seats):
    for state in random_play("market", seats, seed=0).states:
        for move, preview in previews(state).items():
            after = state.apply(move)
            outcomes = [(after, preview), *((after.apply(m), p) for m, p in preview.get("then", {}).items())]
            for outcome, foreseen in outcomes:
                assert foreseen["prices"] == outcome.board.prices
                assert outcome.over or foreseen["scores"] == seen_by(outcome, state.turn)["scores"]
                assert foreseen["ends"] == outcome.ended


def endings_of_the_turn(state):
    """Every way in which the game can stand once the turn's chance is drawn: its ending, or None."""
    if not state.chances:
        return {state.ended}
    # Which card is dealt makes no difference to the end.
    outcomes = list(state.chances)[: 1 if state.phase == "deal" else None]
    afters = [state.apply(outcome) for outcome in outcomes]
    afters = [a.apply(a.legal[0]) if a.follow_up_due else a for a in afters]
    return set().union(*map(endings_of_the_turn, afters))


@SEAT_COUNTS
def test_a_preview_warns_of_the_last_card_just_when_the_turn_would_draw_it(seats):
    warned = 0
    short = dict.fromkeys(USUAL_DECK, 3) | {"draw": 8}
    for seed in range(GAMES_EACH):
        for state in random_play("market", seats, seed, deck=short).states[-20:]:
            for move, preview in previews(state).items():
                after = state.apply(move)
                then = [(m, after.apply(m), p) for m, p in preview.get("then", {}).items()]
                for last_move, outcome, foreseen in then or [(move, after, preview)]:
                    endings = endings_of_the_turn(outcome)
                    warned += foreseen["last_card"]
                    if not foreseen["last_card"]:
                        assert "pile" not in endings
                    elif last_move.startswith("take"):
                        assert None not in endings
                    else:
                        assert endings == {"pile"}
    assert warned


@SEAT_COUNTS
def test_cards_are_conserved(seats):
    for seed in range(GAMES_EACH):
        for state in random_play("market", seats, seed).states:
            held = Counter(card for cards in state.board.gardens + state.hands for card in cards)
            assert held + Counter(state.pile) + Counter(state.board.gone) == USUAL_DECK


@SEAT_COUNTS
def test_a_price_is_above_nothing_exactly_when_its_colour_is_in_a_garden(seats):
    for seed in range(GAMES_EACH):
        for state in random_play("market", seats, seed).states:
            planted = {card for garden in state.board.gardens for card in garden if card in COLOURS}
            assert {colour for colour, price in state.board.prices.items() if price > 0} == planted
            assert max(state.board.prices.values()) <= 5


def test_all_three_endings_occur_in_random_play():
    assert {random_play("market", 4, seed).state.ended for seed in range(60)} == {"crashes", "black", "pile"}
