"""The record of scheduled backups."""

from datetime import datetime

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class BackupRow(Row):
    """Adding the row claims the work, so that one node does it. Rotation deletes only files that have a row."""

    __tablename__ = "backups"

    name: Mapped[str] = mapped_column(primary_key=True)  # of its file, in both folders
    started_at: Mapped[datetime]
    size: Mapped[int | None] = mapped_column(BigInteger)  # once it is whole
    tried_at: Mapped[datetime]  # when a node last set out to make it or to copy it
    copied: Mapped[bool]
    problem: Mapped[str | None]  # why that failed
