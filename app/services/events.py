"""What happens at a table outside its game. These change no version, and everyone may read them."""

from dataclasses import dataclass
from typing import Any

from app.kernel import Event, Phrase, Words, _, ngettext
from app.kernel.journal import Proxy
from app.kernel.words import Nickname


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at the table, as they were called at the time. With no seat, the referee."""

    seat: int | None = None
    name: str | None = None

    @property
    def label(self) -> Words:
        if self.seat is None:
            return _("The referee")
        return Nickname(self.name, seat=self.seat) if self.name else _("Player {number}", number=self.seat + 1)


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


class NextGameOffered(PersonEvent, kind="table.next-game-offered"):
    game: Phrase
    icon = "anticlockwise-rotation"

    def words(self) -> Words:
        return _("{who} sets up the next game: {game}.", who=self.who.label, game=self.game)


class Lent(PersonEvent, kind="table.lent"):
    to: Person
    icon = "whistle"

    def words(self) -> Words:
        return _("{to} now plays for {who}, and sees what that seat sees.", to=self.to.label, who=self.who.label)


class AnsweredFor(PersonEvent, kind="table.answered-for"):
    proxy: Proxy
    icon = "whistle"

    def words(self) -> Words:
        if self.proxy == "clock":
            return _("Time is up, so a bot answers for {who}.", who=self.who.label)
        return _("The referee answers for {who}.", who=self.who.label)


class ClockSet(PersonEvent, kind="table.clock-set"):
    seconds: int
    bot_answers: bool
    icon = "hourglass"

    def words(self) -> Words:
        if self.bot_answers:
            return _(
                "{who} allows {time} for each question. Then a bot answers it.", who=self.who.label, time=self.time
            )
        return _("{who} allows {time} for each question.", who=self.who.label, time=self.time)

    @property
    def time(self) -> Words:
        if self.seconds % 3600 == 0:
            return ngettext("{n} hour", "{n} hours", self.seconds // 3600)
        if self.seconds % 60 == 0:
            return ngettext("{n} minute", "{n} minutes", self.seconds // 60)
        return ngettext("{n} second", "{n} seconds", self.seconds)


class TimeGiven(PersonEvent, kind="table.time-given"):
    says = _("{who} gets more time for this question.")
    icon = "hourglass"


class TableDiceChanged(PersonEvent, kind="table.table-dice-changed"):
    real: bool
    icon = "rolling-dices"

    def words(self) -> Words:
        if self.real:
            return _("{who} switches the table to real dice.", who=self.who.label)
        return _("{who} switches the table to the server's dice.", who=self.who.label)


class SeatDiceChanged(PersonEvent, kind="table.seat-dice-changed"):
    real: bool
    icon = "rolling-dices"

    def words(self) -> Words:
        if self.real:
            return _("{who} now throws real dice.", who=self.who.label)
        return _("{who} now uses the server's dice.", who=self.who.label)


class AskedToRewind(PersonEvent, kind="table.asked-to-rewind"):
    to: int
    icon = "anticlockwise-rotation"

    def words(self) -> Words:
        return _("{who} asks to rewind the game to move {to}.", who=self.who.label, to=self.to)


class PowersEnded(PersonEvent, kind="table.powers-ended"):
    by: Person
    icon = "whistle"

    def words(self) -> Words:
        return _("{by} takes the referee's powers back from {who}.", by=self.by.label, who=self.who.label)


class Imported(Event, kind="table.imported"):
    says = _("This table was imported from a file. Whoever had that file could read its secrets and its seed.")
    icon = "load"


class LoanEnded(PersonEvent, kind="table.loan-ended"):
    says = _("The seat of {who} is no longer lent.")
    icon = "whistle"


class Paused(PersonEvent, kind="table.paused"):
    says = _("{who} pauses the game.")
    icon = "hourglass"


class Resumed(PersonEvent, kind="table.resumed"):
    says = _("{who} resumes the game.")
    icon = "hourglass"


class ClockRemoved(PersonEvent, kind="table.clock-removed"):
    says = _("{who} stops the turn clock.")
    icon = "hourglass"


class TimeUp(PersonEvent, kind="table.time-up"):
    says = _("Time is up for {who}.")
    icon = "hourglass"


class AskedForPowers(PersonEvent, kind="table.asked-for-powers"):
    says = _("{who} asks for the referee's powers.")
    icon = "whistle"


class PowersGiven(PersonEvent, kind="table.powers-given"):
    says = _("The table gives {who} the referee's powers.")
    icon = "whistle"


class Declined(PersonEvent, kind="table.declined"):
    says = _("{who} says no to the request.")
    icon = "cancel"


class RequestWithdrawn(PersonEvent, kind="table.request-withdrawn"):
    says = _("{who} withdraws the request.")
    icon = "cancel"


class Exported(PersonEvent, kind="table.exported"):
    says = _("{who} exports the game. The file holds its secrets and its seed.")
    icon = "save"
