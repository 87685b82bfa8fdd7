"""Serves the pictures that people bring. An address names its content, so it cannot be guessed and never goes stale."""

from fastapi import APIRouter, Response

from app.services import pictures
from app.web.access import TheHall
from app.web.permissions import PUBLIC

FOR_A_YEAR = "private, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)


@router.get("/pictures/{digest}.webp", dependencies=[PUBLIC])
async def picture(hall: TheHall, digest: str) -> Response:
    found = await pictures.picture(hall, digest)
    return Response(found.data, media_type="image/webp", headers={"Cache-Control": FOR_A_YEAR})
