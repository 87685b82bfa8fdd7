"""What members do with their own accounts: sign in, and change their name, email address and password."""

import re

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.models.members import InvitationRow, MemberRow
from app.kernel import _
from app.services.accounts import audit, passwords, relinking, sessions
from app.services.accounts.members import Member, Role, name_key, row_of
from app.services.errors import BadInput, Conflict, NotAllowed
from app.services.hall import Hall
from app.services.limits import checked_name

LONGEST_EMAIL = 254
EMAIL = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)+")


async def sign_in(hall: Hall, name: str, password: str, address: str) -> tuple[Member, str]:
    """The member, and their new session's secret."""
    wrong = NotAllowed(_("That name and password do not match any member's."))
    proved = await passwords.owner(hall, name, password, address)
    if proved is None:
        raise wrong

    def write(session: Session) -> str:
        if row_of(session, proved.id).password_hash != proved.password_hash:
            raise wrong  # it was changed during the hashing
        return sessions.start(session, proved.id)

    return Member.of(proved), await hall.database.write(write)


async def confirm_password(hall: Hall, member: Member, password: str, address: str) -> None:
    if await passwords.owner(hall, member.name, password, address) is None:
        raise NotAllowed(_("That is not your current password."))


async def change_password(hall: Hall, member: Member, new: str, *, keep_session: str) -> None:
    """Every other device is signed out."""
    password_hash = await passwords.hashed(new)
    relinking.announce(hall, await hall.database.write(set_password, member.id, password_hash, keep_session))


def set_password(session: Session, member_id: str, password_hash: str, keep_session: str = "") -> list[str]:
    """It voids what a thief of the old one could have kept. Gives the tables for `relinking.announce`."""
    row = row_of(session, member_id)
    row.password_hash = password_hash
    sessions.end_all(session, row.id, but=keep_session)
    gives_powers = (InvitationRow.made_by == row.id) & InvitationRow.role.is_distinct_from(Role.MEMBER)
    session.execute(delete(InvitationRow).where((InvitationRow.member == row.id) | gives_powers))
    passwords.forgive(session, row.name_key)
    return relinking.renew_links(session, row.id)


async def update(hall: Hall, member: Member, name: str, email: str) -> None:
    name, address = checked_name(name), checked_email(email)

    def write(session: Session) -> None:
        row = row_of(session, member.id)
        require_free(session, name, but_for=row.id)
        if name != row.name:
            audit.record(session, member, _("{old} is now called {new}.", old=row.name, new=name))
        row.name, row.name_key, row.email = name, name_key(name), address

    await hall.database.write(write)


def require_free(session: Session, name: str, but_for: str | None = None) -> None:
    if session.scalar(select(MemberRow.id).where(MemberRow.name_key == name_key(name))) not in (None, but_for):
        raise Conflict(_("Another member is called {name}. Add an initial or a nickname.", name=name))


def checked_email(email: str) -> str | None:
    """One address, or none."""
    email = email.strip()
    if email and (len(email) > LONGEST_EMAIL or not EMAIL.fullmatch(email)):
        raise BadInput(_("That is not an email address. Enter one such as name@example.org, or leave it empty."))
    return email or None
