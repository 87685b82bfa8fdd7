"""Where a member chooses how to hear that it is their move."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.kernel import Refusal, Words, _
from app.services import Hall
from app.services.notices import contacts, endpoints
from app.services.notices.contacts import Contact
from app.services.notices.sending import run_notices
from app.web.access import TheHall
from app.web.addresses import hall_of, redirect
from app.web.club.pages import say_in, show
from app.web.front.pages import TextField
from app.web.permissions import TheMember
from app.web.rendering import language_of

router = APIRouter(prefix="/notices")


async def send_notices(hall: Hall) -> None:
    """One of the server's jobs. It is here since only the web layer has the languages."""
    await run_notices(hall, say_in)


async def _typed(
    endpoint: TextField = "", email: TextField = "", delay: Annotated[int | None, Form()] = None
) -> Contact:
    return Contact(endpoint, email, delay)


TheContact = Annotated[Contact, Depends(_typed)]


@router.get("")
async def notices_form(request: Request, hall: TheHall, member: TheMember, saved: bool = False) -> Response:
    contact = await contacts.contact_of(hall, member) or Contact("")
    shown = Contact(contact.endpoint, contact.email or member.email, contact.delay)
    return await _show(request, shown, done=_("Your choice is saved.") if saved else None)


@router.post("")
async def choose(request: Request, hall: TheHall, member: TheMember, contact: TheContact) -> Response:
    try:
        if contact.endpoint:
            await contacts.choose(hall, member, contact, language_of(request).tag)
        else:
            await contacts.turn_off(hall, member)
    except Refusal as refusal:
        return await _show(request, contact, refusal)
    return redirect(request, "/club/notices?saved=true")


@router.post("/test")
async def try_out(request: Request, hall: TheHall, member: TheMember, contact: TheContact) -> Response:
    try:
        await contacts.try_out(hall, member, contact, say_in, language_of(request).tag)
    except Refusal as refusal:
        return await _show(request, contact, refusal)
    return await _show(request, contact, done=_("The test is on its way. If it arrives, save your choice."))


async def _show(
    request: Request, contact: Contact, refusal: Refusal | None = None, done: Words | None = None
) -> Response:
    places = await endpoints.every_endpoint(hall_of(request))
    return show(request, "notices.html", refusal, contact=contact, places=places, delays=endpoints.DELAYS, done=done)
