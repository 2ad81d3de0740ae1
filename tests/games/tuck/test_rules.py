import pytest

from tests.games.plays import begin, throws, tuck
from tulip_table.games.protocol import BadOptions, IllegalEntry

BIG_THREE = "45 9, 44 8, 34 7"
SHUT = f"{BIG_THREE}, 56 5 6, 55 1 2 3 4"
STUCK_ON_43 = "11 2, 11"
STUCK_ON_19 = f"{BIG_THREE}, 11 2, 11"


def test_all_nine_tulips_start_open_and_the_player_throws_two_dice():
    state = begin("tuck").state
    assert state.open == (1, 2, 3, 4, 5, 6, 7, 8, 9)
    assert state.legal == ("throw 2",)


def test_every_fall_of_the_dice_is_equally_likely():
    state = begin("tuck").apply("throw 2").state
    assert state.legal == ()
    assert state.chances == {f"dice {a} {b}": 1 for a in range(1, 7) for b in range(1, 7)}
    assert tuck(BIG_THREE).apply("throw 1").state.chances == {f"dice {a}": 1 for a in range(1, 7)}


def test_on_a_full_box_a_nine_has_eight_sets():
    sets = ["9", "1 8", "2 7", "3 6", "4 5", "1 2 6", "1 3 5", "2 3 4"]
    assert tuck("45").state.legal == tuple(f"tuck {tulips}" for tulips in sets)


def test_a_player_cannot_throw_again_in_place_of_tucking():
    with pytest.raises(IllegalEntry, match="adding up to 9 must be tucked"):
        tuck("45").apply("throw 2")


@pytest.mark.parametrize("move", ["tuck 8", "tuck 9", "tuck 3 3 3", "tuck", "tuck 0 9", "dice 4 5", ""])
def test_a_tuck_is_a_set_of_open_tulips_that_adds_up_to_the_throw(move):
    with pytest.raises(IllegalEntry):
        tuck("45 9, 36").apply(move)


def test_after_a_tuck_the_player_throws_again():
    state = tuck("45 1 8", seats=2).state
    assert (state.turn, state.open, state.legal) == (0, (2, 3, 4, 5, 6, 7, 9), ("throw 2",))


def test_when_no_set_fits_the_turn_scores_the_open_tulips():
    play = tuck(STUCK_ON_43)
    assert (play.state.over, play.state.turn, play.state.scores) == (True, None, (43,))
    assert [event["type"] for event in play.events[-3:]] == ["thrown", "turn_ended", "game_ended"]


def test_tucking_the_last_tulip_shuts_the_box_and_scores_nothing():
    play = tuck(SHUT)
    assert (play.state.over, play.state.scores) == (True, (0,))
    assert play.events[-2] == {
        "type": "turn_ended",
        "seat": 0,
        "score": 0,
        "open": [],
        "shut": True,
        "entry": 14,
    }


def test_one_die_is_a_choice_once_seven_eight_and_nine_are_tucked():
    assert tuck("45 9, 44 8").state.legal == ("throw 2",)
    assert tuck(BIG_THREE).state.legal == ("throw 2", "throw 1")


def test_one_die_is_never_forced():
    state = tuck(f"{BIG_THREE}, 56 5 6, 45 2 3 4").state
    assert (state.open, state.legal) == ((1,), ("throw 2", "throw 1"))


def test_one_die_can_be_switched_off():
    with pytest.raises(IllegalEntry, match="two dice only"):
        tuck(BIG_THREE, one_die=False).apply("throw 1")


def test_the_box_of_six_allows_one_die_from_the_first_throw():
    assert tuck("11 2", tulips=6).states[0].open == (1, 2, 3, 4, 5, 6)
    assert tuck("11 2", tulips=6).states[0].legal == ("throw 2", "throw 1")
    assert tuck("11 2", tulips=6, one_die=False).states[0].legal == ("throw 2",)


