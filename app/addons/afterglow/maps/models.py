"""The row of a saved map."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class MapRow(Row):
    __tablename__ = "afterglow_maps"

    id: Mapped[str] = mapped_column(primary_key=True)
    keeper: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]  # the plan's, so that a lobby can list the maps without reading them
    format: Mapped[int]
    plan: Mapped[dict[str, Any]]
    revision: Mapped[int]  # rises with every save, so that one window cannot wipe out another's work
    changed_at: Mapped[datetime]
