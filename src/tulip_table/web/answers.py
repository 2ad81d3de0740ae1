"""How the table routes and the live socket answer: with a table, or with a refusal."""

from collections import OrderedDict
from typing import Annotated, Any

import orjson
from fastapi import Query
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from tulip_table.tables import refusals
from tulip_table.tables.hall import Hall
from tulip_table.tables.showing import shown
from tulip_table.tables.table import Table
from tulip_table.web.assets import RELEASE
from tulip_table.web.errors import refusal
from tulip_table.web.identity import visitor_of
from tulip_table.web.table_shapes import Problem

Since = Annotated[
    int | None, Query(ge=0, description="Send frames, and only the events, from this entry on.")
]

_STATUSES: dict[type[Exception], int] = {
    refusals.NotYours: 403,
    refusals.NoSuchTable: 404,
    refusals.NotNow: 409,
    refusals.Unplayable: 422,
    refusals.TooMany: 429,
    refusals.WarmingUp: 503,
}
REFUSALS: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in _STATUSES.values()}
"""For a router's `responses`."""

# A move's answer and the mover's socket say the same thing, and a whole group of moves is answered at once.
_ANSWERS_KEPT = 256
_answered: OrderedDict[tuple[str, str, int | None], tuple[Table, bytes]] = OrderedDict()


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def table_for(connection: HTTPConnection, table: Table, since: int | None = None) -> dict[str, Any]:
    showing = shown(table, visitor_of(connection).player, since)
    return showing | {"warming_up": hall_of(connection).thinking.warming_up(table), "release": RELEASE}


def table_answer(request: Request, table: Table, since: int | None = None, status: int = 200) -> Response:
    body = orjson.dumps(table_for(request, table, since))
    _answered[table.id, visitor_of(request).player, since] = table, body
    if len(_answered) > _ANSWERS_KEPT:
        _answered.popitem(last=False)
    return Response(body, status, media_type="application/json")


def table_message(socket: HTTPConnection, table: Table, since: int | None) -> dict[str, Any]:
    answered, body = _answered.pop((table.id, visitor_of(socket).player, since), (None, b""))
    showing = orjson.Fragment(body) if answered is table else table_for(socket, table, since)
    return {"type": "table", "table": showing}


def json_answer(body: object) -> Response:
    """Skips FastAPI's second pass over the body, which costs more than the move itself."""
    return Response(orjson.dumps(body), media_type="application/json")


async def refused(request: Request, error: refusals.Refusal) -> Response:
    status = _STATUSES[type(error)]
    return await refusal(request, status, str(error), {"Retry-After": "1"} if status in (429, 503) else None)
