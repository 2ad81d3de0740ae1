"""Whom the score to beat is against, and who is still to come."""

from itertools import groupby

import pytest

from tests.games.plays import RECORDS
from tests.games.tuck.sample_games import sloppy_game
from tulip_table.games.record import read_record
from tulip_table.games.tuck.view import face_up


def test_a_level_rival_who_has_yet_to_play_is_named_beside_the_score_to_beat():
    view = read_record((RECORDS / "rival-yet-to-play.json").read_bytes()).view(1)
    assert (view["to_beat"], view["to_beat_seats"], view["to_come"]) == (43, [0], [2])


@pytest.mark.parametrize("match", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_rivals_named_are_those_whom_the_game_goes_on_to_show(seats, match):
    for seed in range(30):
        *states, end = sloppy_game(seed, seats, match=match).states
        assert [face_up(end)[field] for field in ("to_beat", "to_beat_seats", "to_come")] == [None, [], []]
        for _, of_round in groupby(states, key=lambda state: len(state.rounds)):
            turns = {seat: list(turn) for seat, turn in groupby(of_round, key=lambda state: state.turn)}
            order = list(turns)
            for place, seat in enumerate(order):
                for view in map(face_up, turns[seat]):
                    totals, played = view["scores"], sorted(order[:place])
                    assert view["to_come"] == order[place + 1 :]
                    assert bool(view["to_beat_seats"]) == bool(played) == (view["to_beat"] is not None)
                    for rival in played:
                        margin = totals[rival] - (totals[seat] + view["to_beat"])
                        assert margin == 0 if rival in view["to_beat_seats"] else margin > 0
                    assert set(view["to_beat_seats"]) <= set(played)
