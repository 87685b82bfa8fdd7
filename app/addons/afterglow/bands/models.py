"""The row of a saved band."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class BandRow(Row):
    __tablename__ = "afterglow_bands"

    id: Mapped[str] = mapped_column(primary_key=True)
    keeper: Mapped[str] = mapped_column(index=True)
    data: Mapped[dict[str, Any]]  # as its JSON file has it, format number included
    pack: Mapped[str | None] = mapped_column(ForeignKey("packs.digest"))  # none follows the built-in content
    removals: Mapped[int]  # of units. Each shifts the others' places, which makes an older page's edits stale
    changed_at: Mapped[datetime]
