"""Comings and goings, encounters, and what is done at gates."""

from app.kernel import Event, Name, Quote, Weight, Words, _, ngettext


class Journeyed(Event):
    who: Name
    to: Name


class Moved(Journeyed, kind="arkham.moved"):
    says = _("{who} goes to {to}.")
    icon = "boot-prints"


class Drove(Journeyed, kind="arkham.drove"):
    says = _("{who} drives to {to}.")
    icon = "police-car"


class TurnedOut(Journeyed, kind="arkham.turned-out"):
    says = _("{who} is turned out into {to}.")
    icon = "exit-door"


class Released(Journeyed, kind="arkham.released"):
    says = _("{who} is let out of the cell, into {to}.")
    icon = "imprisoned"


class FoundAgain(Journeyed, kind="arkham.found-again"):
    says = _("{who} tumbles out of time and space at {to}.")
    icon = "vortex"


class EnteredWorld(Journeyed, kind="arkham.entered-world"):
    says = _("{who} is drawn through to {to}.")
    icon = "magic-portal"
    weight = Weight.BEAT


class WentDeeper(Journeyed, kind="arkham.went-deeper"):
    says = _("{who} reaches the second area of {to}.")
    icon = "magic-portal"


class DrivenBack(Journeyed, kind="arkham.driven-back"):
    says = _("{who} is back in the first area of {to}.")
    icon = "magic-portal"


class Returned(Journeyed, kind="arkham.returned"):
    says = _("{who} returns to {to}, having explored its gate.")
    icon = "magic-portal"
    weight = Weight.BEAT


class Hurried(Event, kind="arkham.hurried"):
    who: Name
    points: int
    says = _("{who} gains {points} movement.")
    icon = "run"


class Delayed(Event, kind="arkham.delayed"):
    who: Name
    says = _("{who} is delayed, and will lose the next move.")
    icon = "sands-of-time"


class LostMove(Event, kind="arkham.lost-move"):
    who: Name
    says = _("{who} was delayed, and does not move.")
    icon = "sands-of-time"


class MissedTurn(Event, kind="arkham.missed-turn"):
    who: Name
    says = _("{who} stands up, and misses this turn.")
    icon = "sands-of-time"


class CluesTaken(Event, kind="arkham.clues-taken"):
    who: Name
    at: Name
    clues: int
    icon = "magnifying-glass"

    def words(self) -> Words:
        text = ngettext("{who} takes {n} clue at {at}.", "{who} takes {n} clues at {at}.", self.clues)
        return text.format(who=self.who, at=self.at)


class Encountered(Event, kind="arkham.encountered"):
    who: Name
    at: Name
    title: Name
    story: Quote
    tale: str
    says = _("{who}, at {at}: {title}. {story}")
    icon = "candle-light"
    weight = Weight.STORY


class Served(Event, kind="arkham.served"):
    who: Name
    source: Name
    what: Quote
    says = _("{who}, at {source}: “{what}”.")
    icon = "shop"


class DeedDone(Event, kind="arkham.deed-done"):
    who: Name
    source: Name
    what: Quote
    says = _("{who} acts on {source}: “{what}”.")
    icon = "gauntlet"


class GateGuarded(Event, kind="arkham.gate-guarded"):
    who: Name
    at: Name
    says = _("{who} cannot close the gate at {at} while a monster stands on it.")
    icon = "barrier"


class GateClosed(Event, kind="arkham.gate-closed"):
    who: Name
    at: Name
    world: Name
    says = _("{who} closes the gate to {world} at {at}.")
    icon = "closed-doors"
    weight = Weight.BEAT
    milestone = True


class Sealed(Event, kind="arkham.sealed"):
    who: Name
    at: Name
    seals: int
    says = _("{who} seals {at}. That is {seals} of six.")
    icon = "pentacle"
    weight = Weight.BEAT
    milestone = True
