"""A table at one moment. It never changes: each use case makes the next one, and the hall stores the difference."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any

from app.db.moves import Snapshot
from app.kernel import AnyDefinition, Entry, Event, Json, Match, Pack, Prompt, Words, _, load, save
from app.kernel.bots import BotName, bots_to_move
from app.kernel.chance import RealDice
from app.kernel.errors import CannotUndo
from app.services.errors import Conflict, NotFound
from app.services.events import Person
from app.services.night import Asked, Night

REFEREE, SCREEN, WATCH = "referee", "screen", "watch"
RECENT_ENTRIES = 60
RECENT_MESSAGES = 100
KNOCK_LASTS = timedelta(minutes=15)


def now() -> datetime:
    return datetime.now(UTC)


def seat_role(seat: int) -> str:
    return f"seat-{seat}"


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    name: str | None = None
    character: str | None = None  # as picked in the lobby; `Definition.cast` says who is played now
    bot: BotName | None = None
    taken: bool = False  # a person holds its link, even while a bot plays for them
    host: bool = False  # that person made the table, and so holds the referee's link too
    lent_to: str | None = None  # the role of someone else who may play it for now
    real_dice: bool | None = None  # None follows the table
    member: str | None = None  # in a club, the id of the member whose seat it is

    @property
    def role(self) -> str:
        return seat_role(self.number)

    @property
    def open(self) -> bool:
        return not self.taken and not self.bot

    @property
    def person(self) -> Person:
        return Person(self.number, self.name)

    @property
    def label(self) -> Words:
        return _("Bot {number}", number=self.number + 1) if self.bot and not self.taken else self.person.label


@dataclass(frozen=True, slots=True)
class Message:
    number: int  # counts from 1 at each table
    version: int | None  # the move that it follows
    sent_at: datetime
    event: Event


@dataclass(frozen=True, slots=True)
class Knock:
    """Someone who has lost their link asks for their seat back. Only they know `secret`."""

    id: str
    secret: str = field(repr=False)
    seat: int
    asked_at: datetime


@dataclass(frozen=True, slots=True)
class Fault:
    """An answer that made a rule throw. Only `step` may be shown: the rest can hold secrets."""

    seat: int
    prompt: str
    option: str
    free_input: Any
    steps: tuple[Json, ...]  # those skipped so far, then the one that threw

    @property
    def step(self) -> str:
        return str(self.steps[-1]["kind"])


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    id: str
    code: str
    definition: AnyDefinition
    pack: Pack
    options: Mapping[str, str]
    chosen_seed: int | None
    seats: tuple[Seat, ...]
    links: Mapping[str, str]  # tokens by role
    created_at: datetime
    changed_at: datetime
    status: Status = Status.LOBBY
    revision: int = 0  # rises with every change, where `version` rises only with a move
    match: Match | None = None  # only for reading
    snapshot: Snapshot | None = None
    journal: tuple[Entry, ...] = ()  # the latest entries, oldest first, secrets and all
    messages: tuple[Message, ...] = ()  # likewise
    knocks: tuple[Knock, ...] = ()
    fault: Fault | None = None
    rematch: str | None = None  # the id of the table that follows this one
    night: Night = field(default_factory=Night)
    name: str | None = None
    private: bool = False  # the club's pages show it only to its players

    @property
    def content(self) -> Any:
        return self.definition.content(self.pack)

    @property
    def version(self) -> int | None:
        return self.match.version if self.match else None

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def waiting_for(self) -> list[int]:
        return self.match.waiting_for if self.match and not self.over else []

    @property
    def bots_to_move(self) -> list[int]:
        """After a fault they wait for a person, since the same answer would throw again."""
        if self.match is None or self.over or self.fault or self.paused:
            return []
        return bots_to_move(self.match, [seat.number for seat in self.seats if seat.bot])

    @property
    def paused(self) -> bool:
        return self.night.paused_at is not None and not self.over

    @property
    def alarms(self) -> dict[int, datetime]:
        """When the clock must next do something about each seat."""
        deadlines = {asked.seat: self.deadline(asked) for asked in self.night.asked if not asked.nudged}
        return {seat: deadline for seat, deadline in deadlines.items() if deadline}

    @property
    def real_dice(self) -> RealDice:
        throwers = tuple(seat.number for seat in self.seats if self.throws_real_dice(seat.number) and not seat.bot)
        return RealDice(throwers, throwers if self.night.real_dice else ())

    @property
    def open_knocks(self) -> tuple[Knock, ...]:
        return tuple(knock for knock in self.knocks if now() - knock.asked_at < KNOCK_LASTS)

    def deadline(self, asked: Asked) -> datetime | None:
        clock = self.night.clock
        if clock is None or self.over or self.paused or self.fault or self.seats[asked.seat].bot:
            return None
        return max(asked.since, clock.set_at) + timedelta(seconds=clock.seconds + asked.extra)

    def throws_real_dice(self, seat: int) -> bool:
        own_choice = self.seats[seat].real_dice
        return self.night.real_dice if own_choice is None else own_choice

    def prompt(self, seat: int | None) -> Prompt | None:
        return self.match.prompt(seat) if self.match and not self.over and seat is not None else None

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise NotFound(_("This table has no such seat."))
        return self.seats[number]

    def started(self) -> Match:
        if self.match is None:
            raise Conflict(_("The game has not started yet."))
        return self.match

    def in_play(self) -> Match:
        self.require_not_over()
        return self.started()

    def require_not_over(self) -> None:
        if self.over:
            raise Conflict(_("The game is over."))

    def require_not_paused(self) -> None:
        if self.paused:
            raise Conflict(_("The game is paused."))

    def require_rewindable(self, to: int) -> None:
        if self.over:
            raise CannotUndo(_("A finished game cannot be rewound, since its seed is known."))
        if not 0 <= to < self.started().version:
            raise CannotUndo(_("Choose an earlier move to go back to."))

    def loaded(self, saved: bytes) -> Match:
        """One of this table's saves, to be played on."""
        match = load(self.definition, saved, self.pack)
        match.game.real_dice = self.real_dice
        return match

    def copy_of_match(self) -> Match:
        original = self.started()
        assert self.snapshot is not None
        copy = self.loaded(self.snapshot.saved)
        copy.learn_options_from(original)
        return copy

    def with_night(self, **changes: Any) -> Table:
        return replace(self, night=replace(self.night, **changes))

    def with_waits(self) -> Table:
        """Note when each open question was put."""
        known = {(asked.seat, asked.prompt): asked for asked in self.night.asked}
        questions = [(seat, wait.prompt) for wait in self.match.waits() for seat in wait.seats] if self.match else []
        return self.with_night(asked=tuple(known.get(each) or Asked(*each, now()) for each in questions))

    def with_seat(self, seat: Seat, token: str | None = None) -> Table:
        """A token replaces the seat's link, and a seat that is not taken loses it."""
        links = {role: old for role, old in self.links.items() if seat.taken or role != seat.role}
        if token:
            links[seat.role] = token
        return replace(self, seats=(*self.seats[: seat.number], seat, *self.seats[seat.number + 1 :]), links=links)

    def with_message(self, event: Event) -> Table:
        message = Message(self.messages[-1].number + 1 if self.messages else 1, self.version, now(), event)
        return replace(self, messages=(*self.messages, message)[-RECENT_MESSAGES:])

    def with_move(self, match: Match, entry: Entry) -> Table:
        return replace(
            self,
            status=Status.FINISHED if match.result else Status.PLAYING,
            match=match,
            snapshot=Snapshot.after(self.snapshot, match.version, save(match)),
            journal=(*self.journal, entry)[-RECENT_ENTRIES:],
            fault=None,
        ).with_waits()
