"""The PettingZoo adapter, and docs/learning.md."""

import copy
import pickle
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

import numpy as np
import pytest

import tulip_table as tulip
from tests.games.plays import market, random_play, tuck
from tests.servers import missing

PAGE = (Path(__file__).parents[1] / "docs/learning.md").read_text(encoding="utf-8")
TABLES = [
    ("tuck", 1, {}),
    ("tuck", 2, {}),
    ("tuck", 4, {"match": True, "tulips": 12, "one_die": False}),
    ("market", 2, {}),
    ("market", 6, {"deck": {"draw": 20, "black": 0}}),
]


@pytest.fixture(scope="module")
def zoo():
    if find_spec("pettingzoo") is None:
        missing("PettingZoo", 'pip install -e ".[pettingzoo]"')
    import tulip_table.pettingzoo

    return tulip_table.pettingzoo


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_the_games_pass_pettingzoos_own_checks(zoo, game, players, options):
    from pettingzoo.test import api_test, seed_test

    api_test(zoo.env(game, players, **options))
    seed_test(lambda: zoo.env(game, players, **options))


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_an_agent_gets_its_view_its_legal_moves_and_at_the_end_its_win_share(zoo, game, players, options):
    table, rng, results = zoo.env(game, players, **options), Random(0), {}
    table.reset(seed=0)
    for agent in table.agent_iter():
        seen, reward, over, _, info = table.last()
        view = table.unwrapped.play.view(int(agent.removeprefix("player_")))
        actions = seen["action_mask"].nonzero()[0]
        assert np.allclose(seen["observation"], tulip.encode(game, view))
        assert {table.unwrapped.moves[action] for action in actions} == set(view["legal"])
        assert over or (reward, info) == (0, {})
        results[view["seat"]] = reward, info
        table.step(None if over else rng.choice(actions))
    winners = view["winners"]
    assert results == {
        seat: ((seat in winners) / len(winners), {"score": score})
        for seat, score in enumerate(view["scores"])
    }


def test_a_seed_fixes_the_games_that_follow_and_a_copy_goes_on_alike(zoo):
    def deals(table, *seeds):
        return [table.reset(seed=seed) or table.unwrapped.play.log for seed in seeds]

    table = zoo.env("market")
    first = deals(table, 1, None, 2)
    assert len(set(first)) == 3
    assert deals(table, np.int64(1)) == first[:1]
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert deals(twin, None) == first[1:2]


def test_an_illegal_move_forfeits_or_without_wrappers_raises(zoo):
    table, raw = zoo.env("tuck"), zoo.raw_env("tuck")
    for each in (table, raw):
        each.reset()
    for action in (-1, len(raw.moves), 1.0, None):
        with pytest.raises(AssertionError, match="not in action space"):
            table.step(action)
    table.step(raw.moves.index("tuck 9"))
    assert table.rewards == {"player_0": -1, "player_1": 0}
    assert all(table.terminations.values())
    for action, cause in ((raw.moves.index("tuck 9"), "a throw is due"), (-1, "not -1"), (None, "not None")):
        with pytest.raises(tulip.IllegalEntry, match=cause):
            raw.step(action)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda table: table.action_space(0), "no agent 0; choose player_0 or player_1"),
        (lambda table: table.observation_space("player_2"), "no agent"),
        (lambda table: table.reset(options={"tulips": 12}), 'give "tulips" to env'),
        (lambda table: table.reset(options={"players": 3}), 'give "players" to env'),
        (lambda table: table.unwrapped.step(1), "call reset"),
    ],
)
def test_a_slip_with_an_environment_is_named(zoo, slip, cause):
    with pytest.raises(tulip.GameError, match=cause):
        slip(zoo.env("tuck"))


def test_what_is_rendered_shows_no_hand(zoo):
    table = zoo.env("market", render_mode="ansi")
    table.reset()
    assert f"hands: {[['?'] * 4] * 2}\n" in table.render()


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("chess", {}, "no game called"),
        ("market", {"players": 1}, "2 to 6 seats"),
        ("market", {"players": "2"}, "a whole number"),
        ("market", {"tulips": 9}, "no option"),
        ("tuck", {"seats": 3}, "no option"),
        ("tuck", {"render_mode": "rgb_array"}, "ansi or human"),
    ],
)
def test_an_environment_that_cannot_be_made_says_why(zoo, game, arguments, cause):
    with pytest.raises(tulip.BadOptions, match=cause):
        zoo.env(game, **arguments)


def test_the_training_example_learns_and_needs_no_openspiel(zoo):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    small = re.sub(r"GAMES = \S+", "GAMES = 800", example).replace('"tuck", players=1', '"tuck", 1, tulips=6')
    small = small.replace('start("tuck", 1)', 'start("tuck", 1, tulips=6)')
    program = f"import sys; sys.modules['pyspiel'] = None\n{small}"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    learnt, optimum = map(float, re.findall(r"\d+\.\d+", printed))
    assert optimum <= learnt < optimum + 1


# The encoding


@pytest.mark.parametrize(("game", "title"), [("tuck", "Tuck"), ("market", "The card game")])
def test_the_page_lists_each_part_with_its_length(game, title):
    rows = re.findall(r"\| `(\w+)` \| (.+?) \|", PAGE.split(f"| {title} |")[1].split("\n\n")[0])
    lengths = {"seats": 3, "tulips": 9, "seats by tulips": 27, "seats by 10": 30}
    play = random_play(game, 3, 0)
    parts = play.game.encode(play.view(0))
    assert [(name, lengths.get(size) or int(size)) for name, size in rows] == [
        (name, len(part)) for name, part in parts.items()
    ]


def test_a_position_in_tuck_as_numbers():
    play = tuck("45 4 5, 11 2, 11, 12", seats=2, tulips=6, one_die=False)
    assert play.game.encode(play.view(1)) == {
        "seat": [0, 1],
        "turn": [0, 1],
        "phase": [0, 0, 1, 0],
        "open": [1] * 6,
        "throw": [0, 0, 1, *[0] * 9],
        "boxes": [1, 0, 1, 0, 0, 1, *[1] * 6],
        "played": [1, 0],
        "scores": [10 / 21, 0],
    }


def test_a_position_in_the_card_game_as_numbers_holds_no_rivals_hand():
    for rivals_hand in ("pink pink blue", "black draw red"):
        play = market("red 3", ["red red", "red black"], ["orange orange draw", rivals_hand], 1, pile="blue")
        assert play.game.encode(play.view(0)) == {
            "seat": [1, 0],
            "turn": [1, 0],
            "phase": [0, 0, 1, 0, 0, 0, 0, 0],
            "hand": [0, 2 / 4, *[0] * 7, 1 / 4],
            "hand_sizes": [3 / 4, 3 / 4],
            "gardens": [2 / 9, *[0] * 9, 1 / 9, *[0] * 5, 1 / 5, 0, 0, 0],
            "prices": [3 / 5, *[0] * 5],
            "gone": [0] * 6,
            "ends": [1 / 71, 1 / 4, 1 / 4],
        }
