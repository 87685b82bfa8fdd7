"""The moments to which a game can be rewound, as one viewer may read them."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel import Decision, Event, Name, Weight, Words, _
from app.kernel.events import DiceEntered
from app.services import Table
from app.services.events import AnsweredFor
from app.services.log import LogEntry
from app.web.table.painter import names_in

REVERSIBLE = ("answer", "correct", "rewind")  # to go back past a rewind is to return to the line that it abandoned


@dataclass(frozen=True, slots=True)
class Stop:
    """The moment just before one move."""

    to: int  # the version to rewind to
    seat: int | None
    icon: str
    words: Words  # what the move did
    heading: Words | None  # the round that began with it

    @property
    def mover(self) -> Name | None:
        """What the game calls the piece or person that moved."""
        return next((name for name in names_in(self.words) if name.seat == self.seat), None)


def stops(table: Table, entries: Sequence[LogEntry]) -> list[Stop]:
    """Oldest first, leaving out the moves that have been taken back."""
    found = []
    heading = None
    for entry in entries:
        if entry.undone:
            continue
        if entry.act in REVERSIBLE:
            found.append(stop_before(table, entry, heading))
            heading = None
        headings = [told.event.words() for told in entry.told if told.event.weight is Weight.HEADING]
        heading = headings[-1] if headings else heading
    return found


def stop_before(table: Table, entry: LogEntry, heading: Words | None = None) -> Stop:
    events = (told.event for told in entry.told if _says_what_was_done(told.event))
    event = min(events, key=lambda each: isinstance(each, DiceEntered), default=None)  # what the dice did says more
    if event is None:
        return Stop(entry.version - 1, entry.seat, "choice", _answering(table, entry), heading)
    words = event.words()
    # A move whose first event is about others would pass for theirs.
    named = {name.seat for name in names_in(words)} - {None}
    if named and entry.seat not in named and entry.decision in Decision.kinds and entry.seat is not None:
        words = _("{move}. Then: {what}", move=_answering(table, entry), what=words)
    return Stop(entry.version - 1, entry.seat, event.icon or "choice", words, heading)


def _answering(table: Table, entry: LogEntry) -> Words:
    if entry.seat is None:
        return _("The game moves on.")
    who, asked = table.seats[entry.seat].label, Decision.kinds.get(entry.decision)
    return _("{who}: {doing}", who=who, doing=asked.doing) if asked else _("{who} answers.", who=who)


def _says_what_was_done(event: Event) -> bool:
    return event.weight is not Weight.HEADING and not isinstance(event, AnsweredFor)
