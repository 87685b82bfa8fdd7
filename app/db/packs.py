"""Queries on uploaded packs."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from app.db.models.packs import UploadedPackRow as Uploaded


def add(session: Session, row: Mapping[str, Any], *, replacing: bool) -> int:
    """How many its keeper then has."""
    own = Uploaded.keeper == row["keeper"]
    same = Uploaded.name == row["name"] if replacing else Uploaded.digest == row["digest"]
    session.execute(delete(Uploaded).where(own, Uploaded.game == row["game"], same))
    session.execute(insert(Uploaded).values(**row))
    return session.scalars(select(func.count()).where(own)).one()


def of_keeper(session: Session, keeper: str, game: str) -> list[tuple[str, str, datetime]]:
    query = select(Uploaded.digest, Uploaded.name, Uploaded.added_at).filter_by(keeper=keeper, game=game)
    return [(digest, name, at) for digest, name, at in session.execute(query.order_by(Uploaded.added_at.desc()))]


def data_of(session: Session, digest: str) -> bytes | None:
    return session.scalar(select(Uploaded.data).filter_by(digest=digest).limit(1))


def remove(session: Session, keeper: str, digest: str) -> bool:
    return bool(session.scalars(delete(Uploaded).filter_by(keeper=keeper, digest=digest).returning(Uploaded.id)).all())
