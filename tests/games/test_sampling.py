import json
from collections import Counter
from random import Random

import pytest

import tulip_table as tulip
from tests.games.plays import begin, random_play, tuck
from tulip_table.games import GAMES
from tulip_table.games.market.options import COLOURS

TABLES = [(game.id, seats, {}) for game in GAMES.values() for seats in game.seat_counts] + [
    ("tuck", 3, {"match": True}),
    ("market", 2, {"deck": {"draw": 40}}),
    ("market", 5, {"deck": {"draw": 40}}),
]
PLANTED = [f"plant {colour}" for colour in COLOURS]


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_a_sample_looks_the_same_to_its_seat_at_any_point(game, seats, options):
    for seed in range(6):
        rng, whole = Random(seed), random_play(game, seats, seed, **options)
        taken = [at + step for at, entry in enumerate(whole.log) if "taken" in entry for step in (0, 1)]
        for length in {0, len(whole.log), *rng.choices(range(len(whole.log)), k=4), *taken[-4:]}:
            seat = rng.choice([None, *range(seats)])
            view = json.loads(json.dumps(whole.until(length).view(seat)))
            assert tulip.sample(game, view, rng).view(seat) == view


def test_hidden_cards_come_from_the_unseen_ones_in_proportion():
    deck = dict.fromkeys(COLOURS, 1) | {"red": 4, "blue": 10, "black": 3, "exchange": 0, "variation": 0}
    deals = [f"deal {card}" for card in ("draw", "blue", "red", "blue", "red", "blue", "red", "blue")]
    play = begin("market", 2, deck=deck | {"draw": 1}).apply(*PLANTED, *deals)
    play = play.apply("play draw", "take 1", "taken blue")
    rng, view = Random(1), play.view(0)
    held = Counter(card for _ in range(400) for card in tulip.sample("market", view, rng).state.hands[1])
    # Unseen are 8 blue and 3 black, and the rival holds three cards.
    assert set(held) == {"blue", "black"}
    assert held["black"] / 1200 == pytest.approx(3 / 11, abs=0.04)


def test_a_seed_gives_the_same_sample_and_the_view_is_left_alone():
    play = random_play("market", 3, 0).until(40)
    view = play.view(1)
    first, again, other = (tulip.sample("market", view, Random(seed)).log for seed in (1, 1, 2))
    assert first == again != other
    assert view == play.view(1)


CARDS = random_play("market", 2, 0).until(30).view(0)


@pytest.mark.parametrize(
    ("game", "view", "cause"),
    [
        ("chess", CARDS, "no game called"),
        ("market", None, "must be a dict, not NoneType"),
        ("market", {}, "has no .seat."),
        ("tuck", CARDS, "has no option .deck."),
        ("market", CARDS | {"log": "deal red"}, ".log. must be a list"),
        ("market", CARDS | {"log": [7]}, "must be text"),
        ("market", CARDS | {"log": ["nonsense"]}, "not those of a game of Tulip"),
        ("market", CARDS | {"hands": []}, "not those of a game of Tulip"),
        ("market", CARDS | {"seat": 2}, "from 0 to 1"),
        ("market", CARDS | {"scores": [0]}, "2 to 6 seats"),
        ("market", CARDS | {"pile": 70}, ".pile. does not follow from its log"),
        ("market", {name: CARDS[name] for name in CARDS if name != "prices"}, "has no .prices."),
        ("tuck", tuck("45").view(0) | {"log": ["throw 2", "dice 7 7"]}, "entry 1 of the view's log"),
    ],
)
def test_a_bad_view_is_refused_with_its_cause(game, view, cause):
    with pytest.raises(tulip.GameError, match=cause):
        tulip.sample(game, view, Random(0))
