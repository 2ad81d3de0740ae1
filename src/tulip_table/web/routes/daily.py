"""The day's page, and the boxes behind its streak and calendar."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from tulip_table.store.database import Database
from tulip_table.store.queries.challenges.daily_boxes import daily_boxes_of
from tulip_table.tables.challenges.daily_boxes import DailyBoxes
from tulip_table.web.identity import visitor_of
from tulip_table.web.rendering.pages import render

router = APIRouter(tags=["History and statistics"])


@router.get("/daily", include_in_schema=False)
async def show_day(request: Request) -> HTMLResponse:
    return await render(request, "daily.html")


@router.get("/api/daily")
async def list_daily_boxes(request: Request) -> DailyBoxes:
    """Every daily box that the caller has begun, oldest first."""
    database: Database = request.app.state.database
    visitor = visitor_of(request)
    return DailyBoxes(visitor.tag, await database.read(daily_boxes_of, visitor.player))
