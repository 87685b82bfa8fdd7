"""The rows of a campaign and of the people in it."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class CampaignRow(Row):
    __tablename__ = "afterglow_campaigns"

    id: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]  # its invitation and its private links are derived from this
    name: Mapped[str]
    pack: Mapped[str] = mapped_column(ForeignKey("packs.digest"))
    data: Mapped[dict[str, Any]]  # its bands and battles, with a format number
    revision: Mapped[int]  # rises with every change, and guards each write
    changed_at: Mapped[datetime]


class CampaignerRow(Row):
    """A member or a browser that plays one of the bands. It goes with a deleted account, and a bot plays on."""

    __tablename__ = "afterglow_campaigners"

    campaign_id: Mapped[str] = mapped_column(
        ForeignKey("afterglow_campaigns.id", ondelete="CASCADE"), primary_key=True, info={"shared": True}
    )
    keeper: Mapped[str] = mapped_column(primary_key=True, index=True)
    player: Mapped[int]
    name: Mapped[str]
