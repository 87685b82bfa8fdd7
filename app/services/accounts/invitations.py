"""The links that let people in: an invitation makes an account, and a reset link sets a member's password."""

from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.models.members import InvitationRow, MemberRow
from app.kernel import _, ngettext
from app.services.accounts import audit, passwords, profiles, relinking, sessions
from app.services.accounts.members import Member, Role, name_key, row_of
from app.services.errors import BadInput, NotFound
from app.services.hall import Hall
from app.services.limits import checked_name
from app.services.table import now
from app.services.tokens import new_id, new_token, well_formed

INVITATION_LASTS = timedelta(days=14)
RESET_LASTS = timedelta(days=2)
MOST_USES = 500


@dataclass(frozen=True, slots=True)
class Invitation:
    id: str
    token: str = field(repr=False)
    role: Role
    note: str
    uses_left: int
    expires_at: datetime
    resets: Member | None = None  # whose password it sets, in place of making an account
    founds_club: bool = False


async def first_admin_token(hall: Hall) -> str | None:
    """None once the club has an admin. Until then, every node and every restart gives the same one."""

    def write(session: Session) -> str | None:
        if session.scalar(select(MemberRow.id).where(MemberRow.role == Role.ADMIN).limit(1)):
            return None
        row = session.scalar(
            select(InvitationRow).where(InvitationRow.made_by.is_(None), InvitationRow.role.is_not(None))
        )
        if row is None:
            return _add(session, None, INVITATION_LASTS, role=Role.ADMIN)
        row.expires_at = now() + INVITATION_LASTS
        return row.token

    return await hall.database.write(write)


async def invite(hall: Hall, by: Member, role: Role, uses: int = 1, note: str = "") -> str:
    """The link's token. `note` reminds the admins who it is for."""
    note = checked_name(note) if note.strip() else ""
    if not 1 <= uses <= MOST_USES:
        raise BadInput(_("An invitation can be for 1 to {most} people.", most=MOST_USES))
    if role is not Role.MEMBER and uses > 1:
        raise BadInput(_("An invitation for a club referee or an admin is for one person."))

    def write(session: Session) -> str:
        deed = ngettext(
            "An invitation was made for {n} person, with the role “{role}”.",
            "An invitation was made for {n} people, with the role “{role}”.",
            uses,
            role=role.label,
        )
        audit.record(session, by, deed)
        return _add(session, by, INVITATION_LASTS, role=role, uses=uses, note=note)

    return await hall.database.write(write)


async def reset_token(hall: Hall, by: Member | None, member_id: str) -> str:
    """It voids the member's earlier reset link. Their password works until this one is used."""

    def write(session: Session) -> str:
        row = row_of(session, member_id)
        session.execute(delete(InvitationRow).where(InvitationRow.member == row.id))
        audit.record(session, by, _("A link to reset the password of {name} was made.", name=row.name))
        return _add(session, by, RESET_LASTS, member=row.id)

    return await hall.database.write(write)


async def unused(hall: Hall) -> list[Invitation]:
    """The invitations that still work, the newest first."""
    query = select(InvitationRow).where(InvitationRow.member.is_(None), InvitationRow.expires_at > now())

    def read(session: Session) -> list[Invitation]:
        return [_of(session, row) for row in session.scalars(query.order_by(InvitationRow.expires_at.desc()))]

    return await hall.database.read(read)


async def withdraw(hall: Hall, by: Member, invitation_id: str) -> None:
    def write(session: Session) -> None:
        if well_formed(invitation_id) and (row := session.get(InvitationRow, invitation_id)):
            session.delete(row)
            audit.record(session, by, _("An invitation was withdrawn."))

    await hall.database.write(write)


async def find(hall: Hall, token: str) -> Invitation:
    """Looking at a link does not use it up, so a chat's preview of it does no harm."""
    return await hall.database.read(lambda session: _of(session, _usable(session, token)))


async def accept(hall: Hall, token: str, password: str, name: str = "", email: str = "") -> tuple[Member, str]:
    """Join, or set the new password. Gives the member, and their new session's secret."""
    invitation = await find(hall, token)
    name, address = ("", None) if invitation.resets else (checked_name(name), profiles.checked_email(email))
    password_hash = await passwords.hashed(password)

    def write(session: Session) -> tuple[Member, str, list[str]]:
        row, relinked = _usable(session, token), []
        if row.member:
            member = Member.of(row_of(session, row.member))
            relinked = profiles.set_password(session, member.id, password_hash)
            audit.record(session, member, _("The password of {name} was reset by a link.", name=member.name))
        else:
            member = _enrol(session, name, address, invitation.role, password_hash)
            row.uses_left -= 1
            if not row.uses_left:
                session.delete(row)
        return member, sessions.start(session, member.id), relinked

    member, secret, relinked = await hall.database.write(write)
    relinking.announce(hall, relinked)
    return member, secret


def _enrol(session: Session, name: str, email: str | None, role: Role, password_hash: str) -> Member:
    profiles.require_free(session, name)
    member = Member(new_id(), name, role, email, now())
    session.add(MemberRow(**asdict(member), name_key=name_key(name), password_hash=password_hash))
    audit.record(session, member, _("{name} joined the club, with the role “{role}”.", name=name, role=role.label))
    return member


def _add(
    session: Session,
    by: Member | None,
    lasts: timedelta,
    *,
    role: Role | None = None,
    member: str | None = None,
    uses: int = 1,
    note: str = "",
) -> str:
    session.execute(delete(InvitationRow).where(InvitationRow.expires_at <= now()))
    row = InvitationRow(id=new_id(), token=new_token(), role=role, member=member, note=note, uses_left=uses)
    row.made_by, row.expires_at = by.id if by else None, now() + lasts
    session.add(row)
    return row.token


def _usable(session: Session, token: str) -> InvitationRow:
    query = select(InvitationRow).where(InvitationRow.token == token, InvitationRow.expires_at > now())
    row = session.scalar(query) if well_formed(token) else None
    if row is None:
        raise NotFound(_("This link has been used, has expired or was withdrawn. Ask an admin for a new one."))
    return row


def _of(session: Session, row: InvitationRow) -> Invitation:
    resets = Member.of(row_of(session, row.member)) if row.member else None
    role = resets.role if resets else Role(str(row.role))
    founds_club = resets is None and row.made_by is None
    return Invitation(row.id, row.token, role, row.note, row.uses_left, row.expires_at, resets, founds_club)
