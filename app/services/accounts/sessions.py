"""Staying signed in. A session is a row, so every node honours it and ending it works at once."""

import hashlib
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.db.models.members import MemberRow, SessionRow
from app.services.accounts.members import Member, row_of
from app.services.hall import Hall
from app.services.table import now
from app.services.tokens import new_token, well_formed

SESSION_LASTS = timedelta(days=365)


class Kind(StrEnum):
    BROWSER = "browser"
    API = "api"  # it makes tables, and opens no page


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def start(session: Session, member_id: str, kind: Kind = Kind.BROWSER) -> str:
    """The new session's secret."""
    lapsed = SessionRow.started_at < now() - SESSION_LASTS
    session.execute(delete(SessionRow).where(SessionRow.member == member_id, SessionRow.kind == Kind.BROWSER, lapsed))
    secret = new_token()
    session.add(SessionRow(digest=digest(secret), member=member_id, kind=kind, started_at=now()))
    return secret


async def member_with(hall: Hall, secret: str, kind: Kind = Kind.BROWSER) -> Member | None:
    if not well_formed(secret):
        return None
    query = select(MemberRow).join(SessionRow).where(SessionRow.digest == digest(secret), SessionRow.kind == kind)
    if kind is Kind.BROWSER:
        query = query.where(SessionRow.started_at >= now() - SESSION_LASTS)
    row = await hall.database.read(lambda session: session.scalar(query))
    return Member.of(row) if row else None


async def end(hall: Hall, secret: str) -> None:
    ended = delete(SessionRow).where(SessionRow.digest == digest(secret))
    await hall.database.write(lambda session: session.execute(ended))


def end_all(session: Session, member_id: str, *, but: str = "") -> None:
    """Every browser's session, and the API token."""
    session.execute(delete(SessionRow).where(SessionRow.member == member_id, SessionRow.digest != digest(but)))


async def has_api_token(hall: Hall, member: Member) -> bool:
    query = select(SessionRow.digest).where(SessionRow.member == member.id, SessionRow.kind == Kind.API)
    return await hall.database.read(lambda session: session.scalar(query)) is not None


async def new_api_token(hall: Hall, member: Member) -> str:
    """It voids the one before."""

    def write(session: Session) -> str:
        _revoke_api_token(session, row_of(session, member.id).id)
        return start(session, member.id, Kind.API)

    return await hall.database.write(write)


async def revoke_api_token(hall: Hall, member: Member) -> None:
    await hall.database.write(_revoke_api_token, member.id)


def _revoke_api_token(session: Session, member_id: str) -> None:
    session.execute(delete(SessionRow).where(SessionRow.member == member_id, SessionRow.kind == Kind.API))
