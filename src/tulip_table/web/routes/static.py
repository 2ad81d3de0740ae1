"""Scripts, styles, fonts and pictures."""

import re

from fastapi import APIRouter, Request, Response

from tulip_table.web.assets import ASSETS, RELEASE

router = APIRouter(include_in_schema=False)

_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


def accepts_gzip(request: Request) -> bool:
    return bool(_ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")))


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, release: str, name: str) -> Response:
    asset = ASSETS.get(name) if release == RELEASE else None
    if asset is None:
        return Response("This release has no such file.", 404, {"Cache-Control": "no-store"}, "text/plain")
    headers = {
        "Content-Type": asset.content_type,
        "Cache-Control": "public, max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
    }
    if accepts_gzip(request) and asset.gzipped:
        return Response(asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return Response(asset.body, headers=headers)
