"""Queries on the queue of tables where a bot must act, or a clock will run out."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from app.db.models import BotTurnRow, TableRow


def schedule(session: Session, table_id: str, due_at: datetime | None) -> None:
    """Replace the table's turn; with no time, drop it."""
    session.execute(delete(BotTurnRow).where(BotTurnRow.table_id == table_id))
    if due_at:
        session.execute(insert(BotTurnRow).values(table_id=table_id, due_at=due_at))


def reschedule(session: Session, table_id: str, revision: int, due_at: datetime | None) -> None:
    """As `schedule`, unless the table has changed since that revision, and so has been scheduled already."""
    if session.scalar(select(TableRow.revision).where(TableRow.id == table_id).with_for_update()) == revision:
        schedule(session, table_id, due_at)


def next_due(session: Session) -> datetime | None:
    return session.scalar(select(func.min(BotTurnRow.due_at)))


def claim(session: Session, now: datetime, until: datetime, most: int) -> Sequence[str]:
    """The tables that have waited longest. No other node gets them before `until`."""
    due = BotTurnRow.due_at <= now
    oldest = select(BotTurnRow.table_id).where(due).order_by(BotTurnRow.due_at).limit(most)
    claimed = session.scalars(oldest.with_for_update(skip_locked=True)).all()
    session.execute(update(BotTurnRow).where(BotTurnRow.table_id.in_(claimed)).values(due_at=until))
    return claimed


def release_all(session: Session, now: datetime) -> None:
    waiting = select(BotTurnRow.table_id).where(BotTurnRow.due_at > now).with_for_update(skip_locked=True)
    session.execute(update(BotTurnRow).where(BotTurnRow.table_id.in_(waiting)).values(due_at=now))
