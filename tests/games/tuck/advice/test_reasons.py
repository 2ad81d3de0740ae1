"""Every sentence of a hint is read back and checked against the rules and the slow solver."""

import re
from collections import Counter
from decimal import Decimal
from functools import cache

import pytest

from tests.games.tuck.sample_games import sample_views, view_of
from tests.games.tuck.slow_solver import SLOW_ROUND, THROWS, SlowTurn, answers, solo_turn
from tulip_table.games.tuck import engine
from tulip_table.games.tuck.advice.figures import percent, points, told_apart
from tulip_table.games.tuck.solver.stakes import stakes_of

CHOICE = r"one die|two dice|\d+(?:, \d+)*(?: and \d+)?"
CHANCE = r"(?:under |over )?[\d.]+%"
ADVICE = rf"(?:Tuck|Throw) (?P<move>{CHOICE})"


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def move_named(words):
    dice = {"one die": "throw 1", "two dice": "throw 2"}
    return dice.get(words) or f"tuck {' '.join(map(str, numbers_in(words)))}"


def says(figure, value):
    """Whether a figure is the value, rounded to the decimals that it shows."""
    if figure.startswith(("under", "over")):
        return 0 < (value if figure.startswith("under") else 1 - value) < 1e-4
    if figure in ("0%", "100%"):
        return value == pytest.approx(float(figure == "100%"), abs=1e-12)
    digits = figure.removesuffix("%")
    shown = value * (100 if figure.endswith("%") else 1)
    return abs(float(digits) - shown) <= 0.5 / 10 ** len(digits.partition(".")[2]) + 1e-9


@cache
def slow_turn(payoffs, goal=0):
    """Its values are the payoff, and the chance of scoring `goal` or less."""
    return SlowTurn(True, lambda score: (payoffs[score], score <= goal), 0, solo_turn(True))


class Reader:
    def __init__(self, view, aim):
        self.view, self.aim, self.advice = view, aim, engine.advise(view, aim)
        self.best = self.advice.move
        self.turn = slow_turn(tuple(self.payoffs()))
        self.totals, self.seat = view["scores"], view["turn"]
        self.goal = self.rival = None

    def payoffs(self):
        if self.aim:
            return [float(score == 0) for score in range(46)]
        if len(self.view["scores"]) == 1:
            return [-score for score in range(46)]
        if self.view["options"]["match"]:
            return stakes_of(self.view, wait=True).payoffs.tolist()
        return [SLOW_ROUND.turn_in(self.view).ending(score)[self.view["turn"]] for score in range(46)]

    def value(self, move):
        return self.turn.after_move(self.view, move)[0]

    def mean(self, move):
        return -solo_turn(True).after_move(self.view, move)[0]

    def at_most(self, move, score):
        return slow_turn(tuple(self.payoffs()), score).after_move(self.view, move)[1]

    def left(self, move):
        return tuple(t for t in self.view["open"] if move.startswith("throw") or t not in numbers_in(move))

    def dice(self, move):
        return numbers_in(move)[0] if move.startswith("throw") else self.turn.dice(self.left(move))

    def live(self, move):
        return {t: chance for t, chance in THROWS[self.dice(move)].items() if answers(self.left(move), t)}

    def worse(self, words):
        self.rival = move_named(words)
        assert self.value(self.rival) < self.value(self.best) - 1e-12
        return self.rival

    def to_beat(self):
        turns = self.view["rounds"][-1]
        assert not self.view["options"]["match"] or max(self.totals) >= 45
        return (
            min(t for t, turn in zip(self.totals, turns, strict=True) if turn is not None)
            - self.totals[self.seat]
        )

    def target(self, already, to_beat, later):
        assert int(to_beat) == self.to_beat()
        assert int((later or "0").replace("one", "1")) == self.view["rounds"][-1].count(None) - 1
        if already != "The score":
            assert sum(self.left(self.best)) < int(to_beat)
            assert (sum(self.view["open"]) < int(to_beat)) == (already == "You are already")

    def throws(self, one_die, chance, which, theirs, rival):
        live = self.live(self.best)
        assert bool(one_die) == (self.best.startswith("tuck") and self.dice(self.best) == 1)
        assert says({"every": "100%", "no": "0%"}.get(chance, chance), sum(live.values()))
        if which:
            named = set(numbers_in(which))
            assert set(live) == (set(THROWS[self.dice(self.best)]) - named if "but" in which else named)
        if rival:
            assert says(theirs, sum(self.live(self.worse(rival)).values()))
            assert sum(self.live(self.rival).values()) < sum(live.values())

    def means(self, biggest, kept, ours, theirs, rival):
        assert says(ours, self.mean(self.best))
        assert says(theirs, self.mean(self.worse(rival)))
        assert float(ours) < float(theirs)
        assert not biggest or max(self.view["open"]) not in self.left(self.best)
        assert set(numbers_in(kept or "")) <= set(self.left(self.best)) - set(self.left(self.rival))

    def chances(self, goal, ours, theirs, rival):
        if "beat" in goal:
            self.goal = self.to_beat() - (goal == "beat it")
        else:
            self.goal = 44 - self.totals[self.seat] if "total" in goal else sum(numbers_in(goal))
        assert says(ours, self.at_most(self.best, self.goal))
        assert says(theirs, self.at_most(self.worse(rival), self.goal))
        assert ours != theirs
        assert self.at_most(self.best, self.goal) > self.at_most(self.rival, self.goal)

    def risk(self, kind, behind):
        assert self.mean(self.best) > self.mean(self.rival)
        assert (self.goal < self.mean(self.rival)) == (kind == "a gamble")
        if behind:
            assert self.totals[self.seat] + sum(self.left(self.best)) > min(self.totals)

    def prospect(self, aim, roughly, figure):
        assert aim == {"score": None, "shut": "shut the box", "win": "win"}[self.advice.measure]
        assert bool(roughly) != self.advice.exact
        assert says(figure, abs(self.value(self.best)))

    def all_worth(self, value):
        assert [self.value(move) for move in self.view["legal"]] == pytest.approx(
            [value] * len(self.view["legal"]), abs=1e-11
        )

    def no_difference(self, **figures):
        self.all_worth(self.value(self.best))
        self.prospect(**figures)

    def almost(self, rival):
        assert self.value(self.worse(rival)) > self.value(self.best) - (
            0.01 if self.advice.measure == "score" else 0.001
        )

    def low_score(self, mean):
        assert says(mean, self.mean(self.best))
        assert self.mean(self.best) == pytest.approx(min(map(self.mean, self.view["legal"])))


