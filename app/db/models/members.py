"""The rows of a club: its members, how they get in, and what its admins have done."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class MemberRow(Row):
    __tablename__ = "members"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)  # the same however the name is capitalised
    role: Mapped[str]
    email: Mapped[str | None]
    password_hash: Mapped[str]
    joined_at: Mapped[datetime]


class SessionRow(Row):
    """A browser that is signed in, or a program's token. Only the digest of its secret is kept."""

    __tablename__ = "sessions"

    digest: Mapped[str] = mapped_column(primary_key=True)
    member: Mapped[str] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    started_at: Mapped[datetime]


class InvitationRow(Row):
    """A link that makes an account or, where it names a member, sets their password."""

    __tablename__ = "invitations"

    id: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
    role: Mapped[str | None]
    member: Mapped[str | None] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"))
    made_by: Mapped[str | None] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"))
    note: Mapped[str]
    uses_left: Mapped[int]
    expires_at: Mapped[datetime]


class AttemptRow(Row):
    """A try at a password that has not proved right. Every node counts the same ones."""

    __tablename__ = "sign_in_attempts"

    id: Mapped[str] = mapped_column(primary_key=True)
    name_key: Mapped[str]
    address: Mapped[str]
    made_at: Mapped[datetime] = mapped_column(index=True)


class PolicyRow(Row):
    """Something that an admin has chosen for the whole club."""

    __tablename__ = "policies"

    name: Mapped[str] = mapped_column(primary_key=True)
    choice: Mapped[str]


class OverseenRow(Row):
    """A table whose referee's link a member has only by their role in the club."""

    __tablename__ = "overseen_tables"

    member: Mapped[str] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), primary_key=True)
    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


class AuditRow(Row):
    __tablename__ = "audit_log"

    id: Mapped[str] = mapped_column(primary_key=True)
    done_at: Mapped[datetime] = mapped_column(index=True)
    actor: Mapped[str | None]  # a name, which outlives its account
    deed: Mapped[dict[str, Any]]
