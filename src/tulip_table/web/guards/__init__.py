"""The guards round the app: who may call it, how often and with what, and how it refuses."""

from collections.abc import Sequence
from ipaddress import ip_network

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tulip_table.accounts.sessions import Sessions
from tulip_table.web.api.openapi import describe_refusals
from tulip_table.web.errors import handle_errors
from tulip_table.web.guards.door import Door
from tulip_table.web.guards.gate import Gate
from tulip_table.web.guards.pacing import Pacing
from tulip_table.web.guards.sites import Sites
from tulip_table.web.identity import Cookies
from tulip_table.web.refusal_log import RefusalLog


def protect(app: FastAPI) -> None:
    """Put the guards round an app whose state holds its database and config."""
    state = app.state
    state.pacing = Pacing(state.config.rates)
    state.cookies = Cookies(state.database.instance_id, state.config)
    state.sessions = Sessions(state.database)
    state.refusal_log = RefusalLog()
    passphrase = state.config.passphrase
    state.door = Door(passphrase, state.database, state.cookies) if passphrase else None
    app.add_middleware(Gate, Sites(state.config), state.pacing, state.cookies, state.sessions, state.door)
    if state.config.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, _in_both_spellings(state.config.trusted_proxies))
    handle_errors(app)
    describe_refusals(app)


def _in_both_spellings(proxies: Sequence[str]) -> list[str]:
    """A server that listens on :: sees an IPv4 sender as ::ffff: and its address."""
    old = (network for network in map(ip_network, proxies) if network.version == 4)
    return [*proxies, *(f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in old)]
