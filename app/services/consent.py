"""Asking the people at the table for a rewind, or for the referee's powers. One request is open at a time."""

from dataclasses import replace

from app.kernel import _
from app.services import clocks, referee
from app.services.access import Access
from app.services.errors import Conflict, NotAllowed, NotFound
from app.services.events import (
    AskedForPowers,
    AskedToRewind,
    ClockRemoved,
    Declined,
    LoanEnded,
    Person,
    PowersEnded,
    PowersGiven,
    RequestWithdrawn,
)
from app.services.hall import Hall
from app.services.limits import checked_reason
from app.services.night import Request
from app.services.table import Table
from app.services.tokens import new_id


def undecided(table: Table) -> list[int]:
    """The seats whose holders have yet to agree to `table.night.request`.

    Friends who have left their seat to a bot or to someone else are not waited for. An opponent always is.
    """
    request = table.night.request
    if request is None or table.over:
        return []
    people = [seat for seat in table.seats if seat.taken and seat.number not in request.agreed]
    return [seat.number for seat in people if not (table.definition.co_operative and (seat.bot or seat.lent_to))]


async def ask_to_rewind(hall: Hall, access: Access, to: int, reason: str = "") -> Table:
    """By anyone seated. It happens once everyone has agreed, and so at once for someone who plays alone."""

    async def edit(table: Table) -> Table:
        by = _asker(table, access)
        table.require_rewindable(to)
        request = Request(new_id(), by, to, checked_reason(reason, needed=False), tuple(access.seats(table)))
        table = table.with_night(request=request)
        return await settled(hall, table.with_message(AskedToRewind(by, to)) if undecided(table) else table)

    return await hall.change(access.table_id, edit)


async def ask_for_powers(hall: Hall, access: Access, reason: str = "") -> Table:
    """By anyone seated: the host of a duel, or a player whose referee has gone. They last until `end_powers`."""

    async def edit(table: Table) -> Table:
        by = _asker(table, access)
        if access.has_powers(table):
            return table
        if not table.definition.co_operative and not _has_opponent(table, access):
            raise NotAllowed(_("Nobody plays against you yet, so there is nobody to ask."))
        request = Request(new_id(), by, None, checked_reason(reason, needed=False), tuple(access.seats(table)))
        return await settled(hall, table.with_night(request=request).with_message(AskedForPowers(by)))

    return await hall.change(access.table_id, edit)


async def answer(hall: Hall, access: Access, request_id: str, *, agree: bool) -> Table:
    """Agree for every seat that one holds. One refusal ends the request; the asker's own withdraws it."""

    async def edit(table: Table) -> Table:
        who = access.require_member(table)
        request = table.night.request
        if request is None or request.id != request_id or table.over:
            raise NotFound(_("That request has been answered already."))
        if not agree:
            ended = RequestWithdrawn if request.by.seat in access.seats(table) else Declined
            return table.with_night(request=None).with_message(ended(who))
        agreed = tuple(sorted({*request.agreed, *access.seats(table)}))
        return await settled(hall, table.with_night(request=replace(request, agreed=agreed)))

    return await hall.change(access.table_id, edit)


async def end_powers(hall: Hall, access: Access) -> Table:
    """Anyone seated, or the referee, takes back the powers that a player was given."""

    def edit(table: Table) -> Table:
        who = access.require_member(table)
        if table.night.trusted is None:
            return table
        table = table.with_message(PowersEnded(table.seats[table.night.trusted].person, who))
        if not table.definition.co_operative:
            table = _without_loans(table)
        # There may be nobody left who could end a pause or stop a clock.
        if table.night.clock:
            table = table.with_message(ClockRemoved(who))
        return clocks.resumed(table, who).with_night(trusted=None, clock=None)

    return await hall.change(access.table_id, edit)


def _asker(table: Table, access: Access) -> Person:
    who = access.require_member(table)
    table.in_play()
    if who.seat is None:
        raise NotAllowed(_("Only someone who plays at this table can do that."))
    if table.night.request and undecided(table):
        raise Conflict(_("The table has another request to answer first."))
    return who


def _has_opponent(table: Table, access: Access) -> bool:
    return any(seat.taken and seat.number not in access.seats(table) for seat in table.seats)


def _without_loans(table: Table) -> Table:
    """A borrowed seat would go on showing its secrets to the opponent."""
    for seat in table.seats:
        if seat.taken and seat.lent_to:
            table = table.with_seat(replace(seat, lent_to=None)).with_message(LoanEnded(seat.person))
    return table


async def settled(hall: Hall, table: Table) -> Table:
    """Grant the open request, if nobody is waited for any longer."""
    request = table.night.request
    if request is None or undecided(table):
        return table
    if request.rewind_to is not None:
        return await referee.rewound(hall, table, request.rewind_to, request.by, request.reason)
    return table.with_night(request=None, trusted=request.by.seat).with_message(PowersGiven(request.by))
