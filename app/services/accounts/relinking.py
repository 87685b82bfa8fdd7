"""New links for all of a member's seats, since whoever was signed in as them may have copied the old ones.

It works on rows and opens no save, so it shares the transaction of a new password, however many games there are.
"""

from collections.abc import Iterable

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.db.models import LinkRow, SeatRow, TableRow, VisitRow
from app.db.models.members import MemberRow
from app.services.hall import Hall
from app.services.table import REFEREE, seat_role
from app.services.tokens import derived_token, new_token


def renew_links(session: Session, member_id: str) -> list[str]:
    """The tables that changed. Pass them to `announce` after the commit."""
    seated = select(SeatRow.table_id).where(SeatRow.member == member_id)
    refereed = select(LinkRow.table_id).join(VisitRow).where(VisitRow.keeper == member_id, LinkRow.role == REFEREE)
    theirs = select(TableRow.id, TableRow.rematch).where(TableRow.id.in_(seated.union(refereed)))
    tables = session.execute(theirs.order_by(TableRow.created_at).with_for_update()).all()
    following: dict[str, str] = {}  # a rematch's links are derived from its first game's, and must stay so
    for table_id, rematch in tables:
        session.execute(update(TableRow).where(TableRow.id == table_id).values(revision=TableRow.revision + 1))
        for link in _links_held(session, table_id, member_id):
            old, new = link.token, following.get(link.token) or new_token()
            _replace(session, link, new, member_id)
            if rematch:
                following[derived_token(old, rematch)] = derived_token(new, rematch)
    return [table_id for table_id, _rematch in tables]


def announce(hall: Hall, table_ids: Iterable[str]) -> None:
    for table_id in table_ids:
        hall.forget(table_id)


def _links_held(session: Session, table_id: str, member_id: str) -> list[LinkRow]:
    seats = session.scalars(select(SeatRow).where(SeatRow.table_id == table_id)).all()
    links = {link.role: link for link in session.scalars(select(LinkRow).where(LinkRow.table_id == table_id))}
    roles = {seat_role(seat.number) for seat in seats if seat.member == member_id}
    hosts = {seat.member for seat in seats if seat.host}
    opened = session.get(VisitRow, {"keeper": member_id, "token": links[REFEREE].token})
    # A guest who made the table would have no way to get its new link.
    if member_id in hosts or (opened and None not in hosts):
        roles.add(REFEREE)
    return [link for role, link in links.items() if role in roles]


def _replace(session: Session, link: LinkRow, token: str, member_id: str) -> None:
    """The table stays on the member's list. Other members who referee it keep that too."""
    keepers = select(MemberRow.id) if link.role == REFEREE else [member_id]
    kept = select(VisitRow.keeper, VisitRow.archived).where(VisitRow.token == link.token, VisitRow.keeper.in_(keepers))
    visits = session.execute(kept).all()
    session.delete(link)
    session.flush()
    session.add(LinkRow(token=token, table_id=link.table_id, role=link.role))
    session.flush()
    session.add_all(VisitRow(keeper=keeper, token=token, archived=archived) for keeper, archived in visits)
