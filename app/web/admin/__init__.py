"""The admin page. Each module in `sections` is one of its tabs, and exports a `SECTION` and a `router`."""

from fastapi import APIRouter, Request, Response

from app.web.addresses import redirect
from app.web.admin.shell import section_modules, sections_for
from app.web.permissions import ADMIN

router = APIRouter(prefix="/admin", dependencies=[ADMIN])


@router.get("")
async def first_section(request: Request) -> Response:
    return redirect(request, sections_for(request)[0].address)


for _module in section_modules():
    router.include_router(_module.router, prefix=_module.SECTION.path)
