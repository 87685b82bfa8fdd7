"""The club's first page, and the whole of its lists of tables."""

from fastapi import APIRouter, Request, Response

from app.services.club import plans, results, waiting
from app.services.club.paging import Span
from app.web.access import TheHall
from app.web.club.pages import TheSpan, show
from app.web.front.table_rows import Row
from app.web.permissions import TheMember

GLIMPSE = Span(size=4)

router = APIRouter()


async def overview(request: Request, hall: TheHall, member: TheMember) -> Response:
    yours = await waiting.waiting_for(hall, member, Span())
    return show(
        request,
        "overview.html",
        yours=yours,
        rows=[Row(listing) for listing in yours.entries],
        open_tables=await waiting.open_tables(hall, GLIMPSE),
        plans=await plans.upcoming(hall, GLIMPSE),
        finished=await results.finished_games(hall, member, GLIMPSE),
    )


@router.get("/waiting")
async def waiting_for_you(request: Request, hall: TheHall, member: TheMember, span: TheSpan) -> Response:
    yours = await waiting.waiting_for(hall, member, span)
    return show(request, "waiting.html", yours=yours, rows=[Row(listing) for listing in yours.entries])


@router.get("/tables")
async def open_tables(request: Request, hall: TheHall, span: TheSpan) -> Response:
    return show(request, "open-tables.html", open_tables=await waiting.open_tables(hall, span))
