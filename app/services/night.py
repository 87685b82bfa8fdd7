"""How a table is being run: its pause, its clock, its dice and its open request. None of it is part of the game."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias

from app.services.events import Person

# When time is up, "nudge" tells the table once, and "bot" has the standard bot answer that one question.
WhenLate: TypeAlias = Literal["nudge", "bot"]


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: int  # for each question
    when_late: WhenLate
    set_at: datetime  # a question that was already open gets its full time from here


@dataclass(frozen=True, slots=True)
class Asked:
    """When a seat was put its open question. A pause moves `since` on by its length."""

    seat: int
    prompt: str
    since: datetime
    extra: int = 0  # seconds that the referee has added to the clock
    nudged: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    """Something that needs the consent of the people at the table."""

    id: str
    by: Person
    rewind_to: int | None  # with None, `by` asks for the referee's powers
    reason: str
    agreed: tuple[int, ...]  # seats


@dataclass(frozen=True, slots=True)
class Acceptance:
    """In the lobby, this seat's holder has accepted a character that has a caveat."""

    seat: int
    character: str


@dataclass(frozen=True, slots=True)
class Night:
    asked: tuple[Asked, ...] = ()
    paused_at: datetime | None = None
    clock: Clock | None = None
    real_dice: bool = False  # for the table's own rolls, and for each seat that has not chosen otherwise
    has_screen: bool = False  # so phones need not lead with the board
    invitation_hidden: bool = False  # the shared screen shows no QR code and no table code
    request: Request | None = None
    trusted: int | None = None  # the seat that the others have given the referee's powers
    campaign: str | None = None  # the path of the campaign that this game is a part of
    accepted: tuple[Acceptance, ...] = ()
