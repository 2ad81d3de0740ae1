from random import Random

import pytest

from tests.tables.sitting import Sitting
from tulip_table.tables.refusals import NotNow, NotYours
from tulip_table.tables.steps import ending, handover, lobby, moving, stand_ins
from tulip_table.tables.steps.new_table import accept_rematch, new_table, rematch_of
from tulip_table.tables.table import Place


def claimed(sitting, claimant, seat, *approvers):
    sitting.take(handover.claim, claimant, seat)
    for approver in approvers:
        sitting.take(handover.answer_claim, approver, seat, True, sitting.present)
    return sitting.table.seats[seat]


def rematch(*friends, clock=None):
    old = Sitting.among("ada", *friends, game="tuck", clock=clock)
    while old.table.unfinished:
        old.play_turn()
    return Sitting(rematch_of(old.table, "ada", "next", Random(0)), ["ada"])


def test_a_claim_needs_everyone_who_is_connected():
    sitting = Sitting.among("ada", "ben", "cy", "di")
    sitting.connected("ada", "cy")
    assert claimed(sitting, "new", 1, "ada").player == "ben"
    assert sitting.seen_by("cy")["seats"][1]["approved_by"] == [0]
    assert claimed(sitting, "new", 1, "cy").player == "new"
    assert sitting.seen_by("onlooker")["seats"][1] == {"name": "ben", "changed_hands": True}


def test_one_refusal_ends_a_claim_and_its_approvals():
    sitting = Sitting.among("ada", "ben", "cy")
    sitting.connected("ada", "cy")
    claimed(sitting, "new", 1, "ada")
    sitting.take(handover.answer_claim, "cy", 1, False, sitting.present)
    assert claimed(sitting, "other", 1, "cy").player == "ben"


def test_a_refusal_waits_for_its_claimant_until_they_ask_again():
    sitting = Sitting.among("ada", "ben")
    sitting.take(handover.claim, "new", 1)
    sitting.take(handover.answer_claim, "ada", 1, False, sitting.present)
    seen = sitting.seen_by("new")
    assert (seen["lost_seat"], seen["may"]) == ({"seat": 1, "why": "refused"}, [])
    sitting.take(handover.claim, "new", 1)
    assert sitting.seen_by("new")["lost_seat"] is None


def test_a_refusal_costs_a_former_holder_no_way_back():
    sitting = Sitting.among("ada", "ben")
    sitting.connected("ada")
    claimed(sitting, "spare", 1, "ada")
    sitting.take(handover.claim, "ben", 1)
    sitting.take(handover.answer_claim, "ada", 1, False, sitting.present)
    assert sitting.take(handover.reclaim, "ben").seats[1].player == "ben"


def test_the_first_holder_takes_a_seat_back_however_far_it_has_gone_and_keeps_it():
    sitting = Sitting.among("ada", "ben")
    sitting.connected("ben")
    claimed(sitting, "spare", 0, "ben")
    claimed(sitting, "0", 0, "ben")
    for holder in range(50):
        sitting.take(handover.issue_link, str(holder), "token")
        sitting.take(handover.follow_link, str(holder + 1), "token")
    assert len(sitting.table.departures) < 30
    table = sitting.take(handover.reclaim, "ada")
    assert (table.seats[0].player, table.seats[0].changed_hands, table.host) == ("ada", True, "ada")
    for later in ("spare", "50"):
        with pytest.raises(NotYours):
            sitting.take(handover.reclaim, later)


def test_a_browser_is_told_that_its_seat_has_moved_and_cannot_take_it_back():
    sitting = Sitting.among("ada", "ben")
    sitting.take(handover.issue_link, "ben", "token")
    sitting.take(handover.follow_link, "phone", "token")
    seen = sitting.seen_by("ben")
    assert (seen["lost_seat"], seen["may"]) == ({"seat": 1, "why": "moved"}, [])
    assert (seen["seats"][1], sitting.seen_by("ada")["lost_seat"]) == ({"name": "ben"}, None)


def test_claims_end_with_the_game():
    sitting = Sitting.among("ada", "ben", game="tuck")
    sitting.take(handover.claim, "new", 1)
    while sitting.table.unfinished:
        sitting.play_turn()
    assert sitting.seen_by("new")["seats"][1] == {"name": "ben"}


def test_someone_whose_seat_is_freed_is_told_until_they_join_again():
    sitting = Sitting(new_table("id", "ada", "tuck", {}, [Place("Ada", player="ada"), Place(), Place()]))
    sitting.take(lobby.join, "ben", "Ben")
    sitting.take(lobby.free_seat, "ada", 1)
    assert sitting.seen_by("ben")["lost_seat"] == {"seat": 1, "why": "freed"}
    sitting.take(lobby.join, "ben", "Ben")
    sitting.take(lobby.free_seat, "ben", 1)
    assert sitting.seen_by("ben")["lost_seat"] is None


