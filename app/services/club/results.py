"""Finished games, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from sqlalchemy import ColumnElement, and_, exists, func, select
from sqlalchemy.orm import Session

from app.db.models import SeatRow, TableRow
from app.db.models.club_pages import PlacingRow, ResultRow
from app.db.models.members import MemberRow
from app.kernel import AnyDefinition, _
from app.kernel.bots import BotName
from app.services.access import Access
from app.services.accounts.members import Member
from app.services.club.paging import Page, Span
from app.services.errors import NotFound
from app.services.hall import Hall
from app.services.storage.scoring import Outcome, Unrated
from app.services.table import WATCH, Seat
from app.services.tokens import well_formed

SAME_SEAT = and_(SeatRow.table_id == PlacingRow.table_id, SeatRow.number == PlacingRow.seat)


@dataclass(frozen=True, slots=True)
class Placing:
    seat: Seat  # under its member's name, where it has one
    outcome: Outcome
    change: int | None


@dataclass(frozen=True, slots=True)
class Finished:
    id: str
    game: AnyDefinition
    name: str | None
    finished_at: datetime
    unrated: Unrated | None
    placings: list[Placing]

    @property
    def winners(self) -> list[Seat]:
        return [placing.seat for placing in self.placings if placing.outcome is Outcome.WON]

    @property
    def drawn(self) -> bool:
        return self.placings[0].outcome is Outcome.DREW


@dataclass(frozen=True, slots=True)
class Record:
    """One member's outcomes, by game."""

    member: str
    name: str
    games: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def played(self) -> int:
        return sum(outcomes.total() for outcomes in self.games.values())


async def finished_games(
    hall: Hall, viewer: Member, span: Span, *, game: str | None = None, member: str | None = None
) -> Page[Finished]:
    """The latest first."""
    query = select(ResultRow.table_id, ResultRow.game, TableRow.name, ResultRow.finished_at, ResultRow.unrated)
    query = query.join(TableRow).where(_shown_to(viewer), ResultRow.game.in_([game] if game else hall.games))
    if member:
        query = query.where(ResultRow.table_id.in_(select(SeatRow.table_id).where(SeatRow.member == member)))
    query = span.of(query.order_by(ResultRow.finished_at.desc()))

    def read(session: Session) -> list[Finished]:
        rows = session.execute(query).all()
        placings = _placings(session, [row.table_id for row in rows])
        return [
            Finished(table_id, hall.game(game_id), name, at, Unrated(unrated) if unrated else None, placings[table_id])
            for table_id, game_id, name, at, unrated in rows
        ]

    return span.page(await hall.database.read(read))


async def replay_access(hall: Hall, viewer: Member, table_id: str) -> Access:
    """The onlooker's link of a finished game."""
    shown = select(ResultRow.table_id).join(TableRow).where(ResultRow.table_id == table_id, _shown_to(viewer))
    if not well_formed(table_id) or not await hall.database.read(lambda session: session.scalar(shown)):
        raise NotFound(_("The club has no such finished game."))
    return Access.to(await hall.table(table_id), WATCH)


async def records(hall: Hall, member: str | None = None) -> list[Record]:
    """Every member's, or one's; whoever has played most comes first. A game against oneself is left out."""
    keys = SeatRow.member, ResultRow.game, PlacingRow.outcome
    counted = select(*keys, func.count(PlacingRow.table_id.distinct())).select_from(PlacingRow).join(ResultRow)
    counted = counted.join(SeatRow, SAME_SEAT).where(ResultRow.unrated.is_distinct_from(Unrated.SAME_MEMBER))
    counted = counted.where(SeatRow.member == member if member else SeatRow.member.is_not(None)).group_by(*keys)
    names = select(MemberRow.id, MemberRow.name).order_by(MemberRow.name_key)

    def read(session: Session) -> list[Record]:
        found = {id: Record(id, name) for id, name in session.execute(names) if member in (None, id)}
        for who, game, outcome, count in session.execute(counted):
            if who in found and game in hall.games:
                found[who].games[game][outcome] = count
        return sorted(found.values(), key=lambda record: -record.played)

    return await hall.database.read(read)


def _shown_to(viewer: Member) -> ColumnElement[bool]:
    return ~TableRow.private | exists().where(SeatRow.table_id == TableRow.id, SeatRow.member == viewer.id)


def _placings(session: Session, table_ids: Sequence[str]) -> dict[str, list[Placing]]:
    name = func.coalesce(MemberRow.name, SeatRow.name)
    player = name, SeatRow.bot, SeatRow.taken, MemberRow.id
    query = select(PlacingRow.table_id, PlacingRow.seat, *player, PlacingRow.outcome, PlacingRow.change)
    query = query.select_from(PlacingRow).join(SeatRow, SAME_SEAT)
    query = query.outerjoin(MemberRow, MemberRow.id == SeatRow.member).where(PlacingRow.table_id.in_(table_ids))
    placings = defaultdict(list)
    for table_id, number, who, bot, taken, member, outcome, change in session.execute(query.order_by(PlacingRow.seat)):
        seat = Seat(number, who, bot=None if taken else cast(BotName | None, bot), taken=taken, member=member)
        placings[table_id].append(Placing(seat, Outcome(outcome), change))
    return placings
