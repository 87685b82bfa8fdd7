"""Queries on the TVs that wait for a table. One asked for before `lapsed` no longer counts."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from app.db.models import PairingRow


def add(
    session: Session, new_code: Callable[[], str], secret: str, now: datetime, lapsed: datetime, most: int
) -> str | None:
    """Its code, or None if too many are waiting."""
    session.execute(delete(PairingRow).where(PairingRow.asked_at < lapsed))
    if session.execute(select(func.count()).select_from(PairingRow)).scalar_one() >= most:
        return None
    code = new_code()
    while session.get(PairingRow, code):
        code = new_code()
    session.add(PairingRow(code=code, secret=secret, asked_at=now))
    return code


def with_secret(session: Session, secret: str, lapsed: datetime) -> PairingRow | None:
    return session.scalar(select(PairingRow).where(PairingRow.secret == secret, PairingRow.asked_at >= lapsed))


def give(session: Session, code: str, token: str, lapsed: datetime) -> bool:
    """Whether a TV was waiting with that code. Giving it the same link twice is no failure."""
    free = PairingRow.token.is_(None) | (PairingRow.token == token)
    waiting = update(PairingRow).where(PairingRow.code == code, PairingRow.asked_at >= lapsed, free)
    return session.connection().execute(waiting.values(token=token)).rowcount == 1
