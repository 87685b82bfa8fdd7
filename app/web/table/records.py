"""What a table gives to be checked or moved: its seed, and its file."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from app.services import transfers
from app.web.access import TheHall, TheVisitor
from app.web.downloads import download
from app.web.table.viewer import TheViewer

router = APIRouter(prefix="/t/{table_id}/{role}")


@router.get("/records")
async def records(viewer: TheViewer) -> Response:
    return HTMLResponse(viewer.render("table/night/records.html"))


@router.post("/export")
async def export(hall: TheHall, visitor: TheVisitor) -> Response:
    file = await transfers.export(hall, visitor.access)
    return download(file.data, file.name)
