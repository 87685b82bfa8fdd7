"""Deleting an account. The member's own things go, and the games that they shared with others go on."""

import logging
from dataclasses import replace
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.db import pictures
from app.db.models import MessageRow, SeatRow, TableRow
from app.kernel import UnreadableSave, _
from app.services import consent
from app.services.accounts import audit, belongings, relinking, roles
from app.services.accounts.members import Member, row_of
from app.services.events import HandedToBot, Said
from app.services.hall import Hall
from app.services.pictures import forgetting
from app.services.table import REFEREE, Seat, Status, Table
from app.services.tokens import new_token

logger = logging.getLogger(__name__)

ERASED = "…"


async def delete_account(hall: Hall, by: Member, member: Member) -> None:
    """By the member, or by an admin. The account goes last, so that after a crash it can be deleted again."""
    await hall.database.read(roles.require_another_admin, member.id)
    seated = select(SeatRow.table_id).where(SeatRow.member == member.id).distinct()
    deserted = await hall.database.read(_played_alone, member.id)
    for table_id in await hall.database.read(lambda session: session.scalars(seated).all()):
        await hall.database.write(_erase_words, table_id, member.id)
        hall.forget(table_id)
        try:
            await hall.change(table_id, lambda table: _without(hall, table, member.id))
        except UnreadableSave as error:
            logger.warning("Table %s cannot be opened. %s", table_id, error)
    relinking.announce(hall, await hall.database.write(_delete, by, member, deserted))


def _played_alone(session: Session, member_id: str) -> list[str]:
    shared = select(SeatRow.table_id).where(SeatRow.taken, SeatRow.member.is_distinct_from(member_id))
    alone = select(SeatRow.table_id).where(SeatRow.member == member_id, SeatRow.table_id.not_in(shared))
    return list(session.scalars(alone.distinct()))


def _delete(session: Session, by: Member, member: Member, deserted: list[str]) -> list[str]:
    roles.require_another_admin(session, member.id)
    relinked = relinking.renew_links(session, member.id)  # where they only referee, or the save does not open
    own_pictures = pictures.kept_by(session, member.id)
    belongings.delete_rows(session, member.id)
    forgetting.forget(session, own_pictures, deserted)
    session.execute(update(SeatRow).where(SeatRow.member == member.id).values(member=None, name=None))
    session.delete(row_of(session, member.id))
    audit.record(session, by, _("The account of {name} was deleted.", name=member.name))
    return relinked


async def _without(hall: Hall, table: Table, member_id: str) -> Table:
    own = [seat for seat in table.seats if seat.member == member_id]
    made_it = any(seat.host for seat in own)
    alone = bool(own) and all(seat in own for seat in table.seats if seat.taken)
    if made_it:
        table = replace(table, links={**table.links, REFEREE: new_token()})
    if not table.over and alone and (table.match or made_it):
        table = replace(table, status=Status.ABANDONED, fault=None)  # nobody is left to play it for
    for seat in own:
        table = _vacated(table, seat)
    if table.night.trusted in [seat.number for seat in own]:
        table = table.with_night(trusted=None)
    if table.night.request and table.night.request.by.seat in [seat.number for seat in own]:
        table = table.with_night(request=None)
    return table if table.over else await consent.settled(hall, table)


def _vacated(table: Table, seat: Seat) -> Table:
    """In a lobby the seat opens, in play a bot takes it, and after the end it is a nameless player's."""
    if table.over:
        return table.with_seat(replace(seat, name=None, member=None, host=False), new_token())
    if table.match is None:
        return table.with_seat(Seat(seat.number))
    for borrowed in (other for other in table.seats if other.lent_to == seat.role):
        table = table.with_seat(replace(borrowed, lent_to=None, bot=None if borrowed.taken else "standard"))
    left = Seat(seat.number, character=seat.character, bot="standard")
    table = replace(table, knocks=tuple(knock for knock in table.knocks if knock.seat != seat.number))
    return table.with_seat(left).with_message(HandedToBot(left.person))


def _erase_words(session: Session, table_id: str, member_id: str) -> None:
    """Their name, wherever the table's messages give it, and what they said."""
    own = session.scalars(select(SeatRow.number).where(SeatRow.table_id == table_id, SeatRow.member == member_id)).all()

    def is_theirs(value: Any) -> bool:
        return isinstance(value, dict) and value.keys() == {"seat", "name"} and value["seat"] in own

    session.execute(update(TableRow).where(TableRow.id == table_id).values(revision=TableRow.revision + 1))
    for row in session.scalars(select(MessageRow).where(MessageRow.table_id == table_id)).all():
        event = {field: value | {"name": None} if is_theirs(value) else value for field, value in row.event.items()}
        row.event = event | {"text": ERASED} if event["kind"] == Said.kind and is_theirs(event["who"]) else event
