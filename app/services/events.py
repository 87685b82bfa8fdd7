"""What happens at a table outside its game. These change no version, and everyone may read them."""

from dataclasses import dataclass
from typing import Any

from app.kernel import Event, Name, Words, _


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at the table, as they were called at the time. With no seat, the referee."""

    seat: int | None = None
    name: str | None = None

    @property
    def label(self) -> Words:
        if self.seat is None:
            return _("The referee")
        return Name(self.name, seat=self.seat) if self.name else _("Player {number}", number=self.seat + 1)


@dataclass(frozen=True, slots=True)
class Signal:
    """What someone shows the others for a moment, such as a ping or a ruler. It is never stored."""

    who: Person
    name: str
    data: Any


class PersonEvent(Event):
    who: Person

    def words(self) -> Words:
        return self.says.format(who=self.who.label)


class Said(PersonEvent, kind="table.said"):
    text: str

    def words(self) -> Words:
        return _("{who}: {text}", who=self.who.label, text=self.text)


class HandedToBot(PersonEvent, kind="table.handed-to-bot"):
    says = _("A bot now plays for {who}.")
    icon = "vintage-robot"


class TookSeat(PersonEvent, kind="table.took-seat"):
    says = _("{who} takes over from the bot.")
    icon = "vintage-robot"


class LinkRenewed(PersonEvent, kind="table.link-renewed"):
    says = _("{who} has a new private link. The old one no longer works.")
    icon = "whistle"


class LetIn(PersonEvent, kind="table.let-in"):
    by: Person
    icon = "whistle"

    def words(self) -> Words:
        return _("{by} lets {who} back in on a new device.", by=self.by.label, who=self.who.label)


class Abandoned(PersonEvent, kind="table.abandoned"):
    says = _("{who} abandons the game.")
    icon = "flying-flag"


class RematchOffered(PersonEvent, kind="table.rematch-offered"):
    says = _("{who} sets up a rematch.")
    icon = "anticlockwise-rotation"


class RuleThrew(Event, kind="table.rule-threw"):
    step: str
    says = _("A rule failed ({step}), so the game is as it was. The referee may skip that step.")
    icon = "whistle"
