"""Everything that is somebody's: the rows of any database table that has a `keeper` column, add-ons' included."""

import json
import logging
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Table, delete, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.db import lookups, pictures
from app.db.models import MessageRow, SeatRow, TableRow
from app.db.schema import metadata
from app.kernel import UnreadableSave
from app.services.access import Access
from app.services.accounts import seating
from app.services.accounts.members import Member
from app.services.events import Said
from app.services.hall import Hall
from app.services.table import now

logger = logging.getLogger(__name__)

EXPORT_FORMAT = 1
# A file gets passed around, so it holds nothing that opens a door.
UNEXPORTED_TABLES = ("sessions", "invitations", "visits")
UNEXPORTED_COLUMNS = ("keeper", "token", "secret")


def kept_tables() -> list[Table]:
    """Those that others refer to come first."""
    return [table for table in metadata().sorted_tables if "keeper" in table.c]


async def hand_over(hall: Hall, browser: str, member: Member) -> None:
    """What a guest's browser has becomes the member's, seats and all."""
    for archived in (False, True):
        for table_id, tokens in (await hall.database.read(lookups.visited_tables, browser, archived)).items():
            try:
                await seating.claim(hall, member, Access(table_id, tuple(tokens)))
            except UnreadableSave as error:
                logger.warning("Table %s cannot be opened. %s", table_id, error)
    await hall.database.write(_hand_over_rows, browser, member.id)


def _hand_over_rows(session: Session, browser: str, member_id: str) -> None:
    for table in kept_tables():
        for key in session.execute(select(*table.primary_key).where(table.c.keeper == browser)).all():
            this_row = [column == value for column, value in zip(table.primary_key, key, strict=True)]
            try:
                with session.begin_nested():
                    session.execute(update(table).where(*this_row).values(keeper=member_id))
            except IntegrityError:  # the member has the same already
                session.execute(delete(table).where(*this_row))


def delete_rows(session: Session, keeper: str) -> None:
    """Their parts go with them, by cascade. What several people share goes with the last of them."""
    for table in reversed(kept_tables()):
        own = table.c.keeper == keeper
        for key in (key for key in table.foreign_keys if key.parent.info.get("shared")):
            theirs, others = select(key.parent).where(own), select(key.parent).where(~own)
            session.execute(delete(key.column.table).where(key.column.in_(theirs), key.column.not_in(others)))
        session.execute(delete(table).where(own))


async def export(hall: Hall, member: Member) -> bytes:
    """One JSON file. docs/club.md describes it."""

    def read(session: Session) -> bytes:
        own_pictures = pictures.with_digests(session, pictures.kept_by(session, member.id))
        data = {
            "doomtrack": "member",
            "format": EXPORT_FORMAT,
            "exported_at": now(),
            "member": asdict(member),
            "seats": list(_seats(session, member.id)),
            "kept": dict(_kept(session, member.id)),
            "pictures": {row.digest: row.data for row in own_pictures},
        }
        return json.dumps(data, default=_plain, ensure_ascii=False, indent=1).encode(errors="replace")

    return await hall.database.read(read)


def _seats(session: Session, member_id: str) -> Iterator[dict[str, Any]]:
    query = select(SeatRow, TableRow).join(TableRow).where(SeatRow.member == member_id)
    for seat, table in session.execute(query.order_by(TableRow.created_at, SeatRow.number)).all():
        messages = session.scalars(select(MessageRow).where(MessageRow.table_id == table.id).order_by("number"))
        chat = [row for row in messages if row.event["kind"] == Said.kind and row.event["who"]["seat"] == seat.number]
        yield {
            "table": table.id,
            "game": table.game,
            "status": table.status,
            "created_at": table.created_at,
            "seat": seat.number,
            "name": seat.name,
            "character": seat.character,
            "chat": [{"at": row.sent_at, "text": row.event["text"]} for row in chat],
        }


def _kept(session: Session, member_id: str) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    owned: dict[Table, ColumnElement[bool]] = {}
    for table in metadata().sorted_tables:
        if table.name not in UNEXPORTED_TABLES and (ways := list(_ways_to_own(table, member_id, owned))):
            owned[table] = or_(*ways)
            columns = [column for column in table.c if not column.name.endswith(UNEXPORTED_COLUMNS)]
            rows = session.execute(select(*columns).where(owned[table]).order_by(*table.primary_key)).mappings()
            yield table.name, [dict(row) for row in rows]


def _ways_to_own(
    table: Table, member_id: str, owned: dict[Table, ColumnElement[bool]]
) -> Iterator[ColumnElement[bool]]:
    """A row is the member's if they keep it. One with no keeper is, if it names them or is part of one of theirs."""
    if "keeper" in table.c:
        yield table.c.keeper == member_id
        return
    for key in sorted(table.foreign_keys, key=lambda key: key.parent.name):
        whole = key.column.table
        if whole.name == "members":
            yield key.parent == member_id
        elif whole in owned and key.ondelete == "CASCADE":
            yield key.parent.in_(select(key.column).where(owned[whole]))


def _plain(value: object) -> str:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else str(value)
