"""The caller's settings."""

from fastapi import APIRouter, Request

from tulip_table.accounts.settings import Settings, change_settings, settings_of
from tulip_table.web.identity import visitor_of

router = APIRouter(prefix="/api/settings", tags=["Settings"])


@router.get("")
async def read_settings(request: Request) -> Settings:
    """The choices that the caller has made. The pages hold the defaults."""
    return await settings_of(request.app.state.database, visitor_of(request).player)


@router.patch("")
async def update_settings(request: Request, changes: Settings) -> Settings:
    """Replace the keys that are given and keep the rest. A null forgets its key."""
    return await change_settings(request.app.state.database, visitor_of(request).player, changes)
