"""New links in place of those that a member held: after a new password, or on losing the role of club referee.

It works on rows and opens no save, so it shares the transaction of that change, however many games there are.
"""

from collections.abc import Callable, Iterable

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from app.db.models import LinkRow, SeatRow, TableRow, VisitRow
from app.db.models.members import MemberRow, OverseenRow
from app.services.hall import Hall
from app.services.table import REFEREE, seat_role
from app.services.tokens import derived_token, new_token


def renew_links(session: Session, member_id: str) -> list[str]:
    """Whoever was signed in as them may have copied any. Pass the result to `announce` after the commit."""
    seated = select(SeatRow.table_id).where(SeatRow.member == member_id)
    refereed = select(LinkRow.table_id).join(VisitRow).where(VisitRow.keeper == member_id, LinkRow.role == REFEREE)
    return _renew(session, TableRow.id.in_(seated.union(refereed)), member_id, _links_held)


def end_oversight(session: Session, member_id: str) -> list[str]:
    """They lose the tables that they opened as staff, and the rematches that those links lead to. As above."""
    overseen = delete(OverseenRow).where(OverseenRow.member == member_id).returning(OverseenRow.table_id)
    table_ids = latest = set(session.scalars(overseen))
    while latest := set(filter(None, session.scalars(select(TableRow.rematch).where(TableRow.id.in_(latest))))):
        table_ids |= latest
    tokens = select(LinkRow.token).where(LinkRow.table_id.in_(table_ids), LinkRow.role == REFEREE)
    session.execute(delete(VisitRow).where(VisitRow.keeper == member_id, VisitRow.token.in_(tokens)))
    return _renew(session, TableRow.id.in_(table_ids), member_id, _links_overseen)


def _renew(
    session: Session, which: ColumnElement[bool], member_id: str, held: Callable[[Session, str, str], list[LinkRow]]
) -> list[str]:
    theirs = select(TableRow.id, TableRow.rematch).where(which)
    tables = session.execute(theirs.order_by(TableRow.created_at).with_for_update()).all()
    following: dict[str, str] = {}  # a rematch's links are derived from its first game's, and must stay so
    for table_id, rematch in tables:
        session.execute(update(TableRow).where(TableRow.id == table_id).values(revision=TableRow.revision + 1))
        for link in held(session, table_id, member_id):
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


def _links_overseen(session: Session, table_id: str, _member_id: str) -> list[LinkRow]:
    if None in session.scalars(select(SeatRow.member).where(SeatRow.table_id == table_id, SeatRow.host)).all():
        return []  # a guest's table, as above
    return list(session.scalars(select(LinkRow).where(LinkRow.table_id == table_id, LinkRow.role == REFEREE)))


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
