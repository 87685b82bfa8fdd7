"""A member's own account: their details, password and API token, and taking or deleting their data."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.kernel import Refusal, _
from app.services.accounts import belongings, leaving, profiles, sessions
from app.services.accounts.members import Member
from app.web.access import TheHall
from app.web.account.pages import show
from app.web.addresses import hall_of, redirect
from app.web.clients import client_of
from app.web.downloads import download
from app.web.front.pages import TextField
from app.web.identity import SESSION_COOKIE, drop_cookie, session_of
from app.web.permissions import TheMember

router = APIRouter(prefix="/account")

DONE = {
    "details": _("Your details are saved."),
    "password": _("Your password is changed, and your other devices are signed out."),
}


@router.get("")
async def account(request: Request, member: TheMember, done: str = "") -> Response:
    return await _show_account(request, member, done=DONE.get(done))


@router.post("/details")
async def save_details(
    request: Request, hall: TheHall, member: TheMember, name: TextField = "", email: TextField = ""
) -> Response:
    try:
        await profiles.update(hall, member, name, email)
    except Refusal as refusal:
        return await _show_account(request, member, refusal, name=name, email=email)
    return redirect(request, "/account?done=details")


@router.post("/password")
async def change_password(
    request: Request, hall: TheHall, member: TheMember, current: TextField = "", password: TextField = ""
) -> Response:
    try:
        await profiles.confirm_password(hall, member, current, client_of(request))
        await profiles.change_password(hall, member, password, keep_session=session_of(request))
    except Refusal as refusal:
        return await _show_account(request, member, refusal)
    return redirect(request, "/account?done=password")


@router.post("/api-token")
async def new_api_token(request: Request, hall: TheHall, member: TheMember) -> Response:
    return await _show_account(request, member, api_token=await sessions.new_api_token(hall, member))


@router.post("/api-token/revoke")
async def revoke_api_token(request: Request, hall: TheHall, member: TheMember) -> Response:
    await sessions.revoke_api_token(hall, member)
    return redirect(request, "/account")


@router.get("/export")
async def export(hall: TheHall, member: TheMember) -> Response:
    return download(await belongings.export(hall, member), f"doomtrack-member-{member.id}.json")


@router.get("/delete")
async def confirm_deletion(request: Request, member: TheMember) -> Response:
    return show(request, "delete.html", member=member)


@router.post("/delete")
async def delete_account(request: Request, hall: TheHall, member: TheMember, current: TextField = "") -> Response:
    try:
        await profiles.confirm_password(hall, member, current, client_of(request))
        await leaving.delete_account(hall, member, member)
    except Refusal as refusal:
        return show(request, "delete.html", refusal, member=member)
    response = redirect(request, "/")
    drop_cookie(request, response, SESSION_COOKIE, "/")
    return response


async def _show_account(request: Request, member: Member, refusal: Refusal | None = None, **changes: Any) -> Response:
    usual = {"name": member.name, "email": member.email or "", "done": None, "api_token": None}
    has_api_token = await sessions.has_api_token(hall_of(request), member)
    return show(request, "account.html", refusal, member=member, has_api_token=has_api_token, **usual | changes)
