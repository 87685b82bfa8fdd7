"""Rewinds, and whatever else a player needs the table's consent for."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from app.services import consent, log, referee, replay
from app.web.access import TheHall, TheVisitor
from app.web.table.acts import Number, Text
from app.web.table.timeline import stops
from app.web.table.viewer import TheViewer

router = APIRouter(prefix="/t/{table_id}/{role}", default_response_class=Response)


@router.get("/rewind")
async def choose_a_moment(viewer: TheViewer, to: int | None = None, before: int | None = None) -> Response:
    """A page of moves to go back to, and the start of each round before them."""
    hall, table = viewer.hall, viewer.table
    viewer.visitor.access.require_member(table)
    table.in_play()
    entries = await log.page(hall, table, viewer.seat, before)
    first = entries[0].version if entries else 0
    rounds = [mark for mark in await replay.bookmarks(hall, table, viewer.seat) if mark.heading]
    html = viewer.render(
        "table/night/rewind.html",
        stops=stops(table, entries),
        rounds=[mark for mark in rounds if mark.version < first - 1],
        first=first,
        paged=before is not None,
        chosen=to,
    )
    return HTMLResponse(html)


@router.post("/rewind", status_code=204)
async def rewind(hall: TheHall, visitor: TheVisitor, to: Number, reason: Text = "") -> None:
    await referee.rewind(hall, visitor.access, to, reason)


@router.post("/requests/rewind", status_code=204)
async def ask_to_rewind(hall: TheHall, visitor: TheVisitor, to: Number, reason: Text = "") -> None:
    await consent.ask_to_rewind(hall, visitor.access, to, reason)


@router.post("/requests/powers", status_code=204)
async def ask_for_powers(hall: TheHall, visitor: TheVisitor, reason: Text = "") -> None:
    await consent.ask_for_powers(hall, visitor.access, reason)


@router.post("/requests/{request_id}/answer", status_code=204)
async def answer_request(hall: TheHall, visitor: TheVisitor, request_id: str, agree: Annotated[bool, Form()]) -> None:
    await consent.answer(hall, visitor.access, request_id, agree=agree)


@router.post("/powers/end", status_code=204)
async def end_powers(hall: TheHall, visitor: TheVisitor) -> None:
    await consent.end_powers(hall, visitor.access)
