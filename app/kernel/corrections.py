"""What a game offers its referee: corrections, listed as forms, and its secrets in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import isfinite
from typing import Any, ClassVar, Literal, TypeAlias

from app.kernel.errors import BadCorrection
from app.kernel.steps import G, Step
from app.kernel.words import Text, Words, _, joined


class CorrectionGroup(StrEnum):
    PIECES = "pieces"
    VALUES = "values"
    CARDS = "cards"
    MARKERS = "markers"
    DECKS = "decks"

    @property
    def label(self) -> Text:
        return GROUP_LABELS[self]


GROUP_LABELS = {
    CorrectionGroup.PIECES: _("Move a piece"),
    CorrectionGroup.VALUES: _("Set a track or a value"),
    CorrectionGroup.CARDS: _("Give or take a card"),
    CorrectionGroup.MARKERS: _("Add or remove a marker"),
    CorrectionGroup.DECKS: _("Stack a deck"),
}


@dataclass(frozen=True, slots=True)
class PickItem:
    """One of the things that a field offers."""

    id: str
    label: Words
    heading: Words | None = None  # neighbours with the same heading are listed together
    place: str = ""  # the place on the board that stands for it


@dataclass(frozen=True, slots=True)
class PickField:
    id: str
    label: Words
    items: Sequence[PickItem]
    type: Literal["pick"] = "pick"

    def read(self, value: Any) -> str:
        if not any(item.id == str(value) for item in self.items):
            raise BadCorrection(_("Choose one of the things listed for “{field}”.", field=self.label))
        return str(value)


@dataclass(frozen=True, slots=True)
class NumberField:
    id: str
    label: Words
    low: float
    high: float
    now: float | None = None  # what it is at present, where that depends on no other field
    whole: bool = True
    type: Literal["number"] = "number"

    def read(self, value: Any) -> float:
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = float("nan")
        if not isfinite(number) or not self.low <= number <= self.high:
            limits = {"low": f"{self.low:g}", "high": f"{self.high:g}"}
            raise BadCorrection(_("“{field}” must be a number from {low} to {high}.", field=self.label, **limits))
        if self.whole and not number.is_integer():
            raise BadCorrection(_("“{field}” must be a whole number.", field=self.label))
        return int(number) if self.whole else number


FormField: TypeAlias = PickField | NumberField


@dataclass(frozen=True, slots=True)
class Form:
    """A correction as a page draws it. It is built from the onlooker's view, so it holds no secret."""

    kind: str
    group: CorrectionGroup
    label: Words
    help: Words | None
    fields: tuple[FormField, ...]

    def read(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The values, as typed or as sent in JSON, checked against the fields."""
        return {field.id: field.read(values.get(field.id)) for field in self.fields}


class Correction(Step[G]):
    """A change that the rules did not make. Its dataclass fields are named like its form's.

    `run` changes the world and names the steps that this triggers, which come before any question that was open.
    """

    must_set = ("group", "label")
    group: ClassVar[CorrectionGroup]
    label: ClassVar[Text]
    help: ClassVar[Text | None] = None
    timing: ClassVar[Text | None] = None  # when it has to wait, said before the referee fills the form in

    @classmethod
    def form(cls, content: Any, view: Any) -> tuple[FormField, ...]:
        """Its fields. It is not offered while one of them has nothing to pick."""
        raise NotImplementedError

    @classmethod
    def blank(cls, content: Any, view: Any) -> Form:
        notes = [note for note in (cls.help, cls.timing) if note]
        return Form(cls.kind, cls.group, cls.label, joined(notes, "space") if notes else None, cls.form(content, view))

    def obstacle(self, game: G) -> Words | None:
        """Why play could not go on after it."""
        return None

    def words(self, game: G) -> Words:
        """A sentence for everyone's log, so it names no secret. Asked before `run`."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Secret:
    """Something hidden, in words. Everyone may know its id and label; only a logged look shows its lines."""

    id: str
    label: Words
    lines: tuple[Words, ...] = ()
