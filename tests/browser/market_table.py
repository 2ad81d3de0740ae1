"""Positions of the card game, and the parts of its page, for the browser tests."""

import re
from itertools import count
from random import Random

from tulip_table.games import GAMES
from tulip_table.games.play import Play, Seat

SIX = ("Ada", "easy", "medium", "easy", "medium", "easy")
BEN = {"open": True}


def opening(*hands, gardens=("red yellow pink", "blue orange purple")):
    """The log that plants these gardens and deals these hands, each given as its cards."""

    def round_the_seats(verb, heaps):
        return [f"{verb} {card}" for cards in zip(*map(str.split, heaps), strict=True) for card in cards]

    return round_the_seats("plant", gardens) + round_the_seats("deal", hands)


def entries(text):
    return text.split(", ")


def red_at_one(hand="red black exchange variation"):
    """Seat 0 is to move with this hand. It grows three reds, and seat 1 grows two."""
    first, second, *rest = hand.split()
    start = opening(f"red red {' '.join(rest)}", "red red blue pink")
    turns = f"play red, deal {first}, play red, deal yellow, play red, deal {second}, play red, deal orange"
    return start + entries(turns)


def random_game(seats, seed):
    rng = Random(seed)
    play = Play.start(GAMES["market"], {}, [Seat(str(seat)) for seat in range(seats)]).roll(rng)
    while not play.state.over:
        play = play.apply(rng.choice(play.state.legal)).roll(rng)
    return play


def late_game_of_six():
    """Seat 0 is to move, holding an Exchange and a Variation, with the pile nearly gone and the beds full."""
    for seed in count():
        play = random_game(6, seed)
        for length, state in enumerate(play.states):
            view = state.face_up()
            holds_both = {"play exchange", "play variation"} <= set(view["legal"])
            if state.turn == 0 and holds_both and view["pile"] < 10 and all(view["prices"].values()):
                return list(play.log[:length])
    raise AssertionError


def button(page, name):
    """A button of the table whose name starts this way."""
    return page.locator("#board").get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first


def press(page, *names):
    for name in names:
        button(page, name).click()


def hand(page):
    return page.locator(".slot:visible .playing-card > b")


def prompt(page):
    return page.locator(".prompt > p").first


def price(page, colour):
    return page.locator(f'.track[data-colour="{colour}"] .coin')


def worths(page):
    return page.locator(".garden .worth b")


def plot(page, seat, colour):
    return page.locator(f'[data-seat="{seat}"] .plot[data-colour="{colour}"]')


def offered(page):
    """The names of the targets that may be picked now."""
    return page.locator(".target:visible").evaluate_all("all => all.map((target) => target.ariaLabel)")


def log_lines(page):
    return page.locator("#log li")


def result(page):
    return page.locator("dialog.result")
