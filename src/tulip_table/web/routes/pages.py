"""The pages that both games share."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from tulip_table.accounts.settings import Settings
from tulip_table.games import GAMES
from tulip_table.games.protocol import BadOptions, Game
from tulip_table.tables.views import listing
from tulip_table.web.answers import services_of
from tulip_table.web.assets import FILES
from tulip_table.web.identity import visitor_of
from tulip_table.web.rendering import render
from tulip_table.words import Message, joined

router = APIRouter(include_in_schema=False)


def _game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise HTTPException(404, Message("There is no such game here."))
    return GAMES[game_id]


def _waits_for_the_player(line: dict[str, Any]) -> bool:
    if line["lost_seat"] or line["expected"]:
        return bool(line["lost_seat"] or set(line["mine"]) & set(line["expected"]))
    return bool(line["mode"] == "friends" and line["your_turn"])


def _house_rules(game: Game, settings: Settings) -> str:
    """What is unusual in the options that Play would use. A script may have stored anything as settings."""
    try:
        options = game.spell_out(settings["new_game"][game.id]["options"])
    except (LookupError, TypeError, AttributeError, BadOptions):
        return ""
    return joined(" · ", game.scorebook.describe(options))


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    player = visitor_of(request).player
    tables = await services_of(request).referee.unfinished(player)
    listed = [listing(table, player) for table in tables]
    waiting = [line for line in listed if _waits_for_the_player(line)]
    return await render(request, "home.html", tables=listed, waiting=waiting, house_rules=_house_rules)


@router.get("/new/{game_id}")
async def new_game(request: Request, game_id: str) -> HTMLResponse:
    return await render(request, "new_game.html", game=_game(game_id))


@router.get("/tables/{table_id}")
async def table_page(request: Request, table_id: str) -> HTMLResponse:
    """The page holds no part of the position: its script asks for the visitor's view."""
    table = await services_of(request).referee.find(table_id)
    config = request.app.state.config
    # A chat app needs the picture's whole address, by a name that has just been seen to reach this server.
    site = (config.public_url or f"{request.url.scheme}://{request.url.netloc}").rstrip("/")
    preview = {"site": site, "inviting": table.status == "waiting"}
    return await render(request, "table.html", game=table.play.game, table_id=table.id, preview=preview)


@router.get("/learn/{game_id}")
async def lesson(request: Request, game_id: str) -> HTMLResponse:
    game = _game(game_id)
    if f"games/{game.id}/learn.js" not in FILES:
        raise HTTPException(
            404, Message("{game} has no guided game. Its help page has the rules.", game=game.title)
        )
    return await render(request, "table.html", game=game, table_id=None)


@router.get("/settings")
async def settings_page(request: Request) -> HTMLResponse:
    return await render(request, "settings.html")


@router.get("/help")
async def help_page(request: Request) -> HTMLResponse:
    return await render(request, "help.html")


@router.get("/help/{game_id}")
async def game_help(request: Request, game_id: str) -> HTMLResponse:
    return await render(request, "game_help.html", game=_game(game_id))
