"""The rows behind the club's pages: planned games, results and ratings."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class PlanRow(Row):
    __tablename__ = "plans"

    id: Mapped[str] = mapped_column(primary_key=True)
    keeper: Mapped[str]
    game: Mapped[str]
    name: Mapped[str]
    notes: Mapped[str]
    seats: Mapped[int]
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime] = mapped_column(index=True)
    cancelled: Mapped[bool]
    revision: Mapped[int]  # tells a calendar that its copy is old
    changed_at: Mapped[datetime]
    table_id: Mapped[str | None] = mapped_column(ForeignKey("tables.id", ondelete="SET NULL"))


class SignUpRow(Row):
    __tablename__ = "sign_ups"

    plan_id: Mapped[str] = mapped_column(ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True)
    keeper: Mapped[str] = mapped_column(primary_key=True)
    made_at: Mapped[datetime]


class ResultRow(Row):
    """A game that was played to its end on this server. Lists read these, and open no save."""

    __tablename__ = "results"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    game: Mapped[str]
    finished_at: Mapped[datetime] = mapped_column(index=True)
    unrated: Mapped[str | None]  # why it moved no rating


class PlacingRow(Row):
    """How one seat fared. Its player is read from `seats`, so it follows a guest who signs up."""

    __tablename__ = "placings"

    table_id: Mapped[str] = mapped_column(ForeignKey("results.table_id", ondelete="CASCADE"), primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    outcome: Mapped[str]  # won, drew or lost
    change: Mapped[int | None]  # in the player's rating


class RatingRow(Row):
    """A member's place on one game's ladder."""

    __tablename__ = "ratings"

    game: Mapped[str] = mapped_column(primary_key=True)
    keeper: Mapped[str] = mapped_column(primary_key=True)
    mu: Mapped[float]
    sigma: Mapped[float]
    points: Mapped[int]
    won: Mapped[int]
    drew: Mapped[int]
    lost: Mapped[int]
