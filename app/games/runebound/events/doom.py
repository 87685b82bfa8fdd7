"""The track, the dragons and the end."""

from app.kernel import Event, Name, Weight, Words, _, joined, ngettext


class DragonsStir(Event, kind="runebound.dragons-stir"):
    capital: Name
    says = _("Six dragons stir in their lairs. If {capital} burns, everyone loses.")
    icon = "spiked-dragon-head"
    weight = Weight.STORY


class MarkerMoved(Event, kind="runebound.marker-moved"):
    town: Name
    says = _("The marker moves to {town}.")
    icon = "sands-of-time"


class MarkerMovedBack(Event, kind="runebound.marker-moved-back"):
    town: Name
    says = _("The marker moves back to {town}.")
    icon = "sands-of-time"


class TrackReset(Event, kind="runebound.track-reset"):
    says = _("The inevitability track runs out and resets.")
    icon = "sands-of-time"
    weight = Weight.BEAT


class DragonsWoke(Event, kind="runebound.dragons-woke"):
    says = _("The dragons wake in their lairs and turn toward the towns.")
    icon = "spiked-dragon-head"
    weight = Weight.STORY
    milestone = True


class DragonDiceRolled(Event, kind="runebound.dragon-dice-rolled"):
    faces: tuple[int, ...]
    icon = "dragon-orb"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = ngettext("The dragon die shows {faces}.", "The dragon dice show {faces}.", len(self.faces))
        return text.format(faces=joined(self.faces, "comma"))


class DeadDragonRolled(Event, kind="runebound.dead-dragon-rolled"):
    dragon: Name
    says = _("{dragon} is dead, and flies no more.")
    icon = "dinosaur-bones"


class DragonFlew(Event, kind="runebound.dragon-flew"):
    dragon: Name
    town: Name
    hexes_left: int
    icon = "spiked-dragon-head"

    def words(self) -> Words:
        text = ngettext(
            "{dragon} flies toward {town}: {n} hex to go.",
            "{dragon} flies toward {town}: {n} hexes to go.",
            self.hexes_left,
        )
        return text.format(dragon=self.dragon, town=self.town)


class SiegeBegan(Event, kind="runebound.siege-began"):
    dragon: Name
    town: Name
    says = _("{dragon} lays siege to {town}.")
    icon = "spiked-dragon-head"
    weight = Weight.BEAT
    milestone = True


class Fled(Event, kind="runebound.fled"):
    hero: Name
    town: Name
    says = _("{hero} flees {town}.")
    icon = "run"


class TownBurned(Event, kind="runebound.town-burned"):
    town: Name
    tokens: int
    limit: int
    says = _("{town} burns: token {tokens} of {limit}.")
    icon = "flame"
    weight = Weight.BEAT


class TownRazed(Event, kind="runebound.town-razed"):
    town: Name
    says = _("{town} is razed.")
    icon = "castle-ruins"
    weight = Weight.STORY
    milestone = True


class DragonSlain(Event, kind="runebound.dragon-slain"):
    party: tuple[Name, ...]
    dragon: Name
    icon = "trophy"
    weight = Weight.STORY
    milestone = True

    def words(self) -> Words:
        text = ngettext("{party} slays {dragon}.", "{party} slay {dragon}.", len(self.party))
        return text.format(party=joined(self.party), dragon=self.dragon)


class SiegeLifted(Event, kind="runebound.siege-lifted"):
    town: Name
    says = _("The siege of {town} is lifted, and its market opens again.")
    icon = "castle"
    milestone = True


class MargathWoke(Event, kind="runebound.margath-woke"):
    margath: Name
    town: Name
    says = _("{margath} wakes in the far peaks and turns toward {town}.")
    icon = "wyvern"
    weight = Weight.STORY
    milestone = True


class CapitalFell(Event, kind="runebound.capital-fell"):
    town: Name
    says = _("{town} lies in ashes. The realm is lost.")
    icon = "castle-ruins"
    milestone = True


class MargathSlain(Event, kind="runebound.margath-slain"):
    margath: Name
    says = _("{margath} is dead, and the dragons scatter. The realm is saved.")
    icon = "laurels-trophy"
    milestone = True


class AllDragonsSlain(Event, kind="runebound.all-dragons-slain"):
    margath: Name
    says = _("The last dragon is dead, and {margath} sleeps on. The realm is saved.")
    icon = "laurels-trophy"
    milestone = True


class RunesGathered(Event, kind="runebound.runes-gathered"):
    says = _("Three dragon runes are joined, and the dragons are bound. The realm is saved.")
    icon = "laurels-trophy"
    milestone = True
