"""The compiled rules restate the pure ones, so both play the same games and are compared at every step."""

from collections import Counter

import numpy as np
import pytest

from tests.games.market.decks import DECKS
from tests.games.market.kernel.playouts import play_at_random, random_entry
from tests.games.plays import begin, random_play
from tulip_table.games.market.engine.kernel import position as layout
from tulip_table.games.market.engine.kernel import rules
from tulip_table.games.market.engine.kernel.notation import decode, decode_turn, encode, starting_position
from tulip_table.games.market.options import CARDS, USUAL_DECK

PHASES = {
    layout.PLANTING: "plant",
    layout.DEALING: "deal",
    layout.REFILLING: "deal",
    layout.TAKING: "taken",
    layout.PLAYING: "play",
    layout.EXCHANGE: "exchange",
    layout.VARIATION: "variation",
    layout.DRAW: "draw",
    layout.OVER: "over",
}


def room():
    return np.zeros(layout.MOST_TURNS, np.int64)


def counts(cards):
    return [cards.count(card) for card in CARDS]


def assert_alike(position, state):
    seats = range(len(state.hands))
    assert PHASES[position["phase"]] == state.phase
    assert position["prices"].tolist() == list(state.board.prices.values())
    assert (position["crashes"], position["blacks"]) == (state.board.crashes, state.board.blacks)
    assert position["pile"].tolist() == [state.pile[card] for card in CARDS]
    assert position["pile_size"] == sum(state.pile.values())
    assert position["unplayed"].tolist() == (position["pile"] + position["hands"].sum(axis=0)).tolist()
    assert position["unplayed_size"] == position["unplayed"].sum()
    for seat in seats:
        assert position["gardens"][seat].tolist() == counts(state.board.gardens[seat])
        assert position["hands"][seat].tolist() == counts(state.hands[seat])
        assert position["hand_sizes"][seat] == len(state.hands[seat])
        assert rules.score(position, seat) == state.scores[seat]
    if state.legal:
        assert position["turn"] == state.turn
        assert_same_choices(position, state)
    if state.over:
        shares = [(seat in state.winners) / len(state.winners) for seat in seats]
        assert [rules.win_share(position, seat) for seat in seats] == shares


def assert_same_choices(position, state):
    moves = room()
    assert sorted(map(decode, moves[: rules.list_moves(position, moves)].tolist())) == sorted(state.legal)
    turns = []
    for move in state.legal:
        after = state.apply(move)
        turns += [(move, then) for then in after.legal] if after.follow_up_due else [(move,)]
    assert sorted(map(decode_turn, moves[: rules.list_turns(position, moves)].tolist())) == sorted(turns)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("deck", DECKS)
def test_the_kernel_follows_the_pure_rules_through_every_step_of_random_games(deck, seats):
    for seed in range(8 if deck == "usual" else 1):
        play = random_play("market", seats, seed, deck=DECKS[deck])
        position = starting_position(play.options["deck"], seats)
        for entry, state in zip(play.log, play.states[1:], strict=True):
            rules.apply(position, encode(entry))
            assert_alike(position, state)


def playout(seats, seed):
    position = starting_position(USUAL_DECK, seats)
    layout.reseed(position, seed)
    log = []
    while position["phase"] != layout.OVER:
        entry = random_entry(position, room())
        rules.apply(position, entry)
        log.append(decode(entry))
    return begin("market", seats).apply(*log)


def test_the_kernels_own_random_games_are_legal_and_reach_all_three_endings():
    endings = {playout(seats, seed).state.ended for seats in (2, 4, 6) for seed in range(25)}
    assert endings == {"crashes", "black", "pile"}


def test_playouts_count_moves_apart_from_chance_outcomes():
    plays = [playout(3, seed) for seed in range(4)]
    counted = play_at_random(starting_position(USUAL_DECK, 3), 4, np.zeros(1, layout.POSITION), room())
    moves = sum(bool(state.legal) for play in plays for state in play.states)
    assert counted == (moves, sum(len(play.log) for play in plays))


@pytest.mark.parametrize("phase", ["plant", "deal", "taken"])
def test_chance_falls_by_the_weights_of_the_pure_rules(phase):
    play = random_play("market", 3, seed=2)
    length = max(n for n, state in enumerate(play.states) if state.phase == phase and len(state.chances) > 1)
    position = starting_position(USUAL_DECK, 3)
    for entry in play.log[:length]:
        rules.apply(position, encode(entry))
    drawn = Counter()
    for seed in range(4000):
        layout.reseed(position, seed)
        drawn[decode(rules.chance(position))] += 1 / 4000
    chances = play.states[length].chances
    expected = {entry: weight / sum(chances.values()) for entry, weight in chances.items()}
    assert drawn == pytest.approx(expected, abs=0.03)
