"""A player's statistics, read from their running tallies."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection

from tulip_table.games import GAMES
from tulip_table.games.protocol import LEVELS, Game
from tulip_table.store import history, tallies
from tulip_table.tables.results import fairness

LATEST_GAMES = 50
LATEST_MONTHS = 24

Topic = defaultdict[str, Counter[str]]
"""One topic's tallies, by subject and bucket."""


@dataclass(frozen=True)
class SoloFigures:
    """A game that was given up counts in `average`, with the score it was left on.

    `scores`, `given_up` and `perfect` go by score, from 0: two counts and a chance.
    """

    title: str
    games: int
    abandoned: int
    hinted: int
    lowest: int
    average: float
    feat: str
    feats: int
    scores: list[int]
    given_up: list[int]
    perfect: list[float]
    perfect_average: float


@dataclass(frozen=True)
class Rivalry:
    rival: str
    won: int
    shared: int
    lost: int
    abandoned: int


@dataclass(frozen=True)
class Marks:
    """`when` is a month such as "2026-04", or the time at which one game ended."""

    when: str | float
    decisions: int
    mistakes: int


@dataclass(frozen=True)
class Accuracy:
    """Both lists run from old to new. `waiting` counts the games that are still to be reviewed."""

    decisions: int
    mistakes: int
    months: list[Marks]
    latest: list[Marks]
    waiting: int


@dataclass(frozen=True)
class GameStatistics:
    game: str
    title: str
    games: int
    abandoned: int
    solo: list[SoloFigures]
    rivals: list[Rivalry]
    accuracy: Accuracy
    dice: list[fairness.Thrower]


def statistics(connection: Connection, player: str) -> list[GameStatistics]:
    topics: defaultdict[str, defaultdict[str, Topic]] = defaultdict(lambda: defaultdict(_topic))
    for tally, amount in tallies.tallies_of(connection, player).items():
        topics[tally.game][tally.topic][tally.subject][tally.bucket] = amount
    return [
        _of_game(game, topics[game.id], history.latest_graded(connection, player, game.id, LATEST_GAMES))
        for game in GAMES.values()
    ]


def _topic() -> Topic:
    return defaultdict(Counter)


def _of_game(game: Game, topics: Mapping[str, Topic], latest: list[history.Graded]) -> GameStatistics:
    outcomes: Counter[str] = sum(topics["games"].values(), Counter())
    variants = sorted({*topics["solo-finished"], *topics["solo-abandoned"]})
    book = game.scorebook
    throwers = {"Your throws": topics["throws"], f"The {book.bots_title}\u2019 throws": topics["bot-throws"]}
    return GameStatistics(
        game=game.id,
        title=game.title,
        games=outcomes.total(),
        abandoned=outcomes["abandoned"],
        solo=[figures for variant in variants if (figures := _solo(game, variant, topics))],
        rivals=_rivals(topics["rivals"]),
        accuracy=_accuracy(topics["accuracy"], latest, topics["grading"]["due"].total()),
        dice=fairness.judge(book.spreads, throwers) if book.spreads else [],
    )


def _solo(game: Game, variant: str, topics: Mapping[str, Topic]) -> SoloFigures | None:
    solo = game.scorebook.solo(variant)
    if solo is None:
        return None
    finished, abandoned = topics["solo-finished"][variant], topics["solo-abandoned"][variant]
    every = {int(score): amount for score, amount in (finished + abandoned).items()}
    games = sum(every.values())
    return SoloFigures(
        title=solo.title,
        games=games,
        abandoned=abandoned.total(),
        hinted=topics["solo-hinted"][variant].total(),
        lowest=min(every),
        average=sum(score * amount for score, amount in every.items()) / games,
        feat=solo.feat,
        feats=finished["0"],
        scores=[finished[str(score)] for score in range(len(solo.perfect))],
        given_up=[abandoned[str(score)] for score in range(len(solo.perfect))],
        perfect=list(solo.perfect),
        perfect_average=sum(score * chance for score, chance in enumerate(solo.perfect)),
    )


def _rivals(topic: Topic) -> list[Rivalry]:
    return [
        Rivalry(rival, *(topic[rival][outcome] for outcome in ("won", "shared", "lost", "abandoned")))
        for rival in (*LEVELS, "friends")
    ]


def _accuracy(topic: Topic, latest: list[history.Graded], waiting: int) -> Accuracy:
    months = [Marks(month, marks["decisions"], marks["mistakes"]) for month, marks in sorted(topic.items())]
    return Accuracy(
        decisions=sum(month.decisions for month in months),
        mistakes=sum(month.mistakes for month in months),
        months=months[-LATEST_MONTHS:],
        latest=[Marks(*game) for game in reversed(latest) if game.decisions],
        waiting=waiting,
    )
