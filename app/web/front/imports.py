"""Opening a table that was exported, here or on another server."""

from typing import Annotated

from fastapi import APIRouter, File, Request, Response, UploadFile

from app.kernel import Refusal, _
from app.services import BadFile, BadInput, TooLarge, transfers
from app.services.table_file.format import LARGEST_FILE
from app.web.access import TheHall, enter
from app.web.front.pages import show
from app.web.permissions import TABLE_MAKER
from app.web.throttle import NEW_TABLE
from app.web.uploads import takes_table_file

router = APIRouter(dependencies=[TABLE_MAKER])


@router.get("/import")
async def import_form(request: Request) -> Response:
    return _show_form(request)


@router.post("/import", dependencies=[NEW_TABLE])
@takes_table_file
async def import_table(request: Request, hall: TheHall, file: Annotated[UploadFile | None, File()] = None) -> Response:
    if file is None or not file.filename:
        return _show_form(request, BadInput(_("Choose a file first.")))
    try:
        access = await transfers.import_table(hall, await file.read())
    except (BadFile, TooLarge) as refusal:
        return _show_form(request, refusal)
    return await enter(request, access)


def _show_form(request: Request, refusal: Refusal | None = None) -> Response:
    return show(request, "import.html", refusal, megabytes=LARGEST_FILE // 2**20)
