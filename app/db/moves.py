"""Queries on the journal and its snapshots."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from app.db.compression import compress, decompress
from app.db.models import MoveRow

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


def snapshot_at(session: Session, table_id: str, version: int) -> Snapshot:
    row = session.get_one(MoveRow, (table_id, version))
    base_saved = decompress(session.get_one(MoveRow, (table_id, row.base)).snapshot)
    saved = base_saved if row.base == version else decompress(row.snapshot, base_saved)
    return Snapshot(version, saved, row.base, base_saved)


def entries_between(session: Session, table_id: str, first: int, last: int) -> Sequence[bytes]:
    return _entries(session, table_id, MoveRow.version.between(first, last))


def milestone_entries(session: Session, table_id: str) -> Sequence[bytes]:
    return _entries(session, table_id, MoveRow.milestone.is_(True))


def undone_versions(session: Session, table_id: str, first: int) -> set[int]:
    """The answers from version `first` on that have been taken back."""
    later = (MoveRow.table_id == table_id) & (MoveRow.version > first)
    undone = session.scalars(select(MoveRow.undoes).where(later, MoveRow.undoes >= first))
    return {version for version in undone if version is not None}


def _entries(session: Session, table_id: str, wanted: ColumnElement[bool]) -> Sequence[bytes]:
    query = select(MoveRow.entry).where(MoveRow.table_id == table_id, wanted)
    return session.scalars(query.order_by(MoveRow.version)).all()
