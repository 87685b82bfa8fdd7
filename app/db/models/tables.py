"""The rows of tables, their games and their links."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, false, text
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models.base import Row


class PackRow(Row):
    """A game's content, stored once however many tables use it."""

    __tablename__ = "packs"

    digest: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str]
    format: Mapped[int]
    data: Mapped[bytes]


# An index of lobbies alone, which no move has to update. A query must spell out this very condition to use it.
IN_LOBBY = text("status = 'lobby'")


class TableRow(Row):
    __tablename__ = "tables"
    __table_args__ = (
        Index("ix_tables_lobbies", "status", "created_at", sqlite_where=IN_LOBBY, postgresql_where=IN_LOBBY),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    game: Mapped[str]
    pack: Mapped[str] = mapped_column(ForeignKey("packs.digest"))
    options: Mapped[dict[str, Any]]
    chosen_seed: Mapped[str | None]  # in digits, since it may not fit an integer column
    status: Mapped[str]
    version: Mapped[int | None]  # of the game, once it has started
    revision: Mapped[int]  # rises with every change, moves included, and guards each write
    fault: Mapped[dict[str, Any] | None]
    night: Mapped[dict[str, Any] | None]  # its pause, clock, dice and open request
    rematch: Mapped[str | None] = mapped_column(ForeignKey("tables.id"))
    created_at: Mapped[datetime] = mapped_column(index=True)
    changed_at: Mapped[datetime]
    name: Mapped[str | None]
    private: Mapped[bool] = mapped_column(server_default=false())


def _part_of_table(**column: Any) -> Mapped[str]:
    return mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), **column)


class SeatRow(Row):
    __tablename__ = "seats"

    table_id: Mapped[str] = _part_of_table(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    character: Mapped[str | None]
    bot: Mapped[str | None]
    taken: Mapped[bool]
    host: Mapped[bool] = mapped_column(server_default=false())
    lent_to: Mapped[str | None]
    real_dice: Mapped[bool | None]
    member: Mapped[str | None] = mapped_column(index=True)


class LinkRow(Row):
    """A private link. Its token is all that it takes to act in its role."""

    __tablename__ = "links"

    token: Mapped[str] = mapped_column(primary_key=True)
    table_id: Mapped[str] = _part_of_table(index=True)
    role: Mapped[str]


class MoveRow(Row):
    """One version of a game: the journal's entry, and the snapshot after it."""

    __tablename__ = "moves"

    table_id: Mapped[str] = _part_of_table(primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    made_at: Mapped[datetime]
    milestone: Mapped[bool]  # it tells a milestone or a heading, so the end screen reads it
    undoes: Mapped[int | None]
    rewinds_to: Mapped[int | None]
    base: Mapped[int]  # the version whose full snapshot this one is compressed against; its own, if it is full
    entry: Mapped[bytes]
    snapshot: Mapped[bytes]


class MessageRow(Row):
    """Chat, and what happens at a table outside its game."""

    __tablename__ = "messages"

    table_id: Mapped[str] = _part_of_table(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int | None]
    sent_at: Mapped[datetime]
    event: Mapped[dict[str, Any]]


class KnockRow(Row):
    """A request to be let back into a seat."""

    __tablename__ = "knocks"

    table_id: Mapped[str] = _part_of_table(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]
    seat: Mapped[int]
    asked_at: Mapped[datetime]


class BotTurnRow(Row):
    """A table where a bot must act, or a clock will run out.

    Claiming it moves `due_at` on, so a turn that a node drops comes round again.
    """

    __tablename__ = "bot_turns"

    table_id: Mapped[str] = _part_of_table(primary_key=True)
    due_at: Mapped[datetime] = mapped_column(index=True)


class VisitRow(Row):
    """A link that a browser or a member has opened, for their list of tables."""

    __tablename__ = "visits"

    keeper: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(ForeignKey("links.token", ondelete="CASCADE"), primary_key=True, index=True)
    archived: Mapped[bool]


class PairingRow(Row):
    """A TV that shows a code and waits for a table."""

    __tablename__ = "pairings"

    code: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str] = mapped_column(unique=True)
    asked_at: Mapped[datetime]
    token: Mapped[str | None] = mapped_column(ForeignKey("links.token", ondelete="CASCADE"))  # the screen's link


class KeyRow(Row):
    """A secret of the whole server, which every node shares."""

    __tablename__ = "keys"

    name: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]
