"""How the table routes and the live socket answer: with a table, or with a refusal."""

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


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def table_for(connection: HTTPConnection, table: Table, since: int | None = None) -> dict[str, Any]:
    showing = shown(table, visitor_of(connection).player, since)
    return showing | {"warming_up": hall_of(connection).thinking.warming_up(table), "release": RELEASE}


def json_answer(body: object, status: int = 200) -> Response:
    """Skips FastAPI's second pass over the body, which costs more than the move itself."""
    return Response(orjson.dumps(body), status, media_type="application/json")


async def refused(request: Request, error: refusals.Refusal) -> Response:
    status = _STATUSES[type(error)]
    return await refusal(request, status, str(error), {"Retry-After": "1"} if status in (429, 503) else None)
