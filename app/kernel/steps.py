"""Pending work as data: steps that run by themselves, and decisions that wait for a seat."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from fractions import Fraction
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

from app.kernel.errors import IllegalAnswer
from app.kernel.records import Record
from app.kernel.words import Text, Words, _

G = TypeVar("G")


class Step(Record, Generic[G]):
    """One piece of a rule. It changes the world, tells events, names what comes next, and ends."""

    def run(self, game: G) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Option:
    """One answer to a decision. Its id names its meaning, so it stays good while other seats act."""

    id: str
    label: Words
    then: tuple[Step[Any], ...] = ()  # emptied before a viewer or a bot sees the option
    detail: Words | None = None
    rule: str = ""
    barred: Words | None = None  # why it may not be chosen; listed so that "why can't I?" has an answer
    odds: Fraction | None = None
    icon: str = ""
    group: str = ""  # options of one group are drawn together
    place: str = ""  # the place on the board that stands for this option
    aside: bool = False  # something to do at will, which is no reason to stop and ask
    about: Any = None  # the game's own typed facts, for its templates and bot

    def as_shown(self) -> Option:
        return Option(self.id, self.label, (), *_AFTER_THEN(self))


_AFTER_THEN = attrgetter(*(each.name for each in fields(Option)[3:]))  # `replace` takes five times as long


@dataclass(slots=True)
class Question:
    title: Words
    help: Words | None = None
    rule: str = ""
    about: Any = None


class Decision(Step[G]):
    """A question that stops its stack. With one option that is neither barred nor aside, it answers itself."""

    must_set = ("doing",)
    doing: ClassVar[Text]  # what everyone else reads: "choosing where to go"
    party: ClassVar[bool] = False  # any of its seats may answer, and bots leave it to people
    always_ask: ClassVar[bool] = False  # for when not asking would give away a secret

    def seats(self, game: G) -> tuple[int, ...]:
        raise NotImplementedError

    def question(self, game: G, seat: int) -> Question:
        raise NotImplementedError

    def options(self, game: G, seat: int) -> Iterable[Option]:
        """Yield them, changing nothing: the kernel often needs only the first two."""
        raise NotImplementedError

    def accept(self, game: G, seat: int, option: Option, free_input: Any) -> tuple[Step[Any], ...]:
        """The steps for an answer that came with free input. Change nothing here, and refuse with IllegalAnswer."""
        raise IllegalAnswer(_("This question takes no input."))


class SeatDecision(Decision[G]):
    """A decision that belongs to one seat."""

    seat: int

    def seats(self, game: G) -> tuple[int, ...]:
        return (self.seat,)
