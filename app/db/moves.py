"""Queries on the journal and its snapshots."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.db.compression import compress, decompress
from app.db.models import MessageRow, MoveRow

FULL_EVERY = 32


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A saved game, with the full snapshot that it is stored against."""

    version: int
    saved: bytes
    base: int
    base_saved: bytes

    @classmethod
    def after(cls, last: "Snapshot | None", version: int, saved: bytes) -> "Snapshot":
        if last is None or version - last.base >= FULL_EVERY:
            return cls(version, saved, version, saved)
        return cls(version, saved, last.base, last.base_saved)

    def compressed(self) -> bytes:
        return compress(self.saved, None if self.base == self.version else self.base_saved)


@dataclass(frozen=True, slots=True)
class Turning:
    """A move that took earlier ones back."""

    version: int
    undoes: int | None
    rewinds_to: int | None


def snapshot_at(session: Session, table_id: str, version: int) -> Snapshot:
    row = session.get_one(MoveRow, (table_id, version))
    base_saved = decompress(session.get_one(MoveRow, (table_id, row.base)).snapshot)
    saved = base_saved if row.base == version else decompress(row.snapshot, base_saved)
    return Snapshot(version, saved, row.base, base_saved)


def entries_between(session: Session, table_id: str, first: int, last: int) -> Sequence[bytes]:
    return _entries(session, table_id, MoveRow.version.between(first, last))


def milestone_entries(session: Session, table_id: str) -> Sequence[bytes]:
    return _entries(session, table_id, MoveRow.milestone.is_(True))


def turnings(session: Session, table_id: str, first: int, last: int) -> list[Turning]:
    """The undos and rewinds between these versions, oldest first."""
    turned = MoveRow.undoes.is_not(None) | MoveRow.rewinds_to.is_not(None)
    query = select(MoveRow.version, MoveRow.undoes, MoveRow.rewinds_to).order_by(MoveRow.version)
    rows = session.execute(query.where(MoveRow.table_id == table_id, MoveRow.version.between(first, last), turned))
    return [Turning(*row) for row in rows]


def made_at(session: Session, table_id: str, version: int) -> datetime:
    return session.get_one(MoveRow, (table_id, version)).made_at


def whole_history(session: Session, table_id: str, last: int) -> tuple[list[MoveRow], list[MessageRow]]:
    played = select(MoveRow).where(MoveRow.table_id == table_id, MoveRow.version <= last).order_by(MoveRow.version)
    said = select(MessageRow).where(MessageRow.table_id == table_id).order_by(MessageRow.number)
    return list(session.scalars(played)), list(session.scalars(said))


def _entries(session: Session, table_id: str, wanted: ColumnElement[bool]) -> Sequence[bytes]:
    query = select(MoveRow.entry).where(MoveRow.table_id == table_id, wanted)
    return session.scalars(query.order_by(MoveRow.version)).all()
