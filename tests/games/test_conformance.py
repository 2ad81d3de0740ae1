"""What every game must do, at every table size."""

import json
from random import Random

import pytest

from tests.games.plays import begin, random_play
from tulip_table.games import GAMES
from tulip_table.games.play import computer_move
from tulip_table.games.record import read_record, record_of

TABLES = [(game.id, seats, {}) for game in GAMES.values() for seats in game.seat_counts] + [
    *(("tuck", seats, {"match": True}) for seats in (2, 3, 4)),
    ("tuck", 2, {"tulips": 12, "one_die": False}),
    ("market", 4, {"deck": {"red": 0, "blue": 0, "black": 0, "draw": 30}}),
]
pytestmark = pytest.mark.parametrize(("game", "seats", "options"), TABLES)


def test_every_game_ends_and_its_record_replays_to_the_same_state(game, seats, options):
    for seed in range(15):
        play = random_play(game, seats, seed, **options)
        assert play.state.winners
        assert play.events[-1]["type"] == "game_ended"
        assert read_record(json.dumps(record_of(play))) == play


def test_either_a_seat_moves_or_chance_is_due_or_the_game_is_over(game, seats, options):
    for state in random_play(game, seats, 0, **options).states:
        assert bool(state.legal) + bool(state.chances) + state.over == 1
        assert len(set(state.legal)) == len(state.legal)
        assert (state.turn is None) == state.over == bool(state.winners)
        assert list(GAMES[game].previews(state)) == list(state.legal)


def test_a_view_is_plain_json_and_offers_moves_only_to_the_seat_in_turn(game, seats, options):
    play = begin(game, seats, **options).roll(Random(0))
    for seat in (None, *range(seats)):
        view = play.view(seat)
        assert json.loads(json.dumps(view)) == view
        assert view["legal"] == (list(play.state.legal) if seat == 0 else [])


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_computer_players_finish_a_game_from_their_views_alone(game, seats, options, level):
    rng = Random(0)
    play = begin(game, seats, **options).roll(rng)
    while not play.state.over:
        play = play.apply(computer_move(play.game, level, play.view(play.state.turn), rng)).roll(rng)
    assert play.state.winners
