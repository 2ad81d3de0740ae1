"""Turns templates into pages."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FunctionLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse

from tulip_table.accounts.settings import settings_of
from tulip_table.store.errors import StoreUnavailable
from tulip_table.web.assets import FILES, INDEX
from tulip_table.web.identity import Visitor, visitor_of
from tulip_table.web.rendering.languages import edition_of
from tulip_table.web.rendering.templating import templates_for
from tulip_table.words import Language


def _source(name: str) -> str | None:
    return FILES[name].decode() if name in FILES else None


@lru_cache(maxsize=32)
def templates_in(language: Language) -> Environment:
    return templates_for(language, FunctionLoader(_source), INDEX)


async def render(request: Request, template: str, /, status: int = 200, **context: Any) -> HTMLResponse:
    """A page, given `visitor`, `settings`, `base_path`, `section` and `here` (a link to itself)."""
    base_path = request.app.state.config.base_path
    visitor, edition = visitor_of(request), edition_of(request)
    path = quote(request.scope["path"].removeprefix(f"{base_path}/").lstrip("/"))
    query = request.scope["query_string"].decode("latin-1")
    shared = {
        "status": status,
        "visitor": visitor,
        "device": None,
        "settings": await _settings(request, visitor, status),
        "catalogue": edition.for_scripts(),
        "base_path": base_path,
        "here": f"./{path}?{query}" if query else f"./{path}",
        "section": path.partition("/")[0],
    }
    page = templates_in(edition.language).get_template(template)
    return HTMLResponse(page.render(shared | context), status)


async def _settings(request: Request, visitor: Visitor, status: int) -> dict[str, Any]:
    """An error page must appear even when the database is what failed."""
    try:
        return await settings_of(request.app.state.database, visitor.player)
    except StoreUnavailable:
        if status < 400:
            raise
        return {}