def check(truth):
    assert truth


PROSPECT = (
    r"[Yy]ou(?: finish on about|r chance to (?P<aim>win|shut the box) is) (?P<roughly>roughly )?"
    rf"(?P<figure>{CHANCE}|[\d.]+)(?: on average)?"
)
CLAIMS = {
    "target": (
        r"(?P<already>The score|You are already|This puts you) (?:to beat is|under the) (?P<to_beat>\d+)"
        r"(?: to beat)?(?:, with (?P<later>one|\d) more players? to come)?",
        Reader.target,
    ),
    "must shut": ("Only a shut box can tie for the win", lambda r: check(r.to_beat() == 0)),
    "shuts": (rf"{ADVICE}: that shuts the box", lambda r: check(not r.left(r.best))),
    "forced": (
        rf"{ADVICE}: nothing else makes (?P<throw>\d+)",
        lambda r, throw: check(len(r.view["legal"]) == 1 and int(throw) == sum(r.view["dice"])),
    ),
    "throws": (
        rf"{ADVICE}: (?:then,? )?(?P<one_die>with one die, )?(?P<chance>every|no|{CHANCE}) "
        rf"(?:throw fits|throw can fit|of throws fit \((?P<which>.+)\))"
        rf"(?:, against (?P<theirs>{CHANCE}) with (?P<rival>{CHOICE}))?",
        Reader.throws,
    ),
    "means": (
        rf"{ADVICE}(?P<biggest> to be rid of your biggest tulip)?(?:, keeping (?P<kept>.+) for later)?: "
        r"on average you finish on about (?P<ours>[\d.]+), "
        rf"against (?P<theirs>[\d.]+) with (?P<rival>{CHOICE})",
        Reader.means,
    ),
    "chances": (
        rf"{ADVICE}: your chance to (?P<goal>.+) is (?P<ours>{CHANCE}), "
        rf"against (?P<theirs>{CHANCE}) with (?P<rival>{CHOICE})",
        Reader.chances,
    ),
    "risk": (
        r"This is (?P<kind>a gamble|the safe move): it is worse on average, but "
        r"(?P<behind>you are behind)?.+",
        Reader.risk,
    ),
    "prospect": (PROSPECT, Reader.prospect),
    "no difference": (rf"It makes no difference: {PROSPECT} whichever you choose", Reader.no_difference),
    "almost": (
        rf"{ADVICE}, though it is almost as good to (?:tuck|throw) (?P<rival>{CHOICE})",
        Reader.almost,
    ),
    "lost": ("(?:You cannot win this game|The box cannot be shut) any more", lambda r: r.all_worth(0)),
    "won": ("You are sure to win, whatever you do", lambda r: r.all_worth(1)),
    "low score": (rf"{ADVICE} to keep your score low: about (?P<mean>[\d.]+) on average", Reader.low_score),
    "bare": (ADVICE, lambda r: check(r.mean(r.best) == pytest.approx(max(map(r.mean, r.view["legal"]))))),
    "just as good": (
        rf"It is just as good to (?:tuck|throw) (?P<other>{CHOICE})",
        lambda r, other: check(r.value(move_named(other)) == pytest.approx(r.value(r.best), abs=1e-11)),
    ),
}


