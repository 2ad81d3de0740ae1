from random import Random

import pytest

from tests.games.plays import begin, cards, market
from tulip_table.games.protocol import BadOptions, IllegalEntry

PINKS = "pink pink pink pink"
NO_OTHERS = {"black": 0, "exchange": 0, "variation": 0, "draw": 0}


def events(play, kind):
    return [event for event in play.events if event["type"] == kind]


def test_the_usual_deck_has_seventy_one_cards():
    colours = dict.fromkeys(["red", "orange", "yellow", "pink", "purple", "blue"], 9)
    assert begin("market", 2).options["deck"] == colours | {
        "black": 5,
        "exchange": 4,
        "variation": 4,
        "draw": 4,
    }


def test_a_card_left_out_of_the_deck_option_keeps_its_usual_count():
    deck = begin("market", 2, deck={"red": 3}).options["deck"]
    assert (deck["red"], deck["blue"]) == (3, 9)


@pytest.mark.parametrize(("seats", "tulips"), [(2, 3), (3, 2), (4, 1), (5, 1), (6, 1)])
def test_the_set_up_plants_different_colours_at_five_and_deals_four_cards(seats, tulips):
    play = begin("market", seats).roll(Random(seats))
    view = play.game.face_up(play.state)
    planted = [card for garden in view["gardens"] for card in garden]
    assert [len(garden) for garden in view["gardens"]] == [tulips] * seats
    assert len(set(planted)) == len(planted)
    assert all(price == (5 if colour in planted else 0) for colour, price in view["prices"].items())
    assert [len(hand) for hand in view["hands"]] == [4] * seats
    assert (view["turn"], view["pile"]) == (0, 71 - seats * (tulips + 4))


def test_each_colour_that_the_deck_holds_is_equally_likely_to_be_planted():
    play = begin("market", 4, deck={"red": 1, "orange": 30, "yellow": 0}).apply("plant blue")
    assert play.state.chances == {"plant red": 1, "plant orange": 1, "plant pink": 1, "plant purple": 1}


def test_cards_are_planted_and_dealt_round_the_seats_from_the_first():
    plants = [f"plant {colour}" for colour in ["red", "orange", "yellow", "pink", "purple", "blue"]]
    state = begin("market", 2).apply(*plants, "deal draw", "deal black", "deal red").state
    assert state.board.gardens == cards("red yellow purple", "orange pink blue")
    assert state.hands == cards("draw red", "black")
    assert (state.chances["deal red"], state.chances["deal draw"]) == (7, 3)


@pytest.mark.parametrize(
    ("seats", "deck", "cause"),
    [
        (2, {"red": 0}, "2 players need 6 different colours .* has 5"),
        (
            2,
            dict.fromkeys(["red", "orange", "yellow", "pink", "purple"], 1) | NO_OTHERS,
            "at least 15 .* has 14",
        ),
        (2, {"red": 10**9}, "at most 500 cards"),
        (2, {"red": -1}, "count of red must be a whole number"),
        (2, {"red": True}, "count of red must be a whole number"),
        (2, {"green": 1}, 'no card called "green"'),
        (2, [], "must map cards to counts"),
        (1, {}, "2 to 6 seats, not 1"),
        (7, {}, "2 to 6 seats, not 7"),
    ],
)
def test_a_deck_or_table_that_cannot_deal_a_game_is_refused_with_the_reason(seats, deck, cause):
    with pytest.raises(BadOptions, match=cause):
        begin("market", seats, deck=deck)


def test_a_turn_plays_a_tulip_drops_its_price_and_draws():
    play = market("red 4", ["", "red"], ["red blue blue blue", PINKS]).apply("play red")
    assert (play.state.board.prices["red"], play.state.board.gardens) == (3, cards("red", "red"))
    assert (play.state.turn, play.state.legal) == (0, ())
    state = play.apply("deal black").state
    assert (state.turn, state.hands[0]) == (1, ("blue", "blue", "blue", "black"))


def test_only_a_card_in_the_hand_can_be_played():
    with pytest.raises(IllegalEntry, match="must play a card that it holds: play red or play blue"):
        market("", ["", ""], ["red blue red", PINKS]).apply("play pink")


def test_a_card_that_the_pile_lacks_cannot_be_dealt():
    with pytest.raises(IllegalEntry, match="the pile has no black card left"):
        market("", ["", ""], ["red", PINKS], pile="red red").apply("play red", "deal black")


def test_a_black_tulip_does_nothing_and_is_worth_three():
    state = market("red 4", ["", "red"], ["black", PINKS]).apply("play black").state
    assert (state.board.prices["red"], state.scores, state.phase) == (4, (3, 4), "deal")


def test_a_crash_clears_the_colour_from_every_garden_but_not_from_hands():
    play = market("red 1 blue 5", ["red red", "red blue"], ["red red", "red"]).apply("play red")
    assert play.state.board.gardens == cards("", "blue")
    assert (play.state.board.crashes, play.state.hands) == (1, cards("red", "red"))
    assert events(play, "crashed") == [
        {"type": "crashed", "seat": 0, "colour": "red", "lost": [3, 1], "entry": 0}
    ]


def test_a_tulip_opens_a_colour_that_was_never_seen_or_has_crashed_at_five():
    play = market("red 1", ["red", ""], ["red blue blue blue", "red pink"])
    assert play.apply("play blue").state.board.prices["blue"] == 5
    assert play.apply("play red", "deal blue", "play red").state.board.prices["red"] == 5


