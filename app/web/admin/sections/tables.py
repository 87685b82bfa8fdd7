"""Every table on the server."""

from fastapi import APIRouter, Request, Response

from app.kernel import _
from app.services import listings
from app.web.access import TheHall
from app.web.admin.shell import Section, show_section
from app.web.front.table_lists import PageNumber
from app.web.front.table_rows import rows_of

SECTION = Section("/tables", _("Tables"), "rolling-dices", order=30)

router = APIRouter()


@router.get("")
async def every_table(request: Request, hall: TheHall, page: PageNumber = 1) -> Response:
    found = await listings.all_tables(hall, page=page - 1)
    context = {"games": hall.games.values(), "rows": rows_of(found), "more": found.more, "page": page}
    return await show_section(request, SECTION, "admin/tables.html", shelf="host", **context)
