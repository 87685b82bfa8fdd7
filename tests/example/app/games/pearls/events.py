"""What the log says."""

from app.kernel import Event, Name, Weight, Words, _, ngettext


class RoundBegan(Event, kind="pearls.round-began"):
    says = _("A new round")
    weight = Weight.HEADING


class Sank(Event, kind="pearls.sank"):
    diver: Name
    roll: int
    ledge: Name
    says = _("{diver} rolls {roll}, and swims down: {ledge}.")
    icon = "bubbles"


class Gasped(Event, kind="pearls.gasped"):
    diver: Name
    roll: int
    says = _("{diver} rolls {roll}, runs out of breath, and comes up with nothing.")
    icon = "lungs"
    weight = Weight.BEAT


class Gathered(Event, kind="pearls.gathered"):
    diver: Name
    shells: int
    icon = "swap-bag"
    weight = Weight.BEAT

    def words(self) -> Words:
        return ngettext("{diver} brings up {n} shell.", "{diver} brings up {n} shells.", self.shells, diver=self.diver)


class Counted(Event, kind="pearls.counted"):
    pearls: int
    says = _("Pearls in your bag: {pearls}.")
    icon = "pearl-necklace"


class BedEmptied(Event, kind="pearls.bed-emptied"):
    most: int
    says = _("The bed is empty, and the bags are opened. The most pearls in one: {most}.")
    icon = "pearl-necklace"
    milestone = True
