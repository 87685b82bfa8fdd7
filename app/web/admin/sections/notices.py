"""Where the server may send turn notices."""

from fastapi import APIRouter, Request, Response

from app.kernel import Refusal, Words, _
from app.services.limits import LONGEST_NAME
from app.services.notices import contacts, endpoints
from app.services.notices.contacts import Contact
from app.services.notices.post import LONGEST_URL
from app.web.access import TheHall
from app.web.addresses import hall_of, redirect
from app.web.admin.shell import Section, show_section
from app.web.club.pages import say_in
from app.web.front.links import link_to
from app.web.front.pages import NumberField, TextField
from app.web.permissions import MEMBER, TheMember
from app.web.rendering import language_of

SECTION = Section("/notices", _("Turn notices"), "ringing-bell", order=45, club_only=True, warnings=endpoints.warnings)

router = APIRouter(dependencies=[MEMBER])


@router.get("")
async def list_endpoints(request: Request) -> Response:
    return await _show(request)


@router.post("")
async def add(
    request: Request,
    hall: TheHall,
    admin: TheMember,
    label: TextField = "",
    url: TextField = "",
    delay: NumberField = endpoints.USUAL_DELAY,
) -> Response:
    try:
        await endpoints.add(hall, admin, label, url, delay, link_to(request, "").address)
    except Refusal as refusal:
        return await _show(request, refusal, typed=(label, url, delay))
    return redirect(request, SECTION.address)


@router.post("/{endpoint_id}")
async def change(
    request: Request, hall: TheHall, admin: TheMember, endpoint_id: str, delay: NumberField, url: TextField = ""
) -> Response:
    try:
        await endpoints.change(hall, admin, endpoint_id, url, delay, link_to(request, "").address)
    except Refusal as refusal:
        return await _show(request, refusal)
    return redirect(request, SECTION.address)


@router.post("/{endpoint_id}/test")
async def try_out(
    request: Request, hall: TheHall, admin: TheMember, endpoint_id: str, email: TextField = ""
) -> Response:
    try:
        await contacts.try_out(hall, admin, Contact(endpoint_id, email), say_in, language_of(request).tag)
    except Refusal as refusal:
        return await _show(request, refusal)
    return await _show(request, done=_("The test was accepted. Check that it arrives."))


@router.post("/{endpoint_id}/remove")
async def remove(request: Request, hall: TheHall, admin: TheMember, endpoint_id: str) -> Response:
    await endpoints.remove(hall, admin, endpoint_id)
    return redirect(request, SECTION.address)


async def _show(
    request: Request,
    refusal: Refusal | None = None,
    done: Words | None = None,
    typed: tuple[str, str, int] = ("", "", endpoints.USUAL_DELAY),
) -> Response:
    return await show_section(
        request,
        SECTION,
        "admin/notices.html",
        refusal,
        places=await endpoints.every_endpoint(hall_of(request)),
        delays=endpoints.DELAYS,
        done=done,
        typed=typed,
        longest_label=LONGEST_NAME,
        longest_url=LONGEST_URL,
    )
