"""Giving members their roles, and choosing which roles may create tables."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.models.members import InvitationRow, MemberRow, PolicyRow
from app.kernel import _
from app.services.accounts import audit, relinking
from app.services.accounts.members import Member, Role, row_of
from app.services.errors import Conflict, NotAllowed
from app.services.hall import Hall

TABLE_MAKERS = "table-makers"

TABLE_MAKERS_CHOSEN = {
    Role.MEMBER: _("Every member may now create tables."),
    Role.REFEREE: _("Only club referees and admins may now create tables."),
    Role.ADMIN: _("Only admins may now create tables."),
}


async def assign(hall: Hall, by: Member, member_id: str, role: Role) -> None:
    def write(session: Session) -> list[str]:
        row = row_of(session, member_id)
        if row.role == role:
            return []
        require_another_admin(session, row.id)
        # Or a former admin could come back by a link of their own.
        session.execute(delete(InvitationRow).where(InvitationRow.made_by == row.id))
        row.role = role
        audit.record(session, by, _("{name} was given the role “{role}”.", name=row.name, role=role.label))
        return [] if role.includes(Role.REFEREE) else relinking.end_oversight(session, row.id)

    relinking.announce(hall, await hall.database.write(write))


def require_another_admin(session: Session, member_id: str) -> None:
    if session.scalars(select(MemberRow.id).where(MemberRow.role == Role.ADMIN)).all() == [member_id]:
        raise Conflict(_("The club needs an admin. Make another member an admin first."))


async def table_makers(hall: Hall) -> Role:
    """The least role that may create tables."""
    row = await hall.database.read(lambda session: session.get(PolicyRow, TABLE_MAKERS))
    return Role(row.choice) if row else Role.MEMBER


async def choose_table_makers(hall: Hall, by: Member, least: Role) -> None:
    def write(session: Session) -> None:
        session.merge(PolicyRow(name=TABLE_MAKERS, choice=least))
        audit.record(session, by, TABLE_MAKERS_CHOSEN[least])

    if least is not await table_makers(hall):
        await hall.database.write(write)


async def may_create_tables(hall: Hall, member: Member | None) -> bool:
    if not hall.settings.club:
        return True
    return member is not None and member.role.includes(await table_makers(hall))


async def require_table_maker(hall: Hall, member: Member | None) -> None:
    if not await may_create_tables(hall, member):
        raise NotAllowed(_("In this club, your role does not let you create tables. You can join other people's."))
