"""The rows of the pictures that people bring."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class PictureRow(Row):
    """A WebP file, stored once however many packs and maps show it."""

    __tablename__ = "pictures"

    digest: Mapped[str] = mapped_column(primary_key=True)  # the SHA-256 of `data`
    width: Mapped[int]
    height: Mapped[int]
    data: Mapped[bytes]
    added_at: Mapped[datetime]


class PictureKeeperRow(Row):
    """Someone who uploaded a picture, or whose map shows it."""

    __tablename__ = "picture_keepers"

    keeper: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(ForeignKey("pictures.digest", ondelete="CASCADE"), primary_key=True, index=True)
