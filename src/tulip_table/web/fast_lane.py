"""A short way to the two busiest routes, for requests that are plainly well formed.

FastAPI's routing and parsing take a fifth of a move's time, and of an open socket's memory. Any other request
takes that way, and gets its sentence there.
"""

import re
from collections.abc import Awaitable

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tulip_table.store.database import StoreUnavailable
from tulip_table.tables.refusals import Refusal
from tulip_table.web.answers import refused
from tulip_table.web.call import Call
from tulip_table.web.errors import unavailable
from tulip_table.web.routes.live import live
from tulip_table.web.routes.tables import make_move
from tulip_table.web.table_shapes import Move

_PATH = re.compile(r"/api/tables/(?P<table_id>[0-9a-f]+)/(?P<route>moves|live)")
_QUERY = re.compile(rb"(?:since=(?P<since>[0-9]{1,9}))?")


class FastLane:
    """It stands inside the gate, which has run the guards and read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "lifespan":
            return self._app(scope, receive, send)
        call = Call(scope)
        if (path := _PATH.fullmatch(call.path)) and (query := _QUERY.fullmatch(scope["query_string"])):
            table_id, since = path["table_id"], int(query["since"]) if query["since"] else None
            if (call.method, path["route"]) == ("SOCKET", "live"):
                return live(WebSocket(scope, receive, send), table_id, since)
            if (call.method, path["route"]) == ("POST", "moves") and (move := _plain_move(call)):
                return _answer_move(Request(scope, receive), table_id, move, since, send)
        return self._app(scope, receive, send)


def _plain_move(call: Call) -> Move | None:
    if call.header(b"content-type") != "application/json":
        return None
    try:
        return Move.model_validate_json(call.scope["body"])
    except ValidationError:
        return None


async def _answer_move(request: Request, table_id: str, move: Move, since: int | None, send: Send) -> None:
    try:
        answer = await make_move(request, table_id, move, since)
    except Refusal as error:
        answer = await refused(request, error)
    except StoreUnavailable as error:
        answer = await unavailable(request, error)
    await answer(request.scope, request.receive, send)
