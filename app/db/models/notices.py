"""The rows of turn notices."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class EndpointRow(Row):
    """A mail server or a chat channel that an admin lets the server send to."""

    __tablename__ = "endpoints"

    id: Mapped[str] = mapped_column(primary_key=True)
    label: Mapped[str]
    url: Mapped[str]  # Apprise's, with its secrets
    service: Mapped[str]
    mail: Mapped[bool]
    site: Mapped[str]  # this server's address as the admin reached it, for links where no public URL is set
    delay: Mapped[int]  # minutes, for members who choose none
    tried_at: Mapped[datetime | None]
    failing: Mapped[bool]


class ContactRow(Row):
    """Where a member wants their notices. With no row, they get none."""

    __tablename__ = "contacts"

    keeper: Mapped[str] = mapped_column(primary_key=True)
    endpoint: Mapped[str] = mapped_column(ForeignKey("endpoints.id", ondelete="CASCADE"))
    email: Mapped[str | None]
    delay: Mapped[int | None]  # minutes
    language: Mapped[str]


class NoticeRow(Row):
    """The outbox: one table's wait for one member. The row lasts as long as the wait, so it is sent only once.

    Claiming it moves `due_at` on, so a notice that a node drops comes round again.
    """

    __tablename__ = "notices"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    keeper: Mapped[str] = mapped_column(primary_key=True)
    since: Mapped[datetime]  # tells this wait from the member's next
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # none once it is sent
    tries: Mapped[int]
