"""Queries on pictures."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from app.db.models import Row
from app.db.models.pictures import PictureKeeperRow, PictureRow


def add(session: Session, pictures: Iterable[Mapping[str, Any]]) -> None:
    """One that is there already stays, even if another node is adding it at this moment."""
    _add_new(session, PictureRow, pictures)


def add_keeper(session: Session, keeper: str, digests: Iterable[str]) -> None:
    _add_new(session, PictureKeeperRow, ({"keeper": keeper, "digest": digest} for digest in digests))


def kept_by(session: Session, keeper: str) -> list[str]:
    return list(session.scalars(select(PictureKeeperRow.digest).where(PictureKeeperRow.keeper == keeper)))


def with_digests(session: Session, digests: Collection[str]) -> list[PictureRow]:
    return list(session.scalars(select(PictureRow).where(PictureRow.digest.in_(digests)).order_by(PictureRow.digest)))


def has(session: Session, digest: str) -> bool:
    return session.scalar(select(PictureRow.digest).where(PictureRow.digest == digest)) is not None


def _add_new(session: Session, model: type[Row], rows: Iterable[Mapping[str, Any]]) -> None:
    insert = sqlite.insert if session.get_bind().dialect.name == "sqlite" else postgresql.insert
    for columns in rows:
        session.execute(insert(model).values(**columns).on_conflict_do_nothing())
