"""The row of a pack that somebody uploaded. What a table plays with is a `PackRow`."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class UploadedPackRow(Row):
    __tablename__ = "uploaded_packs"

    id: Mapped[str] = mapped_column(primary_key=True)
    keeper: Mapped[str] = mapped_column(index=True)
    digest: Mapped[str] = mapped_column(index=True)
    game: Mapped[str]
    name: Mapped[str]
    data: Mapped[bytes]  # compressed JSON, format number included
    added_at: Mapped[datetime]
