"""Queries on the record of scheduled backups."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.db.models.backups import BackupRow


def newest_first(session: Session) -> Sequence[BackupRow]:
    return session.scalars(select(BackupRow).order_by(BackupRow.started_at.desc())).all()


def claim(session: Session, name: str, now: datetime, fresh_since: datetime, retry_before: datetime) -> bool:
    """Whether the caller is to make a backup: none is fresh, and no node is at it or has only just failed."""
    for row in newest_first(session):
        if row.tried_at > retry_before if row.size is None else fresh_since < row.started_at <= now:
            return False
    session.execute(delete(BackupRow).where(BackupRow.size.is_(None)))
    session.add(BackupRow(name=name, started_at=now, tried_at=now, copied=False))
    return True


def claim_copy(session: Session, name: str, now: datetime, retry_before: datetime) -> bool:
    waiting = update(BackupRow).where(BackupRow.name == name, ~BackupRow.copied, BackupRow.tried_at <= retry_before)
    return session.connection().execute(waiting.values(tried_at=now)).rowcount == 1


def note(session: Session, /, name: str, **columns: Any) -> None:
    session.execute(update(BackupRow).where(BackupRow.name == name).values(**columns))


def forget(session: Session, name: str) -> None:
    session.execute(delete(BackupRow).where(BackupRow.name == name))
