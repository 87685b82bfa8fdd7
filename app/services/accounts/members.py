"""Who belongs to the club."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.models.members import MemberRow
from app.kernel import Words, _
from app.services.errors import NotFound
from app.services.hall import Hall
from app.services.tokens import well_formed


class Role(StrEnum):
    """Each may do all that the ones before it may."""

    MEMBER = "member"
    REFEREE = "referee"
    ADMIN = "admin"

    @property
    def label(self) -> Words:
        return {Role.MEMBER: _("Member"), Role.REFEREE: _("Club referee"), Role.ADMIN: _("Admin")}[self]

    def includes(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)


@dataclass(frozen=True, slots=True)
class Member:
    id: str  # no secret, unlike a browser's
    name: str
    role: Role
    email: str | None
    joined_at: datetime

    @classmethod
    def of(cls, row: MemberRow) -> "Member":
        return cls(row.id, row.name, Role(row.role), row.email, row.joined_at)

    @property
    def is_admin(self) -> bool:
        return self.role is Role.ADMIN


def name_key(name: str) -> str:
    """The same for names that differ only in capitals, spacing or what cannot be seen."""
    visible = "".join(letter for letter in " ".join(name.split()) if letter.isprintable())
    return unicodedata.normalize("NFKC", visible).casefold()


async def everyone(hall: Hall) -> list[Member]:
    """By name."""

    def read(session: Session) -> list[Member]:
        return [Member.of(row) for row in session.scalars(select(MemberRow).order_by(MemberRow.name_key))]

    return await hall.database.read(read)


async def find(hall: Hall, member_id: str) -> Member:
    return Member.of(await hall.database.read(row_of, member_id))


def row_of(session: Session, member_id: str) -> MemberRow:
    row = session.get(MemberRow, member_id) if well_formed(member_id) else None
    if row is None:
        raise NotFound(_("The club has no such member."))
    return row


def any_member(session: Session) -> bool:
    return session.scalar(select(MemberRow.id).limit(1)) is not None


async def is_founded(hall: Hall) -> bool:
    return await hall.database.read(any_member)


async def keep_club_closed(hall: Hall) -> None:
    """A database that has members is a club's, even if whoever starts the server forgets to say so."""
    if await is_founded(hall):
        hall.settings.club = True