def test_the_host_can_call_a_game_off_until_a_person_has_moved():
    sitting = Sitting.among("ada", "ben")
    assert (sitting.seen_by("ada")["may"], sitting.seen_by("ben")["may"]) == (["cancel"], [])
    assert ending.cancel(sitting.table, "ada").status == "cancelled"
    sitting.play_turn()
    with pytest.raises(NotNow):
        sitting.take(ending.cancel, "ada")


def test_a_deal_against_the_computer_cannot_be_called_off():
    with pytest.raises(NotNow):
        Sitting.among("ada", bots=1).take(ending.cancel, "ada")


def test_the_last_person_left_can_give_up():
    sitting = Sitting.among("ada", "ben", "cy")
    for seat, leaver in enumerate(("ada", "ben")):
        with pytest.raises(NotNow):
            sitting.take(ending.give_up, "cy")
        sitting.take(stand_ins.call_stand_in, leaver, seat, sitting.now, ())
    assert sitting.take(ending.give_up, "cy").status == "abandoned"


def test_no_clock_or_stand_in_runs_at_a_rematch_until_each_has_said_yes():
    sitting = rematch("ben", "cy", clock=15)
    sitting.play_turn()
    sitting.connected("ada", "ben", "cy")
    sitting.take(accept_rematch, "ben")
    assert (sitting.wait(3600).paused, sitting.table.expected) == (True, [2])
    with pytest.raises(NotYours, match="until everyone has said yes"):
        sitting.take(stand_ins.call_stand_in, "ada", 1, sitting.now, ())
    assert sitting.take(accept_rematch, "cy").due_at == sitting.now + 15


def test_a_move_or_a_stand_in_of_ones_own_says_yes_to_a_rematch():
    sitting = rematch("ben", "cy", clock=15)
    sitting.play_turn()
    assert sitting.take(moving.person_moves, "ben", sitting.table.version, "throw 2").expected == [2]
    assert sitting.take(stand_ins.call_stand_in, "cy", 2, sitting.now, ()).due_at == sitting.now + 15


def test_the_table_says_who_gave_up_even_from_behind_a_stand_in():
    sitting = Sitting.among("ada", "ben")
    for seat, player in enumerate(("ada", "ben")):
        sitting.take(stand_ins.call_stand_in, player, seat, sitting.now, ())
    assert sitting.seen_by("ada")["given_up_by"] is None
    sitting.take(ending.give_up, "ben")
    assert sitting.seen_by("ada")["given_up_by"] == 1


def test_the_wait_for_a_rematchs_first_move_begins_when_the_last_has_said_yes():
    sitting = rematch("ben")
    sitting.connected("ada", "ben")
    sitting.wait(3600)
    sitting.take(accept_rematch, "ben")
    assert sitting.seen_by("ben")["stand_in_at"] == sitting.now + stand_ins.PATIENCE_SECONDS


def test_a_rematch_can_be_declined_and_the_rest_can_ask_someone_else():
    sitting = rematch("ben", "cy")
    sitting.play_turn()
    sitting.connected("ada", "ben")
    assert sitting.take(ending.decline, "ben").status == "cancelled"
    assert sitting.seen_by("ada")["seats"][1] == {"name": "ben", "declined": True}
    assert [place.name for place in rematch_of(sitting.table, "ada", "third", Random(0)).seats] == [
        "ada",
        None,
        "cy",
    ]


def test_whoever_has_pressed_rematch_or_moved_cannot_decline():
    sitting = rematch("ben", "cy")
    sitting.take(accept_rematch, "cy")
    sitting.connected("ada", "ben")
    sitting.play_turn()
    sitting.play_turn()
    for player in ("ada", "ben", "cy"):
        with pytest.raises(NotNow):
            sitting.take(ending.decline, player)


def test_a_claim_ends_when_its_claimant_takes_another_seat():
    sitting = Sitting(new_table("id", "ada", "tuck", {}, [Place("Ada", player="ada"), Place()]))
    sitting.take(handover.claim, "ben", 0)
    sitting.take(lobby.join, "ben", "Ben")
    assert sitting.seen_by("ada")["seats"][0] == {"name": "Ada"}


def test_a_claim_ends_when_computer_players_fill_the_table():
    sitting = Sitting(new_table("id", "ada", "tuck", {}, [Place("Ada", player="ada"), Place()]))
    sitting.take(handover.claim, "ben", 0)
    sitting.take(lobby.seat_bot, "ada", 1, "easy")
    assert sitting.seen_by("ada")["seats"][0] == {"name": "Ada"}
