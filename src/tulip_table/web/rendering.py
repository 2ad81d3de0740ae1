"""Turns templates into pages."""

import json
from functools import lru_cache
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
from tulip_table.web.languages import edition_of
from tulip_table.web.page_words import finaliser_for, globals_for
from tulip_table.words import Language


def _source(name: str) -> str | None:
    return FILES[name].decode() if name in FILES else None


@lru_cache(maxsize=32)
def templates_in(language: Language) -> Environment:
    """One for each language, since an imported macro sees only the globals."""
    templates = Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=finaliser_for(language),
    )
    templates.policies["json.dumps_function"] = lambda tree, **how: json.dumps(language.worded(tree), **how)
    templates.globals.update(globals_for(language), language=language)
    templates.globals.update(
        static=static_url, modules_behind=modules_behind, files=FILES, games=GAMES, release=RELEASE
    )
    return templates


async def render(request: Request, template: str, /, status: int = 200, **context: Any) -> HTMLResponse:
    """A page, given `visitor`, `settings`, `base_path`, `section` and `here` (a link to itself)."""
    base_path = request.app.state.config.base_path
    visitor, edition = visitor_of(request), edition_of(request)
    path = quote(request.scope["path"].removeprefix(f"{base_path}/").lstrip("/"))
    query = request.scope["query_string"].decode("latin-1")
    shared = {
        "status": status,
        "visitor": visitor,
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
