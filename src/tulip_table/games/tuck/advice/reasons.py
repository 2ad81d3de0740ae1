"""Says why Hard's move is right, with the figure that decides it in this position."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tulip_table.games.protocol import View
from tulip_table.games.tuck.advice.figures import percent, points, told_apart
from tulip_table.games.tuck.box import numbers, tucks
from tulip_table.games.tuck.rules import MATCH_LIMIT
from tulip_table.games.tuck.solver.graph import TIE
from tulip_table.games.tuck.solver.stakes import Choice, Stakes, in_last_round
from tulip_table.games.tuck.solver.turn import CHANCES
from tulip_table.games.wording import listed, sentence

_AIMS = {"score": "your score", "shut": "your chance to shut the box", "win": "your chance to win"}


def explain(view: View, stakes: Stakes, ranked: list[Choice], played: Choice | None = None) -> str:
    """The reason for the first of `ranked`. It is set against the move `played`, if that was worse."""
    return " ".join(sentence(clause) for clause in _Hint(view, stakes, ranked).clauses(played) if clause)


def named(move: str) -> str:
    """What a move chooses: "1 and 8", or "one die"."""
    return {"throw 1": "one die", "throw 2": "two dice"}.get(move) or listed(numbers(move))


def in_words(move: str) -> str:
    return f"{move.split()[0]} {named(move)}"


def _throws(choice: Choice, fitting: bool) -> list[int]:
    possible = range(choice.dice, 6 * choice.dice + 1)
    return [throw for throw in possible if bool(tucks(choice.left, throw)) == fitting]


def _chance_to_go_on(choice: Choice) -> float:
    return float(CHANCES[choice.dice, _throws(choice, fitting=True)].sum())


def _live_throws(choice: Choice) -> str:
    """Such as "92% of throws fit (all but 2 and 3)"."""
    live, dead = _throws(choice, fitting=True), _throws(choice, fitting=False)
    if not live or not dead:
        return "every throw fits" if live else "no throw can fit"
    which = f"all but {listed(dead)}" if len(dead) < len(live) else listed(live, "or")
    return f"{percent(_chance_to_go_on(choice))} of throws fit ({which})"


@dataclass(frozen=True)
class _Hint:
    view: View
    stakes: Stakes
    ranked: list[Choice]

    @property
    def best(self) -> Choice:
        return self.ranked[0]

    @property
    def advice(self) -> str:
        return in_words(self.best.move)

    @property
    def to_beat(self) -> int | None:
        """The score to beat, when beating it is what the game hangs on."""
        to_beat: int | None = self.view["to_beat"]
        return to_beat if self.stakes.measure == "win" and in_last_round(self.view) else None

    def clauses(self, played: Choice | None) -> list[str]:
        if not self.best.left:
            return [f"{self.advice}: that shuts the box!"]
        if decided := self.decided():
            return [decided, self.for_the_score()]
        if len(self.ranked) == 1:
            return [self.target(), *self.no_choice()]
        worse = [choice for choice in self.ranked if choice.payoff < self.best.payoff]
        if not worse:
            return [f"it makes no difference: {self.prospect()} whichever you choose", self.for_the_score()]
        # The move to argue against is the one that was played, or else the one that looks best.
        rival = played if played and played in worse else min(worse, key=lambda choice: choice.mean)
        equals = [choice for choice in self.ranked[1:] if choice not in worse]
        also = f"it is just as good to {in_words(equals[0].move)}" if equals else ""
        return [self.target(), *self.against(rival), also]

    def decided(self) -> str:
        if self.stakes.measure == "score":
            return ""
        if self.best.payoff <= TIE:
            lost = "the box cannot be shut" if self.stakes.measure == "shut" else "you cannot win this game"
            return f"{lost} any more"
        return "you are sure to win, whatever you do" if self.ranked[-1].payoff >= 1 - TIE else ""

    def for_the_score(self) -> str:
        """What is left to say when the aim does not choose between the moves."""
        if any(choice.mean > self.best.mean + TIE for choice in self.ranked):
            return f"{self.advice} to keep your score low: about {points(self.best.mean)} on average"
        return self.advice

    def prospect(self) -> str:
        value = self.stakes.value(self.best)
        if self.stakes.measure == "score":
            return f"you finish on about {points(value)} on average"
        return f"{_AIMS[self.stakes.measure]} is {'' if self.stakes.exact else 'roughly '}{percent(value)}"

    def target(self) -> str:
        if self.to_beat is None:
            return ""
        if self.to_beat == 0:
            return "only a shut box can tie for the win"
        later = self.view["rounds"][-1].count(None) - 1
        to_come = ("", ", with one more player to come", f", with {later} more players to come")[
            min(later, 2)
        ]
        if sum(self.best.left) < self.to_beat:
            now = "you are already" if sum(self.view["open"]) < self.to_beat else "this puts you"
            return f"{now} under the {self.to_beat} to beat{to_come}"
        return f"the score to beat is {self.to_beat}{to_come}"

    def no_choice(self) -> list[str]:
        if self.view["phase"] == "throw":
            return [f"{self.advice}: {_live_throws(self.best)}", self.prospect()]
        return [f"{self.advice}: nothing else makes {sum(self.view['dice'])}", self.prospect()]

    def against(self, rival: Choice) -> list[str]:
        """The plainest comparison that favours the best move."""
        reason = None
        if self.stakes.measure != "shut" and self.to_beat is None and self.best.mean < rival.mean - TIE:
            reason = self.more_throws_fit(rival) or self.lower_score(rival)
        if not reason and self.stakes.measure != "score":
            reason = self.reaches_goal(rival)
        return reason or [
            f"{self.advice}, though it is almost as good to {in_words(rival.move)}",
            self.prospect(),
        ]

    def more_throws_fit(self, rival: Choice) -> list[str] | None:
        ours, theirs = _chance_to_go_on(self.best), _chance_to_go_on(rival)
        if ours <= theirs + TIE:
            return None
        then = ""
        if self.view["phase"] == "tuck":
            then = "then, with one die, " if self.best.dice == 1 else "then "
        against = f"against {percent(theirs)} with {named(rival.move)}"
        return [f"{self.advice}: {then}{_live_throws(self.best)}, {against}"]

    def lower_score(self, rival: Choice) -> list[str] | None:
        if not (means := told_apart(points, self.best.mean, rival.mean)):
            return None
        return [
            f"{self.advice}{self.merit(rival)}: on average you finish on about {means[0]}, "
            f"against {means[1]} with {named(rival.move)}"
        ]

    def merit(self, rival: Choice) -> str:
        """What can be seen on the box that sets the best move apart."""
        biggest = max(self.view["open"])
        if biggest in rival.left and biggest not in self.best.left:
            return " to be rid of your biggest tulip"
        kept = [tulip for tulip in self.best.left if tulip not in rival.left]
        return f", keeping {listed(kept)} for later" if kept else ""

    def reaches_goal(self, rival: Choice) -> list[str] | None:
        """Each point off the score adds to the payoff. Name the one that does most for the best move."""
        ours, theirs = (self.stakes.ends(choice.left, choice.dice).cumsum() for choice in (self.best, rival))
        goal = int(np.argmax(-np.diff(self.stakes.payoffs) * (ours - theirs)[:-1]))
        if ours[goal] < theirs[goal] or not (chances := told_apart(percent, ours[goal], theirs[goal])):
            return None
        figures = (
            f"{self.advice}: your chance to {self.goal_in_words(goal)} is {chances[0]}, "
            f"against {chances[1]} with {named(rival.move)}"
        )
        if self.stakes.measure == "shut" or self.best.mean <= rival.mean + TIE:
            return [figures]
        if goal >= rival.mean:
            return [figures, "this is the safe move: it is worse on average, but less likely to end badly"]
        return [figures, f"this is a gamble: it is worse on average, but {self.why_gamble()}"]

    def goal_in_words(self, goal: int) -> str:
        if goal == 0:
            return "shut the box"
        if goal + 1 == self.to_beat:
            return "beat it"
        if goal == self.to_beat:
            return "match or beat it"
        if not in_last_round(self.view) and self.view["scores"][self.view["turn"]] + goal + 1 == MATCH_LIMIT:
            return f"keep your total under {MATCH_LIMIT}"
        return f"finish on {goal} or less"

    def why_gamble(self) -> str:
        totals = self.view["scores"]
        if self.to_beat is not None:
            behind = sum(self.best.left) > self.to_beat
        else:
            behind = totals[self.view["turn"]] > min(totals) and self.best.payoff < 1 / len(totals)
        return "you are behind and need a low score" if behind else "a really low score is what wins here"
