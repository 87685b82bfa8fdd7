"""Signing in and out, and the links that make an account or reset a password."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from app.kernel import Refusal
from app.services.accounts import belongings, invitations, members, profiles, sessions
from app.services.accounts.invitations import Invitation
from app.services.accounts.members import Member
from app.web.access import TheHall
from app.web.account.pages import show
from app.web.addresses import hall_of, redirect
from app.web.clients import client_of
from app.web.front.memory import guests_name
from app.web.front.pages import TextField
from app.web.identity import BROWSER_COOKIE, SESSION_COOKIE, browser_of, drop_cookie, session_of, set_cookie
from app.web.permissions import CLUB_VISITOR

router = APIRouter(dependencies=[CLUB_VISITOR])

INVITATION_COOKIE = "doomtrack-invitation"
OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")  # "//example.org" would lead to another site

Destination = Annotated[str, Query(alias="next")]
Tick = Annotated[bool, Form()]


@router.get("/sign-in")
async def sign_in_form(request: Request, hall: TheHall, destination: Destination = "/") -> Response:
    if session_of(request):
        return redirect(request, _own_path(destination))
    if not await members.is_founded(hall):
        return show(request, "unfounded.html")
    return _show_sign_in(request, "", bring=True)


@router.post("/sign-in")
async def sign_in(
    request: Request,
    hall: TheHall,
    destination: Destination = "/",
    name: TextField = "",
    password: TextField = "",
    bring: Tick = False,
) -> Response:
    try:
        member, secret = await profiles.sign_in(hall, name, password, client_of(request))
    except Refusal as refusal:
        return _show_sign_in(request, name, refusal, bring=bring)
    return await _admit(request, member, secret, _own_path(destination), bring=bring)


@router.post("/sign-out")
async def sign_out(request: Request, hall: TheHall) -> Response:
    await sessions.end(hall, session_of(request))
    response = redirect(request, "/")
    drop_cookie(request, response, SESSION_COOKIE, "/")
    return response


@router.get("/k/club/{token}")
async def open_invitation(request: Request, hall: TheHall, token: str) -> Response:
    """As with a table's links, the token leaves the address bar at once."""
    invitation = await invitations.find(hall, token)
    response = redirect(request, "/welcome")
    set_cookie(request, response, INVITATION_COOKIE, invitation.token, "/welcome")
    return response


@router.get("/welcome")
async def welcome_form(request: Request, hall: TheHall) -> Response:
    invitation = await invitations.find(hall, request.cookies.get(INVITATION_COOKIE, ""))
    return _show_welcome(request, invitation, guests_name(request) or "", "", bring=True)


@router.post("/welcome")
async def accept_invitation(
    request: Request,
    hall: TheHall,
    token: TextField = "",
    name: TextField = "",
    email: TextField = "",
    password: TextField = "",
    bring: Tick = False,
) -> Response:
    try:
        member, secret = await invitations.accept(hall, token, password, name, email)
    except Refusal as refusal:
        return _show_welcome(request, await invitations.find(hall, token), name, email, refusal, bring=bring)
    response = await _admit(request, member, secret, "/admin" if member.is_admin else "/", bring=bring)
    drop_cookie(request, response, INVITATION_COOKIE, "/welcome")
    return response


async def _admit(request: Request, member: Member, secret: str, path: str, *, bring: bool) -> Response:
    """With `bring`, what this browser had as a guest's is now the member's. On a shared computer it may not be."""
    hall, response = hall_of(request), redirect(request, path)
    if earlier := session_of(request):
        await sessions.end(hall, earlier)
    if bring and (browser := browser_of(request)):
        await belongings.hand_over(hall, browser, member)
        drop_cookie(request, response, BROWSER_COOKIE, "/")
    set_cookie(request, response, SESSION_COOKIE, secret, "/")
    return response


def _own_path(destination: str) -> str:
    return destination if OWN_PATH.fullmatch(destination) else "/"


def _show_sign_in(request: Request, name: str, refusal: Refusal | None = None, *, bring: bool) -> Response:
    return show(request, "sign-in.html", refusal, name=name, was_guest=bool(browser_of(request)), bring=bring)


def _show_welcome(
    request: Request, invitation: Invitation, name: str, email: str, refusal: Refusal | None = None, *, bring: bool
) -> Response:
    guest = {"was_guest": bool(browser_of(request)), "bring": bring}
    return show(request, "welcome.html", refusal, invitation=invitation, name=name, email=email, **guest)
