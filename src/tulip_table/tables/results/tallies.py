"""Running sums over a player's summaries, so that statistics cost the same however many games there are."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from tulip_table.tables.results.summaries import Summary, Throws


class TallyKey(NamedTuple):
    """What one running sum counts."""

    player: str
    game: str
    topic: str
    subject: str
    bucket: str


_Count = tuple[str, str, str, int]


def _count_throws(topic: str, throws: Throws) -> Iterator[_Count]:
    for spread, outcomes in throws.items():
        for outcome, amount in outcomes.items():
            yield topic, spread, outcome, amount


def _count_game(summary: Summary) -> Iterator[_Count]:
    yield "games", summary.mode, summary.outcome, 1
    yield "grading", summary.grading, "", 1
    yield from _count_throws("bot-throws", summary.bot_throws)
    if summary.rival:
        yield "rivals", summary.rival, summary.outcome, 1
    if summary.mode == "solo" and not summary.same_dice:
        yield f"solo-{summary.outcome}", summary.variant, str(summary.score), 1
        yield "solo-hinted", summary.variant, "", summary.hinted
    if summary.decisions:
        month = datetime.fromtimestamp(summary.ended_at, UTC).strftime("%Y-%m")
        yield "accuracy", month, "decisions", summary.decisions
        yield "accuracy", month, "mistakes", summary.mistakes


def count(summaries: Iterable[Summary]) -> Counter[TallyKey]:
    """What the summaries add to their players' tallies. Only a listed seat counts the game itself."""
    amounts: Counter[TallyKey] = Counter()
    for summary in summaries:
        if summary.player is None:
            continue
        counts = [*_count_throws("throws", summary.throws), *(_count_game(summary) if summary.listed else ())]
        for topic, subject, bucket, amount in counts:
            amounts[TallyKey(summary.player, summary.game, topic, subject, bucket)] += amount
    return amounts
