"""What happened, as data. The edge puts it into each viewer's words."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import ClassVar

from app.kernel.phrases import Phrase
from app.kernel.records import Record
from app.kernel.words import Name, Text, Words, _


class Weight(StrEnum):
    """How much of a viewer's attention an event asks for."""

    LINE = "line"  # a line in the log
    HEADING = "heading"  # starts a round's part of the log
    BEAT = "beat"  # also shown for a moment over the board
    STORY = "story"  # also shown until it is dismissed


class Event(Record):
    """Set `says`, whose placeholders are the event's fields, or override `words`."""

    says: ClassVar[Text]
    icon: ClassVar[str] = ""
    weight: ClassVar[Weight] = Weight.LINE
    milestone: ClassVar[bool] = False  # retold on the end screen

    def words(self) -> Words:
        return self.says.format(**{field.name: getattr(self, field.name) for field in fields(self)})


@dataclass(frozen=True, slots=True)
class Told:
    """An event in the log, with its rule and the seats that may read it (None: everyone)."""

    event: Event
    rule: str = ""
    audience: tuple[int, ...] | None = None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class TookEffect(Event, kind="kernel.took-effect"):
    source: Name
    says = _("The effect of {source}:")
    icon = "sparkles"


class Conceded(Event, kind="kernel.conceded"):
    says = _("The game is conceded.")
    icon = "flying-flag"
    milestone = True


class StepSkipped(Event, kind="kernel.step-skipped"):
    step: str
    says = _("The referee skipped a step that failed ({step}).")
    icon = "whistle"


class Undone(Event, kind="kernel.undone"):
    seat: int
    icon = "anticlockwise-rotation"

    def words(self) -> Words:
        return _("Seat {number} took back an answer.", number=self.seat + 1)


class DiceEntered(Event, kind="kernel.dice-entered"):
    seat: int | None
    faces: tuple[int, ...]
    shown: Phrase
    says = _("Real dice, entered by hand: {shown}.")
    icon = "rolling-dices"


class Corrected(Event, kind="kernel.corrected"):
    by: Phrase
    what: Phrase
    reason: str
    says = _("{by} corrects the game. {what} Reason: {reason}")
    icon = "whistle"
    weight = Weight.BEAT


class CorrectionUndone(Event, kind="kernel.correction-undone"):
    by: Phrase
    what: Phrase
    says = _("{by} undoes this correction: {what}")
    icon = "anticlockwise-rotation"
    weight = Weight.BEAT


class Looked(Event, kind="kernel.looked"):
    by: Phrase
    what: Phrase
    reason: str
    says = _("{by} looks at a secret: {what}. Reason: {reason}")
    icon = "eye-target"
    weight = Weight.BEAT


class Rewound(Event, kind="kernel.rewound"):
    by: Phrase
    to: int
    reason: str
    says = _("{by} rewinds the game to move {to}.")
    icon = "anticlockwise-rotation"
    weight = Weight.BEAT

    def words(self) -> Words:
        if not self.reason:
            return super().words()
        return _("{by} rewinds the game to move {to}. Reason: {reason}", by=self.by, to=self.to, reason=self.reason)
