"""A device's reviews. They are done between requests, and only the latest few are kept, in memory."""

import logging
from dataclasses import asdict
from typing import Any

from tulip_table.device.referee import Referee
from tulip_table.device.results import Results
from tulip_table.games.engine import Review
from tulip_table.tables.results.marks import marks_by_seat
from tulip_table.tables.results.replays import Replay, replay_of

log = logging.getLogger(__name__)

_REVIEWS_KEPT = 5


class Reviews:
    def __init__(self, referee: Referee, results: Results) -> None:
        self._referee = referee
        self._results = results
        self._asked: dict[str, Replay] = {}
        self._done: dict[str, Review | None] = {}
        self._may_grade = False

    def ask(self, replay: Replay) -> dict[str, Any]:
        """The review, or word that it is under way, so that the page can show its replay meanwhile."""
        if replay.id not in self._done:
            self._asked[replay.id] = replay
            return {"status": "working", "progress": 0, "review": None}
        if review := self._done[replay.id]:
            return {"status": "done", "progress": 1, "review": review}
        del self._done[replay.id]  # So that asking again tries again.
        return {"status": "failed", "progress": 0, "review": None}

    def catch_up(self, wanted: bool = True) -> None:
        """Grading starts with Statistics and stops at a table, where a review would hold up a move."""
        self._may_grade = wanted

    async def do_next(self) -> bool:
        if self._asked:
            replay = self._asked.popitem()[1]
            self._done = dict(list(self._done.items())[1 - _REVIEWS_KEPT :])
            self._done[replay.id] = await self._review(replay)
            return True
        results = await self._results.newest_first() if self._may_grade else []
        due = next((result for result in results if result.mine.grading == "due"), None)
        if due and await self._review(replay_of(await self._referee.find(due.id))) is None:
            await self._results.grade(due.id, {})  # A run must get past a game that fails.
        return due is not None

    async def _review(self, replay: Replay) -> Review | None:
        try:
            review = self._referee.engine_of(replay.play.game).review(replay.play)
        except Exception:
            log.exception("The review of %s failed.", replay.id)
            return None
        await self._results.grade(replay.id, marks_by_seat(map(asdict, review.decisions), ()))
        return review
