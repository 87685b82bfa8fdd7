"""The server's release, database, disk and load."""

from fastapi import APIRouter, Request, Response

from app.kernel import _
from app.services import health
from app.web.access import TheHall
from app.web.admin.commands import command_line
from app.web.admin.shell import Section, show_section

SECTION = Section("/health", _("Server health"), "health-normal", order=80, warnings=health.warnings)

router = APIRouter()


@router.get("")
async def server_health(request: Request, hall: TheHall) -> Response:
    context = {"health": await health.read_health(hall), "check": command_line(hall.settings, "check")}
    return await show_section(request, SECTION, "admin/health.html", **context)
