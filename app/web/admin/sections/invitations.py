"""Inviting people to the club."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.kernel import Refusal, _
from app.services import BadInput
from app.services.accounts import invitations
from app.services.accounts.members import Role
from app.services.limits import LONGEST_NAME
from app.services.table import now
from app.web.access import TheHall
from app.web.addresses import club_link_path, hall_of, redirect
from app.web.admin.shell import Section, show_section
from app.web.front.links import Link, link_to
from app.web.front.pages import NumberField, TextField
from app.web.permissions import MEMBER, TheMember

SECTION = Section("/invitations", _("Invitations"), "wax-seal", order=20, club_only=True)

router = APIRouter(dependencies=[MEMBER])


@router.get("")
async def list_invitations(request: Request) -> Response:
    return await _show(request)


@router.post("")
async def invite(
    request: Request,
    hall: TheHall,
    admin: TheMember,
    role: Annotated[Role, Form()] = Role.MEMBER,
    uses: NumberField = 1,
    note: TextField = "",
) -> Response:
    try:
        await invitations.invite(hall, admin, role, uses, note)
    except BadInput as refusal:
        return await _show(request, refusal, role, uses, note)
    return redirect(request, SECTION.address)


@router.post("/{invitation_id}/withdraw")
async def withdraw(request: Request, hall: TheHall, admin: TheMember, invitation_id: str) -> Response:
    await invitations.withdraw(hall, admin, invitation_id)
    return redirect(request, SECTION.address)


async def _show(
    request: Request, refusal: Refusal | None = None, role: Role = Role.MEMBER, uses: int = 1, note: str = ""
) -> Response:
    unused = await invitations.unused(hall_of(request))
    return await show_section(
        request,
        SECTION,
        "admin/invitations.html",
        refusal,
        unused=[(each, _link(request, each.token), each.expires_at - now()) for each in unused],
        roles=list(Role),
        chosen=role,
        uses=uses,
        note=note,
        most_uses=invitations.MOST_USES,
        longest_note=LONGEST_NAME,
    )


def _link(request: Request, token: str) -> Link:
    return link_to(request, club_link_path(token))
