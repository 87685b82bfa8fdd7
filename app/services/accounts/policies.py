"""What an admin chooses for the whole club."""

from app.db.models.members import PolicyRow
from app.services.accounts.members import Member, Role
from app.services.hall import Hall

TABLE_MAKERS = "table-makers"


async def table_makers(hall: Hall) -> Role:
    """The least role that may create tables."""
    row = await hall.database.read(lambda session: session.get(PolicyRow, TABLE_MAKERS))
    return Role(row.choice) if row else Role.MEMBER


async def may_create_tables(hall: Hall, member: Member | None) -> bool:
    if not hall.settings.club:
        return True
    return member is not None and member.role.includes(await table_makers(hall))
