"""The row of a picture that somebody brought."""

from datetime import datetime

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
