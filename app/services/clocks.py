"""Who is awaited and since when; the pause; and the turn clock."""

from dataclasses import dataclass, replace
from datetime import datetime

from app.kernel import Words, _
from app.services.access import Access
from app.services.errors import BadInput, Conflict
from app.services.events import ClockRemoved, ClockSet, Paused, Person, Resumed, TimeGiven
from app.services.hall import Hall
from app.services.night import Clock, WhenLate
from app.services.table import Table, now

SHORTEST_CLOCK = 10  # seconds
LONGEST_CLOCK = 14 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Awaited:
    seat: int
    prompt: str
    doing: Words
    since: datetime  # leaves out pauses that have ended; during one, count up to `table.night.paused_at`
    deadline: datetime | None  # None with no clock, in a pause, and for a bot


def awaited(table: Table) -> list[Awaited]:
    """The same for every viewer."""
    if table.match is None or table.over:
        return []
    asked = {each.seat: each for each in table.night.asked}
    return [
        Awaited(seat, wait.prompt, wait.doing, asked[seat].since, table.deadline(asked[seat]))
        if seat in asked
        else Awaited(seat, wait.prompt, wait.doing, table.changed_at, None)
        for wait in table.match.waits()
        for seat in wait.seats
    ]


async def pause(hall: Hall, access: Access) -> Table:
    """Stop players, bots and the clock. The referee can still correct, rewind and answer for a seat."""

    def edit(table: Table) -> Table:
        by = access.require_powers(table)
        table.in_play()
        return table if table.paused else table.with_night(paused_at=now()).with_message(Paused(by))

    return await hall.change(access.table_id, edit)


async def resume(hall: Hall, access: Access) -> Table:
    def edit(table: Table) -> Table:
        return resumed(table, _lifter(table, access))

    return await hall.change(access.table_id, edit)


def resumed(table: Table, by: Person) -> Table:
    night = table.night
    if night.paused_at is None:
        return table
    paused_at, moment = night.paused_at, now()

    def later(since: datetime) -> datetime:
        return min(since + (moment - paused_at), moment)

    asked = tuple(replace(each, since=later(each.since)) for each in night.asked)
    clock = night.clock and replace(night.clock, set_at=later(night.clock.set_at))
    return table.with_night(paused_at=None, asked=asked, clock=clock).with_message(Resumed(by))


async def set_clock(hall: Hall, access: Access, seconds: int | None, when_late: WhenLate = "nudge") -> Table:
    """Give people this long for each question; with None, as long as they like. It may be set in the lobby too."""
    if seconds is not None and not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise BadInput(_("The clock must give between ten seconds and two weeks."))

    def edit(table: Table) -> Table:
        by = _lifter(table, access) if seconds is None else access.require_powers(table)
        table.require_not_over()
        if seconds is None:
            return table.with_night(clock=None).with_message(ClockRemoved(by)) if table.night.clock else table
        table = table.with_waits()
        asked = tuple(replace(each, nudged=False) for each in table.night.asked)
        table = table.with_night(clock=Clock(seconds, when_late, now()), asked=asked)
        return table.with_message(ClockSet(by, seconds, when_late == "bot"))

    return await hall.change(access.table_id, edit)


async def give_time(hall: Hall, access: Access, seat: int, seconds: int = 60) -> Table:
    """Add to the time for the seat's open question, and so for all who share it. Once late, count from now."""
    if not 0 < seconds <= LONGEST_CLOCK:
        raise BadInput(_("Add between one second and two weeks."))

    def edit(table: Table) -> Table:
        access.require_powers(table)
        own = next((each for each in table.night.asked if each.seat == seat), None)
        if own is None or table.night.clock is None or table.over:
            raise Conflict(_("No clock is running for that seat."))
        late_by = max((now() - (table.deadline(own) or now())).total_seconds(), 0)
        extra = own.extra + round(late_by) + seconds
        asked = [
            replace(each, extra=extra, nudged=False) if each.prompt == own.prompt else each
            for each in table.night.asked
        ]
        return table.with_night(asked=tuple(asked)).with_message(TimeGiven(table.seats[seat].person))

    return await hall.change(access.table_id, edit)


def _lifter(table: Table, access: Access) -> Person:
    """A host loses the powers when an opponent sits down, and must still be able to lift a pause or a clock."""
    return Person() if access.is_referee(table) else access.require_powers(table)
