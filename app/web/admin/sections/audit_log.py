"""What the admins, and the server, have done."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.kernel import _
from app.services.accounts import audit
from app.web.access import TheHall
from app.web.admin.shell import Section, show_section

SECTION = Section("/audit", _("Audit log"), "scroll-unfurled", order=90)

router = APIRouter()


@router.get("")
async def audit_log(request: Request, hall: TheHall, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    deeds, more = await audit.latest(hall, page - 1)
    return await show_section(request, SECTION, "admin/audit.html", deeds=deeds, more=more, page=page)
