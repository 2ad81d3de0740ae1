"""The one middleware that every request passes: it runs the guards and recognises the visitor."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tulip_table.accounts.sessions import Sessions
from tulip_table.accounts.tokens import new_token
from tulip_table.accounts.visitor import Visitor, guest_of
from tulip_table.store.database import StoreUnavailable
from tulip_table.web.call import Call
from tulip_table.web.errors import refusal, unavailable
from tulip_table.web.guards.headers import Stamp
from tulip_table.web.guards.pacing import Pacing
from tulip_table.web.guards.screening import screen_address, screen_body
from tulip_table.web.guards.sites import Sites
from tulip_table.web.identity import Cookies

_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013


class Gate:
    def __init__(
        self, app: ASGIApp, sites: Sites, pacing: Pacing, cookies: Cookies, sessions: Sessions
    ) -> None:
        self._app = app
        self._sites = sites
        self._pacing = pacing
        self._cookies = cookies
        self._sessions = sessions

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        stamp = Stamp(send)
        try:
            return await self._serve(Call(scope), receive, stamp)
        except asyncio.CancelledError:
            if scope["type"] != "http":
                raise
        # A stop cuts off the requests that outlast its grace. That is no fault, and needs no traceback.
        return None if stamp.started else await _stopping()(scope, receive, stamp)

    async def _serve(self, call: Call, receive: Receive, stamp: Stamp) -> None:
        scope = call.scope
        try:
            answer = await self._admit(call, stamp)
            if not call.only_reads and scope["type"] == "http":
                receive = await screen_body(call, receive)
        except ClientDisconnect:
            return None
        except (HTTPException, StoreUnavailable) as error:
            if scope["type"] == "websocket":
                code = _POLICY_VIOLATION if isinstance(error, HTTPException) else _TRY_AGAIN_LATER
                return await stamp({"type": "websocket.close", "code": code})
            answer = await _answer_to(call, error)
        if scope["type"] == "websocket" and (visitor := scope["visitor"]).session:
            with self._sessions.on_socket(visitor.player, visitor.session):
                return await answer(scope, receive, stamp)
        return await answer(scope, receive, stamp)

    async def _admit(self, call: Call, stamp: Stamp) -> ASGIApp:
        self._sites.check(call)
        screen_address(call)
        if call.only_reads and call.path.startswith("/static/"):
            return self._app
        if home := self._sites.home_address(call):
            return RedirectResponse(home)
        await self._recognise(call, stamp)
        return self._app

    async def _recognise(self, call: Call, stamp: Stamp) -> None:
        known_token, session_token = self._cookies.read(call.header(b"cookie"))
        token = known_token or new_token()
        if known_token or self._sites.may_start_guest(call):
            stamp.cookie = self._cookies.for_guest(call.scope, token)
        guest = guest_of(token)
        self._pacing.check(call, guest if known_token else call.address)
        session = await self._sessions.find(session_token) if session_token else None
        call.scope["visitor"] = (
            Visitor(session.account, guest, session.name, session.id) if session else Visitor(guest, guest)
        )


def _stopping() -> ASGIApp:
    return JSONResponse({"detail": "The server is stopping. Try again in a moment."}, 503)


async def _answer_to(call: Call, error: HTTPException | StoreUnavailable) -> ASGIApp:
    connection = HTTPConnection(call.scope)
    if not isinstance(error, HTTPException):
        return await unavailable(connection, error)
    if error.status_code == 400:
        # Under a name that is refused, the error page could load none of its files.
        return JSONResponse({"detail": error.detail}, error.status_code)
    return await refusal(connection, error.status_code, error.detail, error.headers)
