"""A short way to the move route for requests that are plainly well formed.

FastAPI's routing and parsing take a fifth of a move's time. Any other request takes that way, and gets
its sentence there.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tulip_table.store.database import StoreUnavailable
from tulip_table.tables.refusals import Refusal
from tulip_table.web.answers import refused
from tulip_table.web.call import Call
from tulip_table.web.errors import unavailable
from tulip_table.web.routes.tables import make_move
from tulip_table.web.table_shapes import Move

_PATH = re.compile(r"/api/tables/([0-9a-f]+)/moves")
_QUERY = re.compile(rb"(?:since=([0-9]{1,9}))?")


class MoveLane:
    """It stands inside the gate, which has run the guards and read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        arguments = _plain_move(scope) if scope.get("method") == "POST" else None
        if arguments is None:
            return await self._app(scope, receive, send)
        request = Request(scope)
        try:
            answer = await make_move(request, *arguments)
        except Refusal as error:
            answer = await refused(request, error)
        except StoreUnavailable as error:
            answer = await unavailable(request, error)
        return await answer(scope, receive, send)


def _plain_move(scope: Scope) -> tuple[str, Move, int | None] | None:
    call = Call(scope)
    path, query = _PATH.fullmatch(call.path), _QUERY.fullmatch(scope["query_string"])
    if not (path and query and call.header(b"content-type") == "application/json"):
        return None
    try:
        return path[1], Move.model_validate_json(scope["body"]), int(query[1]) if query[1] else None
    except ValidationError:
        return None
