"""Keeps the outbox of turn notices in step with a table, within the transaction that changes the table.

A member's wait begins when the table turns to them, or they answer and are asked again. It ends when they answer, or
the table no longer needs them. What others do in between, an undo or a correction, begins no new one.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from sqlalchemy.orm import Session

from app.db import notices
from app.services.table import Table, seat_role


class Held(Protocol):
    """A seat, or its row."""

    @property
    def number(self) -> int: ...
    @property
    def member(self) -> str | None: ...
    @property
    def bot(self) -> str | None: ...
    @property
    def lent_to(self) -> str | None: ...


def members_playing(seats: Sequence[Held], numbers: Collection[int | None]) -> set[str]:
    """Those who hold these seats, or have borrowed them, unless a bot plays there."""
    played = [seat for seat in seats if seat.number in numbers and not seat.bot]
    roles = {role for seat in played for role in (seat_role(seat.number), seat.lent_to)}
    return {seat.member for seat in seats if seat.member and seat_role(seat.number) in roles}


def follow_waits(session: Session, before: Table | None, after: Table) -> None:
    awaited = members_playing(after.seats, after.waiting_for)
    were_awaited = members_playing(before.seats, before.waiting_for) if before else set()
    unbroken = (awaited & were_awaited) - _answered(before, after)
    if stale := (awaited | were_awaited) - unbroken:
        notices.end_waits(session, after.id, stale)
    if fresh := awaited - unbroken:
        notices.begin_waits(session, after.id, fresh, after.changed_at)


def _answered(before: Table | None, after: Table) -> set[str]:
    if before is None or before.version == after.version or after.journal[-1].proxy:
        return set()
    return members_playing(after.seats, [after.journal[-1].seat])
