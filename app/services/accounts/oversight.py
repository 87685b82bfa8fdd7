"""What a club's referees and admins, or an open server's host, may do at any table. `by` is None for the host."""

from sqlalchemy.orm import Session

from app.db.models import VisitRow
from app.db.models.members import OverseenRow
from app.kernel import _
from app.services import seats
from app.services.access import Access
from app.services.accounts.audit import audit
from app.services.accounts.members import Member
from app.services.errors import NotAllowed
from app.services.events import Person
from app.services.hall import Hall
from app.services.table import REFEREE, Table


def is_impartial(table: Table, by: Member | None) -> bool:
    """Nobody oversees their own duel."""
    return by is None or table.definition.co_operative or all(seat.member != by.id for seat in table.seats)


async def referee_link(hall: Hall, by: Member | None, table_id: str) -> Access:
    """The table's own referee's link, with no more powers than it has for the table's maker."""
    table = await hall.table(table_id)
    _require_impartial(table, by)
    await audit(hall, by, _("Table {code} was opened as its referee.", code=table.code))
    if by:
        await hall.database.write(_note_overseer, table, by.id)
    return Access.to(table, REFEREE)


def _note_overseer(session: Session, table: Table, member_id: str) -> None:
    """Unless they have the link in their own right, as the table's maker or from its maker."""
    made_it = any(seat.host and seat.member == member_id for seat in table.seats)
    if not made_it and not session.get(VisitRow, {"keeper": member_id, "token": table.links[REFEREE]}):
        session.merge(OverseenRow(member=member_id, table_id=table.id))


async def answer_knock(hall: Hall, by: Member | None, table_id: str, knock_id: str, *, let_in: bool) -> None:
    """For a player who has lost their link and has nobody at the table to vouch for them, as in a duel."""

    def edit(table: Table) -> Table:
        _require_impartial(table, by)
        return seats.answered(table, seats.open_knock(table, knock_id), Person(), let_in=let_in)

    table = await hall.change(table_id, edit)
    if let_in:
        await audit(hall, by, _("Someone was let back into a seat at table {code}.", code=table.code))


def _require_impartial(table: Table, by: Member | None) -> None:
    if not is_impartial(table, by):
        raise NotAllowed(_("You play in this duel, so another referee must do that."))
