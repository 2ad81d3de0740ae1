"""Dependencies that run a route in its caller's turn, which ends before the answer is sent."""

from collections.abc import AsyncIterator

from fastapi import Depends, Request

from tulip_table.live.shares import Rank
from tulip_table.web.api.answers import services_of
from tulip_table.web.limits import LIMITS


async def _in_turn(request: Request) -> AsyncIterator[None]:
    shares = services_of(request).shares
    shares.check_line(LIMITS.waiting_answers)
    async with shares.turn(Rank.ASKED):
        yield


async def _in_a_tables_turn(request: Request) -> AsyncIterator[None]:
    async with services_of(request).shares.turn(Rank.TABLE):
        yield


IN_TURN = Depends(_in_turn, scope="function")
IN_A_TABLES_TURN = Depends(_in_a_tables_turn, scope="function")
