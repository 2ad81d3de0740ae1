import pytest

from tests.tables.sitting import Sitting
from tulip_table.tables.refusals import NotYours
from tulip_table.tables.steps import clocks, moving, stand_ins
from tulip_table.tables.steps.stand_ins import ANSWER_SECONDS, PATIENCE_SECONDS


@pytest.fixture
def behind():
    """Ada's 15 seconds have begun, and her page has a round of six merchants to show."""
    sitting = Sitting.among("ada", "ben", clock=15, bots=4)
    for _ in range(6):
        sitting.play_turn()
    sitting.take(clocks.hold_clock, "ada", sitting.table.version)
    return sitting


def call_stand_in(sitting, caller="ben", seat=0):
    return sitting.take(stand_ins.call_stand_in, caller, seat, sitting.now, sitting.present)


def test_a_player_gets_their_whole_time_from_when_they_can_act(behind):
    behind.wait(20)
    behind.take(clocks.start_clock, "ada", behind.table.version, behind.now)
    assert not behind.wait(14.9).seats[0].stand_in
    assert behind.wait(0.2).seats[0].timed_out


def test_holding_the_clock_again_and_again_gains_nothing(behind):
    latest = behind.table.due_at
    while not behind.wait(5).seats[0].stand_in:
        behind.take(clocks.start_clock, "ada", behind.table.version, behind.now)
        assert behind.take(clocks.hold_clock, "ada", behind.table.version).due_at == latest
    assert latest <= behind.now < latest + 5


def test_only_the_player_to_move_holds_the_clock_and_only_while_they_are_there(behind):
    with pytest.raises(NotYours):
        behind.take(clocks.start_clock, "ben", behind.table.version, behind.now)
    held = behind.table
    assert behind.take(clocks.start_clock, "ada", held.version - 1, behind.now) is held
    assert behind.connected("ben").due_at == behind.now + 15


def test_a_player_who_is_back_gets_time_to_watch_what_their_stand_in_did():
    sitting = Sitting.among("ada", "ben", game="tuck", clock=15)
    call_stand_in(sitting, "ada")
    sitting.take(moving.make_move, "throw 2")
    sitting.take(moving.make_move, sitting.table.play.state.legal[0])
    sitting.take(stand_ins.take_back, "ada", 0, sitting.now)
    held = sitting.take(clocks.hold_clock, "ada", sitting.table.version)
    assert held.due_at == sitting.now + 3 * clocks.PLAYBACK_SECONDS + 15


def test_a_table_pauses_as_its_last_player_goes_and_the_time_begins_again():
    sitting = Sitting.among("ada", "ben", clock=15)
    sitting.wait(14)
    assert sitting.connected().paused
    assert not sitting.wait(600).seats[0].stand_in
    assert sitting.connected("ben").due_at == sitting.now + 15


def test_a_player_who_was_timed_out_keeps_no_table_going_until_they_take_their_seat_back():
    sitting = Sitting.among("ada", "ben", clock=15)
    sitting.connected("ada")
    assert sitting.wait(15).seats[0].timed_out
    assert sitting.wait(2).paused
    assert sitting.take(stand_ins.take_back, "ada", 0, sitting.now).due_at == sitting.now + 15


@pytest.mark.parametrize("present", [("ada", "ben"), ("ben",)])
def test_nobody_cuts_a_chosen_clock_short(present):
    sitting = Sitting.among("ada", "ben", clock=600)
    sitting.connected(*present)
    sitting.wait(599)
    assert sitting.seen_by("ben")["stand_in_at"] is None
    with pytest.raises(NotYours, match="has a clock"):
        call_stand_in(sitting)


def test_with_no_clock_a_connected_player_is_asked_first():
    sitting = Sitting.among("ada", "ben")
    sitting.wait(PATIENCE_SECONDS)
    assert not call_stand_in(sitting).seats[0].stand_in
    seen = sitting.seen_by("ada")
    assert (seen["asked_until"], seen["clock_ends_at"]) == (sitting.now + ANSWER_SECONDS, None)
    assert not sitting.wait(ANSWER_SECONDS - 1).seats[0].stand_in
    assert sitting.wait(1).seats[0].timed_out
    assert sitting.seen_by("ada")["asked_until"] is None


def test_saying_that_one_is_there_earns_another_minute():
    sitting = Sitting.among("ada", "ben")
    sitting.wait(PATIENCE_SECONDS)
    call_stand_in(sitting)
    sitting.take(stand_ins.take_back, "ada", 0, sitting.now)
    assert not sitting.wait(PATIENCE_SECONDS - 1).seats[0].stand_in
    with pytest.raises(NotYours, match="after waiting 60 seconds"):
        call_stand_in(sitting)


def test_a_player_who_is_not_connected_is_not_asked():
    sitting = Sitting.among("ada", "ben")
    sitting.connected("ben")
    sitting.wait(PATIENCE_SECONDS)
    assert call_stand_in(sitting).seats[0].timed_out


def test_a_stand_ins_moves_and_dice_are_marked_and_the_players_own_are_not():
    sitting = Sitting.among("ada", "ben", game="tuck")
    call_stand_in(sitting, "ada")
    sitting.take(moving.make_move, "throw 2")
    sitting.take(moving.person_moves, "ada", sitting.table.version, sitting.table.play.state.legal[0])
    marks = [(event["type"], event.get("stand_in")) for event in sitting.seen_by("ben")["events"]]
    assert (marks, sitting.table.minded) == ([("thrown", True), ("tucked", None)], {0})
