"""What the lobby's panel of packs can ask for."""

from fastapi import APIRouter, Request, Response

from app.services.packs import choosing
from app.web.access import TABLE_LINK, TheHall
from app.web.front.lobby import arrange
from app.web.front.pages import TextField, TheAccess

router = APIRouter(prefix="/t/{table_id}/lobby", dependencies=[TABLE_LINK])


@router.post("/add-pack")
async def add_pack(request: Request, hall: TheHall, access: TheAccess, pack: TextField) -> Response:
    return await arrange(request, access, choosing.add(hall, access, pack))


@router.post("/remove-pack")
async def remove_pack(request: Request, hall: TheHall, access: TheAccess, pack: TextField) -> Response:
    return await arrange(request, access, choosing.remove(hall, access, pack))


@router.post("/pack-option")
async def set_option(
    request: Request, hall: TheHall, access: TheAccess, setting: TextField, choice: TextField
) -> Response:
    return await arrange(request, access, choosing.set_option(hall, access, setting, choice))
