"""Queries on the outbox of turn notices."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Exists, delete, exists, func, insert, select, tuple_, update
from sqlalchemy.orm import Session

from app.db.models.notices import ContactRow, EndpointRow, NoticeRow


def wanted_by(members: Collection[str]) -> Exists:
    return exists().where(ContactRow.keeper.in_(members))


def begin_waits(session: Session, table_id: str, members: Collection[str], now: datetime) -> None:
    rows = [
        {"table_id": table_id, "keeper": member, "since": now, "due_at": now + delay, "tries": 0}
        for member, delay in _delays(session, members).items()
    ]
    if rows:
        session.connection().execute(insert(NoticeRow), rows)


def end_waits(session: Session, table_id: str, members: Collection[str]) -> None:
    session.connection().execute(delete(NoticeRow).where(NoticeRow.table_id == table_id, NoticeRow.keeper.in_(members)))


def hold_back(session: Session, table_id: str, members: Collection[str], now: datetime) -> None:
    """Start each member's delay again. A claim is never shortened, and a sent notice stays sent."""
    for member, delay in _delays(session, members).items():
        sooner = NoticeRow.table_id == table_id, NoticeRow.keeper == member, NoticeRow.due_at < now + delay
        session.execute(update(NoticeRow).where(*sooner).values(due_at=now + delay))


def any_unsent(session: Session, table_id: str, members: Collection[str]) -> bool:
    unsent = NoticeRow.table_id == table_id, NoticeRow.keeper.in_(members), NoticeRow.due_at.is_not(None)
    return bool(session.scalar(select(exists().where(*unsent))))


def any_due(session: Session, now: datetime) -> bool:
    return bool(session.scalar(select(exists().where(NoticeRow.due_at <= now))))


def claim(session: Session, now: datetime, until: datetime, most: int) -> Sequence[NoticeRow]:
    """No other node gets these before `until`. First tries come first, so a dead endpoint holds up no other."""
    due = NoticeRow.due_at <= now
    key = NoticeRow.table_id, NoticeRow.keeper
    first = select(*key).where(due).order_by(NoticeRow.tries, NoticeRow.due_at).limit(most)
    first = first.with_for_update(skip_locked=True)  # one that a move is deleting is no longer due
    claiming = update(NoticeRow).where(due, tuple_(*key).in_(first)).values(due_at=until)
    return session.scalars(claiming.returning(NoticeRow)).all()


def settle(session: Session, claimed: NoticeRow, due_at: datetime | None, tries: int) -> None:
    """Unless that wait has ended meanwhile."""
    same = NoticeRow.table_id == claimed.table_id, NoticeRow.keeper == claimed.keeper, NoticeRow.since == claimed.since
    session.execute(update(NoticeRow).where(*same).values(due_at=due_at, tries=tries))


def _delays(session: Session, members: Collection[str]) -> dict[str, timedelta]:
    """Of those who want notices."""
    minutes = select(ContactRow.keeper, func.coalesce(ContactRow.delay, EndpointRow.delay)).join(EndpointRow)
    found = session.connection().execute(minutes.where(ContactRow.keeper.in_(members)))
    return {member: timedelta(minutes=delay) for member, delay in found}
