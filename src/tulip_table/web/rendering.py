"""Turns templates into pages."""

from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FunctionLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from tulip_table.accounts.settings import settings_of
from tulip_table.games import GAMES
from tulip_table.store.errors import StoreUnavailable
from tulip_table.web.assets import FILES, RELEASE, modules_behind, static_url
from tulip_table.web.identity import Visitor, visitor_of


def _source(name: str) -> str | None:
    return FILES[name].decode() if name in FILES else None


templates = Environment(
    loader=FunctionLoader(_source),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    static=static_url, modules_behind=modules_behind, files=FILES, games=GAMES, release=RELEASE
)


async def render(request: Request, template: str, /, status: int = 200, **context: Any) -> HTMLResponse:
    """A page, given `visitor`, `settings`, `base_path`, `section` and `here` (a link to itself)."""
    base_path = request.app.state.config.base_path
    visitor = visitor_of(request)
    path = quote(request.scope["path"].removeprefix(f"{base_path}/").lstrip("/"))
    query = request.scope["query_string"].decode("latin-1")
    shared = {
        "status": status,
        "visitor": visitor,
        "settings": await _settings(request, visitor, status),
        "base_path": base_path,
        "here": f"./{path}?{query}" if query else f"./{path}",
        "section": path.partition("/")[0],
    }
    return HTMLResponse(templates.get_template(template).render(shared | context), status)


async def _settings(request: Request, visitor: Visitor, status: int) -> dict[str, Any]:
    """An error page must appear even when the database is what failed."""
    try:
        return await settings_of(request.app.state.database, visitor.player)
    except StoreUnavailable:
        if status < 400:
            raise
        return {}
