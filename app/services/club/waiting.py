"""The tables that wait for a member, and those that wait for players."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from app.db.models import SeatRow, TableRow
from app.db.models.tables import IN_LOBBY
from app.kernel import AnyDefinition, adapter
from app.kernel.bots import BotName
from app.services.access import Access
from app.services.accounts.members import Member
from app.services.club.paging import Page, Span
from app.services.hall import Hall
from app.services.listings import Listing, readable
from app.services.night import Night
from app.services.storage.outbox import members_playing
from app.services.table import Seat, Status


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: str
    code: str
    game: AnyDefinition
    name: str | None
    seats: list[Seat]
    created_at: datetime

    @property
    def free(self) -> int:
        return sum(seat.open for seat in self.seats)


async def waiting_for(hall: Hall, member: Member, span: Span) -> Page[Listing]:
    """The table that has waited longest comes first."""
    ids = await hall.database.read(tables_awaiting, member.id, paused=False)
    found = span.page(ids[span.start :])
    listings = [
        Listing(table, Access.to(table, *(seat.role for seat in table.seats if seat.member == member.id)))
        for table in await readable(hall, found.entries)
    ]
    return Page(listings, found.number, found.more)


def tables_awaiting(session: Session, member: str, *, only: str | None = None, paused: bool = True) -> list[str]:
    seated = select(SeatRow.table_id).where(SeatRow.member == member)
    query = select(TableRow.id, TableRow.night).where(TableRow.status == Status.PLAYING, TableRow.id.in_(seated))
    rows = session.execute(query.where(TableRow.id == only) if only else query)
    nights = {table_id: adapter(Night).validate_python(night or {}) for table_id, night in rows}
    seats = seats_at(session, nights)
    waits = sorted(
        (asked.since, table_id)
        for table_id, night in nights.items()
        for asked in night.asked
        if member in members_playing(seats[table_id], [asked.seat]) and (paused or night.paused_at is None)
    )
    return list(dict.fromkeys(table_id for _since, table_id in waits))


async def open_tables(hall: Hall, span: Span) -> Page[OpenTable]:
    """Lobbies with a free seat, the newest first."""
    free_seat = exists().where(SeatRow.table_id == TableRow.id, ~SeatRow.taken, SeatRow.bot.is_(None))
    query = select(TableRow).where(IN_LOBBY, ~TableRow.private, TableRow.game.in_(hall.games), free_seat)

    def read(session: Session) -> list[OpenTable]:
        rows = session.scalars(span.of(query.order_by(TableRow.created_at.desc()))).all()
        seats = seats_at(session, [row.id for row in rows])
        return [OpenTable(r.id, r.code, hall.games[r.game], r.name, seats[r.id], r.created_at) for r in rows]

    return span.page(await hall.database.read(read))


def seats_at(session: Session, table_ids: Collection[str]) -> dict[str, list[Seat]]:
    columns = (
        SeatRow.table_id,
        SeatRow.number,
        SeatRow.name,
        SeatRow.bot,
        SeatRow.taken,
        SeatRow.lent_to,
        SeatRow.member,
    )
    rows = session.execute(select(*columns).where(SeatRow.table_id.in_(table_ids)).order_by(*columns[:2]))
    seats = defaultdict(list)
    for table_id, number, name, bot, taken, lent_to, member in rows:
        seats[table_id].append(
            Seat(number, name, bot=cast(BotName | None, bot), taken=taken, lent_to=lent_to, member=member)
        )
    return seats
