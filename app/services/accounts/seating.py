"""A member's seats, which follow them from one device to the next."""

from dataclasses import replace

from sqlalchemy import select

from app.db import lookups
from app.db.models import LinkRow, VisitRow
from app.services.access import Access
from app.services.accounts.members import Member
from app.services.hall import Hall
from app.services.table import REFEREE, Table


async def claim(hall: Hall, member: Member, access: Access) -> None:
    """The seats that these links open become the member's, unless they are another member's already."""

    def edit(table: Table) -> Table:
        for number in access.seats(table):
            if table.seats[number].member is None:
                table = table.with_seat(replace(table.seats[number], member=member.id))
        return table

    await hall.change(access.table_id, edit)


async def links_of(hall: Hall, member: Member, table: Table) -> Access:
    """Those that the member has opened on any device, and those of their seats."""
    query = select(LinkRow.token).join(VisitRow).where(VisitRow.keeper == member.id, LinkRow.table_id == table.id)
    opened = await hall.database.read(lambda session: session.scalars(query).all())
    seats = [seat for seat in table.seats if seat.taken and seat.member == member.id]
    roles = [*(seat.role for seat in seats), *(REFEREE for seat in seats if seat.host)]
    # A rematch, or a renewal, gives a seat a link that its member has yet to open.
    unopened = [token for token in Access.to(table, *roles).tokens if token not in opened]
    if unopened:
        await hall.database.write(lookups.record_visit, member.id, table.id, unopened)
    return Access(table.id, (*opened, *unopened))
