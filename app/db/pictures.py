"""Queries on pictures."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from app.db.models.pictures import PictureRow


def add(session: Session, pictures: Iterable[Mapping[str, Any]]) -> None:
    """One that is there already stays, even if another node is adding it at this moment."""
    insert = sqlite.insert if session.get_bind().dialect.name == "sqlite" else postgresql.insert
    for columns in pictures:
        session.execute(insert(PictureRow).values(**columns).on_conflict_do_nothing())


def with_digests(session: Session, digests: Collection[str]) -> list[PictureRow]:
    return list(session.scalars(select(PictureRow).where(PictureRow.digest.in_(digests)).order_by(PictureRow.digest)))


def has(session: Session, digest: str) -> bool:
    return session.scalar(select(PictureRow.digest).where(PictureRow.digest == digest)) is not None