def test_a_variation_moves_a_planted_colour_up_or_down_and_from_five_only_down():
    play = market("red 3 blue 5", ["red", "blue"], ["variation", PINKS]).apply("play variation")
    assert play.state.legal == ("raise red", "lower red", "lower blue")
    assert play.apply("raise red").state.board.prices["red"] == 4
    assert play.apply("lower blue").state.board.prices["blue"] == 4


def test_a_variation_down_to_nothing_is_a_crash():
    play = market("red 1", ["red", "red red"], ["variation", PINKS]).apply("play variation", "lower red")
    assert (play.state.board.crashes, play.state.board.gardens) == (1, cards("variation", ""))
    assert events(play, "crashed")[0]["lost"] == [1, 2]


def test_an_action_must_be_carried_out_if_it_can_be_even_in_the_only_way():
    play = market("red 5", ["red", ""], ["variation", PINKS]).apply("play variation")
    assert (play.state.legal, play.state.chances) == (("lower red",), {})


@pytest.mark.parametrize("action", ["exchange", "variation", "draw"])
def test_an_action_that_cannot_be_carried_out_is_still_played_and_worth_one(action):
    play = market("", ["", "black"], [action, "pink"])
    assert play.previews()[f"play {action}"]["idle"]
    after = play.apply(f"play {action}")
    assert (after.state.phase, after.state.scores[0], after.events[0]["idle"]) == ("deal", 1, True)


def test_an_exchange_may_be_between_two_other_players_and_changes_no_price():
    play = market("red 2 blue 4", ["", "red", "blue"], ["exchange", PINKS, PINKS])
    board = play.apply("play exchange", "swap 1 red 2 blue").state.board
    assert (board.gardens, board.prices) == (cards("exchange", "blue", "red"), play.state.board.prices)


def test_an_exchange_moves_coloured_tulips_only_and_both_may_be_the_same_colour():
    play = market("red 2 blue 4", ["red red black", "red blue draw"], ["exchange", PINKS]).apply(
        "play exchange"
    )
    assert play.state.legal == ("swap 0 red 1 red", "swap 0 red 1 blue")


def test_a_draw_takes_a_random_card_from_an_opponent_who_holds_more_than_one():
    play = market("", ["", "", ""], ["draw red", "pink", "red red blue"]).apply("play draw")
    assert play.state.legal == ("take 2",)
    assert play.apply("take 2").state.chances == {"taken red": 2, "taken blue": 1}


def test_a_taken_card_is_played_at_once_with_its_effect_in_the_takers_garden():
    play = market("red 3", ["", "red"], ["draw", "red variation"]).apply("play draw", "take 1")
    board = play.apply("taken red").state.board
    assert (board.gardens, board.prices["red"]) == (cards("draw red", "red"), 2)
    assert play.apply("taken variation").view(0)["legal"] == ["raise red", "lower red"]


def test_the_victim_of_a_draw_refills_only_at_the_end_of_their_own_next_turn():
    play = market("", ["", ""], ["draw red red red", PINKS]).apply(
        "play draw", "take 1", "taken pink", "deal red"
    )
    assert (play.state.turn, len(play.state.hands[1])) == (1, 3)
    state = play.apply("play pink", "deal blue", "deal blue").state
    assert (state.turn, len(state.hands[1])) == (0, 4)


def test_a_draw_that_takes_a_draw_goes_on():
    play = market("", ["", ""], ["draw", "draw red red"]).apply("play draw", "take 1", "taken draw")
    assert (play.state.turn, play.state.legal) == (0, ("take 1",))


def test_the_fourth_crash_ends_the_game_at_once_with_no_draw():
    state = market("red 1", ["red", ""], ["red black", PINKS], crashes=3).apply("play red").state
    assert (state.ended, state.turn, state.chances, state.hands[0]) == ("crashes", None, {}, ("black",))


def test_the_fourth_black_tulip_ends_the_game_when_played_and_not_when_drawn():
    play = market("", ["black black", "black"], ["black red red red", PINKS])
    assert not play.apply("play red", "deal black").state.over
    assert (play.apply("play black").state.ended, play.apply("play black").state.chances) == ("black", {})


def test_a_black_tulip_taken_by_a_draw_counts_as_played():
    play = market("", ["black black", "black"], ["draw", "black red"])
    assert play.apply("play draw", "take 1", "taken black").state.ended == "black"


def test_the_last_card_of_the_pile_ends_the_game_and_is_kept_and_scored():
    state = market("", ["", ""], ["red", PINKS], pile="black").apply("play red", "deal black").state
    assert (state.ended, state.hands[0], state.scores) == ("pile", ("black",), (8, 0))


def test_hands_are_counted_at_the_end_with_no_effect_on_prices_and_no_actions():
    play = market("red 2", ["black black black", "red"], ["black", "red red pink variation"]).apply(
        "play black"
    )
    assert play.state.board.prices["red"] == 2
    assert (play.state.scores, play.state.winners) == ((12, 2 + 2 + 2 + 0 + 1), (0,))


def test_ties_share_the_win():
    play = market("", ["black", "black black", ""], ["black", PINKS, PINKS]).apply("play black")
    assert (play.state.scores, play.state.winners) == ((6, 6, 0), (0, 1))