def read_back(view, aim):
    """The kinds of claim that a hint makes, each of them checked."""
    reader = Reader(view, aim)
    named = []
    for sentence in re.split(r"[.!](?: |$)", reader.advice.why)[:-1]:
        kind = next((kind for kind, (form, _) in CLAIMS.items() if re.fullmatch(form, sentence)), None)
        assert kind, sentence
        parts = re.fullmatch(CLAIMS[kind][0], sentence).groupdict()
        if "move" in parts:
            named.append(move_named(parts.pop("move")))
        try:
            CLAIMS[kind][1](reader, **parts)
        except AssertionError as error:
            error.add_note(f"{reader.advice.why} {view}")
            raise
        yield kind
    assert named == [reader.best]


def test_every_claim_in_every_hint_is_true():
    samples = [
        (sample_views(150, 1), None),
        (sample_views(150, 1), "shut"),
        (sample_views(120, 2), None),
        (sample_views(15, 3), None),
        (sample_views(4, 2, match=True), None),
        (sample_views(2, 4, match=True), None),
        # Too rare for a sample: two moves that all but tie, and a match that is out of reach.
        (
            [view_of((2, 3, 5, 7, 8, 9), (5, 5)), view_of((3, 4, 7, 9), (3, 4), [5, 9], earlier=(0, 40, 44))],
            None,
        ),
    ]
    claims = Counter(kind for views, aim in samples for view in views for kind in read_back(view, aim))
    assert set(claims) == set(CLAIMS)


@pytest.mark.parametrize(
    ("view", "why"),
    [
        (
            view_of((1, 4, 5, 6, 7, 8, 9), (3, 5)),
            "Tuck 8: then 92% of throws fit (all but 2 and 3), against 75% with 1 and 7.",
        ),
        (
            view_of((3, 4, 5, 6), (6, 3), played=[6]),
            "The score to beat is 6. Tuck 3 and 6: your chance to beat it is 33%, against 26% with 4 and 5. "
            "This is a gamble: it is worse on average, but you are behind and need a low score.",
        ),
        (view_of((1, 8), (4, 5), played=[3]), "Tuck 1 and 8: that shuts the box!"),
        (view_of((1,), played=[0], one_die=False), "You cannot win this game any more. Throw two dice."),
    ],
)
def test_hints_read_as_plain_sentences(view, why):
    assert engine.advise(view).why == why


def test_only_the_impossible_and_the_certain_show_as_0_and_100_percent():
    chances = [0, 1e-7, 0.0004, 0.004, 0.25, 0.996, 1 - 1e-7, 1]
    shown = ["0%", "under 0.01%", "0.04%", "0.4%", "25%", "99.6%", "over 99.99%", "100%"]
    assert [percent(chance) for chance in chances] == shown


def test_two_figures_get_the_decimals_that_tell_them_apart():
    assert told_apart(percent, 0.231, 0.228) == ("23.1%", "22.8%")
    assert told_apart(points, 9.81, 9.84) == (Decimal("9.81"), Decimal("9.84"))
    assert told_apart(points, 9.8101, 9.8102) is None
