"""Whole lists of tables, a browser's and the host's, and tidying them."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from app.services import listings, tables
from app.services.accounts import oversight
from app.web.access import TABLE_LINK, TheHall, enter
from app.web.addresses import redirect
from app.web.front.pages import TheAccess, show
from app.web.front.table_rows import rows_of
from app.web.identity import keeper_of
from app.web.permissions import ANYONE, CLUB_REFEREE, TheClubReferee

router = APIRouter()

PageNumber = Annotated[int, Query(ge=1)]


@router.get("/tables", dependencies=[ANYONE])
async def your_tables(request: Request, hall: TheHall, page: PageNumber = 1) -> Response:
    found = await listings.your_tables(hall, keeper_of(request), page=page - 1)
    return _show_list(request, hall, "tables", found, page)


@router.get("/archive", dependencies=[ANYONE])
async def your_archive(request: Request, hall: TheHall, page: PageNumber = 1) -> Response:
    found = await listings.your_tables(hall, keeper_of(request), archived=True, page=page - 1)
    return _show_list(request, hall, "archive", found, page)


@router.get("/host", dependencies=[CLUB_REFEREE])
async def every_table(request: Request, hall: TheHall, page: PageNumber = 1) -> Response:
    found = await listings.all_tables(hall, page=page - 1)
    return _show_list(request, hall, "host", found, page)


@router.post("/host/{table_id}/referee")
async def open_as_referee(request: Request, hall: TheHall, by: TheClubReferee, table_id: str) -> Response:
    return await enter(request, await oversight.referee_link(hall, by, table_id))


@router.post("/host/{table_id}/knocks/{knock_id}")
async def answer_knock(
    request: Request, hall: TheHall, by: TheClubReferee, table_id: str, knock_id: str, let_in: Annotated[bool, Form()]
) -> Response:
    await oversight.answer_knock(hall, by, table_id, knock_id, let_in=let_in)
    return redirect(request, "/host")


@router.post("/archive/{table_id}", dependencies=[ANYONE])
async def archive(request: Request, hall: TheHall, table_id: str, archived: Annotated[bool, Form()]) -> Response:
    await listings.archive(hall, keeper_of(request), table_id, archived=archived)
    return redirect(request, "/")


@router.post("/t/{table_id}/abandon", dependencies=[TABLE_LINK])
async def abandon(request: Request, hall: TheHall, access: TheAccess) -> Response:
    await tables.abandon(hall, access)
    return redirect(request, "/")


def _show_list(request: Request, hall: TheHall, shelf: str, found: listings.Page, page: int) -> Response:
    games = hall.games.values()
    return show(request, "table-list.html", games=games, shelf=shelf, rows=rows_of(found), more=found.more, page=page)
