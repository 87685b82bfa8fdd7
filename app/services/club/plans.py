"""Planned games: who organises one, who has signed up, and the table that comes of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from app.db import lookups
from app.db.models import TableRow
from app.db.models.club_pages import PlanRow, SignUpRow
from app.db.models.members import MemberRow
from app.kernel import AnyDefinition, Setup, _
from app.services import tables
from app.services.access import Access
from app.services.accounts.members import Member, Role
from app.services.club.paging import Page, Span
from app.services.club.plan_details import Details
from app.services.errors import Conflict, NotAllowed, NotFound
from app.services.hall import Hall
from app.services.storage.writing import write as write_table
from app.services.table import REFEREE, Seat, Table, now
from app.services.tokens import new_id, new_token, well_formed

MOST_PLANS = 60  # that one member has ahead of them


@dataclass(frozen=True, slots=True)
class Plan:
    id: str
    game: AnyDefinition
    details: Details
    organiser: Member
    signed_up: list[Member]  # in the order in which they did
    cancelled: bool
    revision: int
    changed_at: datetime
    table_id: str | None

    @property
    def players(self) -> list[Member]:
        return self.signed_up[: self.details.seats]

    @property
    def reserves(self) -> list[Member]:
        return self.signed_up[self.details.seats :]

    @property
    def free(self) -> int:
        return self.details.seats - len(self.players)

    @property
    def open(self) -> bool:
        return not self.cancelled and self.table_id is None

    def run_by(self, member: Member) -> bool:
        return member.id == self.organiser.id or member.role.includes(Role.REFEREE)

    def require_run_by(self, member: Member) -> None:
        if not self.run_by(member):
            raise NotAllowed(_("Only this game's organiser, or one of the club's referees, can do that."))


async def find(hall: Hall, plan_id: str) -> Plan:
    return await hall.database.read(lambda session: _plans(session, hall, [_row(session, plan_id)])[0])


async def upcoming(hall: Hall, span: Span) -> Page[Plan]:
    """The soonest first. A cancelled one stays until its date, so that nobody turns up for it."""
    query = select(PlanRow).where(PlanRow.ends_at > now(), PlanRow.game.in_(hall.games))
    query = span.of(query.order_by(PlanRow.starts_at, PlanRow.id))
    return span.page(await hall.database.read(lambda session: _plans(session, hall, session.scalars(query).all())))


async def create(hall: Hall, by: Member, game: AnyDefinition, details: Details, *, playing: bool = True) -> str:
    row = PlanRow(id=new_id(), keeper=by.id, game=game.id, cancelled=False, revision=0, changed_at=now())
    _fill(row, details.checked(game))
    ahead = select(func.count()).where(PlanRow.keeper == by.id, PlanRow.ends_at > now(), ~PlanRow.cancelled)

    def write(session: Session) -> None:
        if session.execute(ahead).scalar_one() >= MOST_PLANS:
            raise Conflict(_("You can have at most {most} games planned at once.", most=MOST_PLANS))
        session.add(row)
        session.flush()
        if playing:
            session.add(SignUpRow(plan_id=row.id, keeper=by.id, made_at=now()))

    await hall.database.write(write)
    return row.id


async def change(hall: Hall, by: Member, plan_id: str, details: Details) -> None:
    def write(session: Session) -> None:
        row, plan = _to_run(session, hall, by, plan_id)
        _fill(row, details.checked(plan.game))
        row.revision, row.changed_at = row.revision + 1, now()

    await hall.database.write(write)


async def cancel(hall: Hall, by: Member, plan_id: str) -> None:
    def write(session: Session) -> None:
        row, _plan = _to_run(session, hall, by, plan_id)
        row.cancelled, row.revision, row.changed_at = True, row.revision + 1, now()

    await hall.database.write(write)


async def sign_up(hall: Hall, member: Member, plan_id: str, *, coming: bool = True) -> None:
    """Past the last seat one is a reserve, and moves up when somebody withdraws."""

    def write(session: Session) -> None:
        _require_open(_row(session, plan_id))
        if not coming:
            session.execute(delete(SignUpRow).where(SignUpRow.plan_id == plan_id, SignUpRow.keeper == member.id))
        elif session.get(SignUpRow, (plan_id, member.id)) is None:
            session.add(SignUpRow(plan_id=plan_id, keeper=member.id, made_at=now()))

    await hall.database.write(write)


async def open_table(hall: Hall, by: Member, plan_id: str, options: Mapping[str, str] | None = None) -> Access:
    """A lobby with the players in their seats, whose referee is whoever opens it. A plan makes only one."""
    plan = await find(hall, plan_id)
    draft = await tables.draft(hall, plan.game, Setup(plan.details.seats, options or {}))

    def write(session: Session) -> Access:
        row, latest = _to_run(session, hall, by, plan_id)
        table = _seated(draft, latest, by)
        write_table(session, None, table, None)
        row.table_id = table.id
        for seat in table.seats:
            if seat.member:
                lookups.record_visit(session, seat.member, table.id, [table.links[seat.role]])
        return Access.to(table, REFEREE, *(seat.role for seat in table.seats if seat.host))

    return await hall.database.write(write)


async def table_code(hall: Hall, plan: Plan) -> str | None:
    """Of the plan's table, unless that has been made private."""
    query = select(TableRow.code).where(TableRow.id == plan.table_id, ~TableRow.private)
    return await hall.database.read(lambda session: session.scalar(query))


def _seated(draft: Table, plan: Plan, host: Member) -> Table:
    table = replace(draft, name=plan.details.name or None, seats=tuple(map(Seat, range(plan.details.seats))))
    for number, player in enumerate(plan.players):
        seat = Seat(number, player.name, taken=True, host=player.id == host.id, member=player.id)
        table = table.with_seat(seat, new_token())
    return table


def _fill(row: PlanRow, details: Details) -> None:
    row.name, row.notes, row.seats = details.name, details.notes, details.seats
    row.starts_at, row.ends_at = details.starts_at, details.ends_at


def _row(session: Session, plan_id: str) -> PlanRow:
    row = session.get(PlanRow, plan_id) if well_formed(plan_id) else None
    if row is None:
        raise NotFound(_("The club has no such planned game."))
    return row


def _require_open(row: PlanRow) -> None:
    if row.cancelled:
        raise Conflict(_("This game has been cancelled."))
    if row.table_id:
        raise Conflict(_("This game's table is open already."))


def _to_run(session: Session, hall: Hall, by: Member, plan_id: str) -> tuple[PlanRow, Plan]:
    row = _row(session, plan_id)
    (plan,) = _plans(session, hall, [row])
    plan.require_run_by(by)
    _require_open(row)
    return row, plan


def _plans(session: Session, hall: Hall, rows: Sequence[PlanRow]) -> list[Plan]:
    query = select(SignUpRow.plan_id, MemberRow).join(MemberRow, MemberRow.id == SignUpRow.keeper)
    query = query.where(SignUpRow.plan_id.in_([row.id for row in rows])).order_by(SignUpRow.made_at, SignUpRow.keeper)
    signed_up = defaultdict(list)
    for plan_id, member in session.execute(query):
        signed_up[plan_id].append(Member.of(member))
    return [
        Plan(
            id=row.id,
            game=hall.game(row.game),
            details=Details(row.name, row.notes, row.seats, row.starts_at, row.ends_at),
            organiser=Member.of(session.get_one(MemberRow, row.keeper)),
            signed_up=signed_up[row.id],
            cancelled=row.cancelled,
            revision=row.revision,
            changed_at=row.changed_at,
            table_id=row.table_id,
        )
        for row in rows
    ]
