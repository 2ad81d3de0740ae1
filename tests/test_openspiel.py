import subprocess
import sys
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from tests.servers import missing
from tulip_table import BadOptions


@pytest.fixture(scope="module")
def pyspiel():
    if find_spec("pyspiel") is None:
        missing("OpenSpiel", 'pip install -e ".[openspiel]"')
    import pyspiel

    import tulip_table.openspiel  # noqa: F401

    return pyspiel


def step_at_random(state, rng):
    if state.is_chance_node():
        actions, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(actions, chances)[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize(
    "name",
    [
        "tulip_tuck",
        "tulip_tuck(players=4,tulips=12,one_die=False)",
        "tulip_tuck(players=3,match=True)",
        "tulip_tuck(tulips=6)",
        "tulip_market",
        "tulip_market(players=6,deck_draw=12)",
    ],
)
def test_the_games_pass_openspiels_own_checks(pyspiel, name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)


def test_a_program_that_uses_the_adapter_ends_cleanly(pyspiel):
    program = "import pyspiel, tulip_table.openspiel; s = pyspiel.load_game('tulip_tuck').new_initial_state()"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_parameters_become_options(pyspiel):
    play = pyspiel.load_game("tulip_market", {"players": 3, "deck_black": 7}).new_initial_state().play
    assert len(play.seats) == 3
    assert (play.options["deck"]["black"], play.options["deck"]["red"]) == (7, 9)


@pytest.mark.parametrize("players", [1, 5])
def test_a_number_of_players_that_cannot_play_is_refused(pyspiel, players):
    with pytest.raises(BadOptions, match=f"from 2 to 4, not {players}"):
        pyspiel.load_game("tulip_tuck", {"players": players})


@pytest.mark.parametrize("name", ["tulip_tuck", "tulip_market"])
def test_mcts_and_ismcts_play_a_game_against_each_other(pyspiel, name):
    from open_spiel.python.algorithms import ismcts, mcts

    game, source, rng = pyspiel.load_game(name), np.random.RandomState(1), Random(1)
    rollouts = mcts.RandomRolloutEvaluator(1, source)
    bots = [
        mcts.MCTSBot(game, 1.0, 6, rollouts, random_state=source),
        ismcts.ISMCTSBot(game, rollouts, 1.0, 6, random_state=source),
    ]
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            step_at_random(state, rng)
        else:
            state.apply_action(bots[state.current_player()].step(state))
    assert sum(state.returns()) == 1
    assert [seat for seat, share in enumerate(state.returns()) if share] == list(state.play.state.winners)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_resampled_state_looks_the_same_to_its_player_and_differs_in_what_is_hidden(pyspiel, players):
    rng = Random(players)
    state = pyspiel.load_game("tulip_market", {"players": players, "deck_draw": 12}).new_initial_state()
    differed = 0
    while not state.is_terminal():
        player = rng.randrange(players)
        other = state.resample_from_infostate(player, rng.random)
        assert other.information_state_string(player) == state.information_state_string(player)
        hands = [[sorted(hand) for hand in each.play.state.hands] for each in (state, other)]
        assert other.play.view(player) == state.play.view(player)
        differed += hands[0] != hands[1]
        step_at_random(state, rng)
    assert differed > len(state.history()) / 2


def test_resampling_takes_nothing_from_the_true_hidden_cards(pyspiel):
    rng = Random(2)
    state = pyspiel.load_game("tulip_market").new_initial_state()
    for _ in range(30):
        step_at_random(state, rng)
    twin = state.resample_from_infostate(0, rng.random)
    assert twin.history() != state.history()
    assert len({str(each.resample_from_infostate(0, lambda: 0.25)) for each in (state, twin)}) == 1
