"""The club's members: their roles, their reset links, and removing them."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.kernel import Refusal, _
from app.services import Conflict
from app.services.accounts import invitations, leaving, members, roles
from app.services.accounts.members import Role
from app.web.access import TheHall
from app.web.addresses import club_link_path, hall_of, redirect
from app.web.admin.shell import Section, show_section
from app.web.front.links import Link, link_to
from app.web.permissions import MEMBER, TheMember

SECTION = Section("/members", _("Members"), "two-shadows", order=10, club_only=True)

router = APIRouter(dependencies=[MEMBER])

RoleField = Annotated[Role, Form()]


@router.get("")
async def list_members(request: Request) -> Response:
    return await _show_members(request)


@router.post("/table-makers")
async def choose_table_makers(request: Request, hall: TheHall, admin: TheMember, least: RoleField) -> Response:
    await roles.choose_table_makers(hall, admin, least)
    return redirect(request, SECTION.address)


@router.get("/{member_id}")
async def manage_member(request: Request, member_id: str) -> Response:
    return await _show_member(request, member_id)


@router.post("/{member_id}/role")
async def assign_role(request: Request, hall: TheHall, admin: TheMember, member_id: str, role: RoleField) -> Response:
    try:
        await roles.assign(hall, admin, member_id, role)
    except Conflict as refusal:
        return await _show_member(request, member_id, refusal)
    return redirect(request, "/" if member_id == admin.id and role is not Role.ADMIN else SECTION.address)


@router.post("/{member_id}/reset")
async def make_reset_link(request: Request, hall: TheHall, admin: TheMember, member_id: str) -> Response:
    token = await invitations.reset_token(hall, admin, member_id)
    return await _show_member(request, member_id, reset_link=link_to(request, club_link_path(token)))


@router.post("/{member_id}/remove")
async def remove_member(request: Request, hall: TheHall, admin: TheMember, member_id: str) -> Response:
    try:
        await leaving.delete_account(hall, admin, await members.find(hall, member_id))
    except Conflict as refusal:
        return await _show_member(request, member_id, refusal)
    return redirect(request, "/" if member_id == admin.id else SECTION.address)


async def _show_members(request: Request) -> Response:
    hall = hall_of(request)
    context = {"members": await members.everyone(hall), "table_makers": await roles.table_makers(hall)}
    return await show_section(request, SECTION, "admin/members.html", **context)


async def _show_member(
    request: Request, member_id: str, refusal: Refusal | None = None, reset_link: Link | None = None
) -> Response:
    member = await members.find(hall_of(request), member_id)
    context = {"member": member, "roles": list(Role), "reset_link": reset_link, "reset_lasts": invitations.RESET_LASTS}
    return await show_section(request, SECTION, "admin/member.html", refusal, **context)
