"""The search's choice is given here, so that each kind of reason can be read."""

import numpy as np

from tests.games.plays import market
from tulip_table.games.market.engine.advice import advice_from
from tulip_table.games.market.engine.search import Estimate


def estimate(turn, share):
    move, _, follow_up = turn.partition(", ")
    return Estimate(move, follow_up or None, share, np.full(100, share))


def why(play, best, second=None, shares=(0.6, 0.5), names=()):
    turns = [best, second] if second else [best]
    return advice_from(play.view(0), list(map(estimate, turns, shares)), names).why


def test_a_tulip_is_explained_by_its_price_and_who_loses_what():
    play = market("red 2 blue 5", ["blue", "red red red"], ["red red black", "pink pink"])
    assert why(play, "play red", "play black") == (
        "Play red: its price falls from 2 to 1. You lose 2 (counting your hand) and your rival loses 3. "
        "Red is then one step from a crash. "
        "Your estimated win share is 60%, against 50% with the next best move."
    )


def test_opening_a_colour_says_what_it_gains():
    play = market("red 2", ["red", ""], ["pink", "blue blue"])
    assert why(play, "play pink").startswith(
        "Play pink: it opens at a price of 5. You gain 5. It is your only"
    )


def test_a_crash_says_how_near_it_brings_the_end():
    play = market("red 1", ["", "red red"], ["red", "pink pink"], crashes=1)
    assert "every red tulip leaves the gardens. You lose 1 and your rival loses 2." in why(play, "play red")
    assert "the second of the 4 crashes that end the game" in why(play, "play red")


def test_a_move_that_ends_the_game_gives_the_lead_without_the_hidden_cards():
    gardens, hands = ["black black red", "black pink", "pink pink"], ["black red", "red red", "red red"]
    assert (
        "fourth black tulip, which ends the game with you 11 ahead of the best rival garden, "
        "before the unseen cards are counted"
    ) in why(market("red 4 pink 3", gardens, hands), "play black")


def test_the_last_card_of_the_pile_is_an_ending_too():
    play = market("red 4", ["", "red red"], ["black black black black", "pink pink"], pile="blue")
    assert "draw the last card, which ends the game with you 4 ahead" in why(play, "play black")


def test_the_reason_for_an_action_names_its_follow_up():
    play = market(
        "red 1 blue 4", ["blue", "red", "", "blue"], ["exchange variation draw", *["pink pink"] * 3]
    )
    assert why(play, "play exchange, swap 1 red 3 blue").startswith(
        "Play Exchange and swap the next player’s red for the blue of the player before you. "
        "So the next player gains 3 and the player before you loses 3."
    )
    assert why(play, "play variation, raise blue").startswith(
        "Play Variation and raise blue: its price rises from 4 to 5. "
        "You gain 1 and the player before you gains 1."
    )
    assert why(play, "play draw, take 2").startswith("Play Draw and take from the second player after you")
    assert why(play.apply("play exchange"), "swap 0 blue 1 red").startswith(
        "Swap your blue for the next player’s red. You lose 3 and the next player gains 3."
    )


def test_rivals_are_called_by_their_names_as_typed_when_those_are_known():
    play = market("red 1 blue 4", ["blue", "red", "", "blue"], ["exchange", *["pink pink"] * 3])
    assert why(play, "play exchange, swap 1 red 3 blue", names=["Ada", "bo", "Cy", "李"]).startswith(
        "Play Exchange and swap bo’s red for 李’s blue. So bo gains 3 and 李 loses 3."
    )


def test_an_action_with_no_possible_effect_says_so():
    play = market("red 1", ["red", ""], ["exchange", "pink pink"])
    assert why(play, "play exchange").startswith("Play Exchange: it can do nothing now")


def test_passing_over_a_quick_gain_is_explained():
    play = market("red 1 blue 5", ["red", "blue"], ["exchange black", "pink pink"])
    reason = why(play, "play black", "play exchange, swap 0 red 1 blue")
    assert "Playing Exchange would gain more now, but that card can wait." in reason


def test_a_near_tie_is_called_one_and_an_estimate_is_never_called_certain():
    play = market("red 3", ["red", ""], ["black red", "pink pink"])
    reason = why(play, "play black", "play red", shares=(1.0, 0.999))
    assert reason.endswith("Your estimated win share is over 99%, and the next best move is about as good.")
