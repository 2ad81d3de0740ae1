"""Hard as the rules define it, in plain Python. It shares no code with the solver that it checks."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from operator import mul

TIE = 1e-12
LIMIT = 45
THROWS = {
    dice: {
        total: ways / 6**dice for total, ways in Counter(map(sum, product(range(1, 7), repeat=dice))).items()
    }
    for dice in (1, 2)
}


@cache
def answers(box, throw):
    """The boxes that can be left after a throw, with Medium's choice first."""
    sets = [s for size in range(1, 5) for s in combinations(box, size) if sum(s) == throw]
    return [tuple(t for t in box if t not in s) for s in sorted(sets, key=lambda s: s[::-1], reverse=True)]


class SlowTurn:
    """One turn. `ending(score)` is a tuple of values, of which the mover wants the highest at `mover`."""

    def __init__(self, one_die, ending, mover, solo=None):
        self.one_die, self.ending, self.mover, self.solo = one_die, cache(ending), mover, solo
        self.before_throw = cache(self.before_throw)
        self.throwing = cache(self.throwing)

    def choose(self, choices, worth):
        """The best for the mover; then the best alone; then the first, which is Medium's."""
        for judge in (self, self.solo):
            if len(choices) == 1 or judge is None:
                break
            values = [worth(judge, choice)[judge.mover] for choice in choices]
            enough = max(values) - TIE
            choices = [choice for choice, value in zip(choices, values, strict=True) if value >= enough]
        return choices[0]

    def dice(self, box):
        if not self.one_die or max(box) > 6:
            return 2
        return self.choose([1, 2] if sum(box) <= 6 else [2, 1], lambda turn, dice: turn.throwing(box, dice))

    def answer(self, box, throw):
        return self.choose(answers(box, throw), lambda turn, left: turn.before_throw(left))

    def before_throw(self, box):
        return self.throwing(box, self.dice(box)) if box else self.ending(0)

    def after_throw(self, box, throw):
        return self.before_throw(self.answer(box, throw)) if answers(box, throw) else self.ending(sum(box))

    def throwing(self, box, dice):
        by_value = zip(*[self.after_throw(box, throw) for throw in THROWS[dice]], strict=True)
        return tuple([sum(map(mul, THROWS[dice].values(), values)) for values in by_value])

    def best_move(self, view):
        box = tuple(view["open"])
        if view["phase"] == "throw":
            return f"throw {self.dice(box)}"
        left = self.answer(box, sum(view["dice"]))
        return f"tuck {' '.join(str(tulip) for tulip in box if tulip not in left)}"

    def after_move(self, view, move):
        verb, *numbers = move.split()
        if verb == "throw":
            return self.throwing(tuple(view["open"]), int(numbers[0]))
        return self.before_throw(tuple(tulip for tulip in view["open"] if str(tulip) not in numbers))


@cache
def solo_turn(one_die):
    return SlowTurn(one_die, lambda score: (-score,), 0)


class SlowGame:
    """Win shares by seat. A match is followed through `repeats` rounds in which everyone shuts the box."""

    def __init__(self, tulips=9, one_die=True, match=False, repeats=0):
        self.box = tuple(range(1, tulips + 1))
        self.one_die, self.match, self.repeats = one_die, match, repeats
        self.shares = cache(self.shares)
        self.solved = cache(self.solved)

    def turn(self, totals, first, played, repeated=0, all_shut=True):
        mover = (first + played) % len(totals)

        def ending(score):
            after = tuple(total + score * (seat == mover) for seat, total in enumerate(totals))
            still = all_shut and not score
            return self.shares(after, first, played + 1, repeated if still else 0, still)

        return self.solved(tuple(map(ending, range(sum(self.box) + 1))), mover)

    def solved(self, endings, mover):
        return SlowTurn(self.one_die, endings.__getitem__, mover, solo_turn(self.one_die))

    def shares(self, totals, first=0, played=0, repeated=0, all_shut=True):
        if played < len(totals):
            return self.turn(totals, first, played, repeated, all_shut).before_throw(self.box)
        if self.match and max(totals) < LIMIT and repeated < self.repeats:
            return self.shares(totals, (first + 1) % len(totals), 0, repeated + all_shut)
        return tuple((total == min(totals)) / totals.count(min(totals)) for total in totals)

    def turn_in(self, view):
        return self.turn(tuple(view["scores"]), view["order"][0], view["order"].index(view["turn"]))


SLOW_ROUND = SlowGame()
"""Shared, so that each turn of the usual game is solved once for all the tests."""
