"""The backups, to look over and to download. Restoring one takes the command line, since the server must be stopped."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from app.kernel import Refusal, _
from app.services import Hall
from app.services.accounts.audit import audit
from app.services.accounts.members import Member
from app.services.backups import overview, schedule
from app.services.table import now
from app.web.access import TheHall
from app.web.addresses import hall_of, redirect
from app.web.admin.commands import command_line
from app.web.admin.shell import Section, show_section
from app.web.permissions import TheAdmin

SECTION = Section("/backups", _("Backups"), "save", order=70, warnings=overview.warnings)

router = APIRouter()


async def _until_sent() -> AsyncIterator[AsyncExitStack]:
    async with AsyncExitStack() as stack:
        yield stack


@router.get("")
async def list_backups(request: Request) -> Response:
    return await _show(request)


@router.post("/download")
async def download_fresh(
    request: Request, hall: TheHall, admin: TheAdmin, until_sent: Annotated[AsyncExitStack, Depends(_until_sent)]
) -> Response:
    try:
        file = await until_sent.enter_async_context(overview.fresh(hall))
    except Refusal as refusal:
        return await _show(request, refusal)
    return await _handed_over(hall, admin, file)


@router.post("/retry")
async def retry(request: Request, hall: TheHall) -> Response:
    if await overview.warnings(hall):
        await schedule.tend(hall, retry_after=timedelta(0))
    return redirect(request, SECTION.address)


@router.get("/files/{name}")
async def download_kept(hall: TheHall, admin: TheAdmin, name: str) -> Response:
    return await _handed_over(hall, admin, await overview.find(hall, name))


async def _handed_over(hall: Hall, admin: Member | None, file: Path) -> Response:
    await audit(hall, admin, _("The backup {name} was downloaded.", name=file.name))
    return FileResponse(file, filename=file.name, media_type="application/zip", headers={"Cache-Control": "no-store"})


async def _show(request: Request, refusal: Refusal | None = None) -> Response:
    hall = hall_of(request)
    context = {"backups": await overview.kept(hall), "settings": hall.settings, "now": now()}
    restore = command_line(hall.settings, "restore", "FILE", "--replace")
    return await show_section(request, SECTION, "admin/backups.html", refusal, restore=restore, **context)