@pytest.mark.parametrize(("tulips", "rest"), [(10, "46 10"), (12, "46 10, 56 11, 66 12")])
def test_on_larger_boxes_one_die_waits_for_everything_above_six(tulips, rest):
    assert tuck(BIG_THREE, tulips=tulips).state.legal == ("throw 2",)
    assert tuck(f"{BIG_THREE}, {rest}", tulips=tulips).state.legal == ("throw 2", "throw 1")


def test_each_seat_plays_on_a_fresh_box_and_the_lowest_score_wins():
    play = tuck(STUCK_ON_43, seats=2)
    assert (play.state.turn, len(play.state.open), play.view(1)["to_beat"]) == (1, 9, 43)
    state = play.apply(*throws(STUCK_ON_19)).state
    assert (state.scores, state.winners) == ((43, 19), (1,))


def test_every_seat_plays_even_after_a_box_is_shut_and_two_shut_boxes_share_the_win():
    assert tuck(SHUT, seats=2).state.turn == 1
    assert tuck(f"{SHUT}, {SHUT}", seats=2).state.winners == (0, 1)


def test_the_first_player_of_a_match_moves_one_seat_on_each_round():
    firsts = [tuck(", ".join([SHUT] * 3 * n), seats=3, match=True).state.order for n in (1, 2, 3)]
    assert firsts == [(1, 2, 0), (2, 0, 1), (0, 1, 2)]


def test_a_match_goes_on_below_forty_five_with_fresh_boxes():
    view = tuck(f"{STUCK_ON_43}, {STUCK_ON_19}", seats=2, match=True).view(1)
    assert (view["round"], view["turn"], view["rounds"]) == (2, 1, [[43, 19], [None, None]])
    assert view["boxes"] == [list(range(1, 10))] * 2


def test_a_match_ends_after_the_round_in_which_a_total_reaches_forty_five():
    stuck_on_2 = f"{BIG_THREE}, 56 5 6, 44 1 3 4, 66"
    play = tuck(f"{STUCK_ON_19}, {STUCK_ON_43}, {stuck_on_2}", seats=2, match=True)
    assert (play.state.scores, play.state.turn, play.view(0)["to_beat"]) == ((19, 45), 0, 26)
    state = play.apply(*throws(STUCK_ON_19)).state
    assert (state.over, state.scores, state.winners) == (True, (38, 45), (0,))


def test_a_tie_in_a_match_is_shared():
    assert tuck(", ".join([STUCK_ON_43] * 4), seats=2, match=True).state.winners == (0, 1)


def test_giving_up_scores_the_open_tulips():
    assert tuck("45 9").state.scores_if_abandoned == (36,)


def test_a_preview_names_the_tulips_and_what_stays_open():
    assert tuck(f"{BIG_THREE}, 12").previews() == {
        "tuck 3": {"tulips": [3], "open": [1, 2, 4, 5, 6], "scores": [0]},
        "tuck 1 2": {"tulips": [1, 2], "open": [3, 4, 5, 6], "scores": [0]},
    }


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        (1, {"match": True}, "a match needs at least two seats"),
        (5, {}, "1 to 4 seats, not 5"),
        (0, {}, "1 to 4 seats, not 0"),
        (1, {"tulips": 11}, "6, 9, 10 or 12 tulips, not 11"),
        (1, {"tulips": 9.0}, "6, 9, 10 or 12 tulips"),
        (1, {"one_die": "yes"}, "one_die must be true or false"),
        (1, {"deck": {}}, 'no option "deck"'),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(seats, options, cause):
    with pytest.raises(BadOptions, match=cause):
        begin("tuck", seats, **options)


def test_a_view_gives_the_worth_of_every_box():
    assert tuck("11 2, 11, 45 9", seats=3).view(None)["worths"] == [43, 36, 45]


@pytest.mark.parametrize(("tulips", "worth"), [(9, 45), (10, 55), (12, 78)])
def test_a_view_says_what_a_full_box_is_worth(tulips, worth):
    assert tuck("45 9", tulips=tulips).view(None)["full_worth"] == worth
