"""The guards round the app: who may call it, how often and with what, and how it refuses."""

import os

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tulip_table.accounts.sessions import Sessions
from tulip_table.web.errors import handle_errors
from tulip_table.web.guards.gate import Gate
from tulip_table.web.guards.pacing import Pacing
from tulip_table.web.guards.sites import Sites
from tulip_table.web.identity import Cookies
from tulip_table.web.openapi import describe_refusals
from tulip_table.web.rates import SETTING, read_rates


def protect(app: FastAPI) -> None:
    """Put the guards round an app whose state holds its database and config. Raises BadRates."""
    state = app.state
    state.pacing = Pacing(read_rates(os.environ.get(SETTING, "")))
    state.cookies = Cookies(state.database.instance_id, state.config)
    state.sessions = Sessions(state.database)
    app.add_middleware(Gate, Sites(state.config), state.pacing, state.cookies, state.sessions)
    if state.config.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(state.config.trusted_proxies))
    handle_errors(app)
    describe_refusals(app)
