"""What heroes gain and suffer."""

from app.games.runebound.content.terms import STATS, WORDS, Gain
from app.kernel import Event, Name, Weight, Words, _, ngettext, signed


class GoldChanged(Event, kind="runebound.gold-changed"):
    hero: Name
    by: int
    icon = "two-coins"

    def words(self) -> Words:
        text = _("{hero} gains {n} gold.") if self.by > 0 else _("{hero} loses {n} gold.")
        return text.format(hero=self.hero, n=abs(self.by))


class Learned(Event, kind="runebound.learned"):
    hero: Name
    experience: int
    says = _("{hero} gains {experience} experience.")
    icon = "round-star"


class Wounded(Event, kind="runebound.wounded"):
    who: Name
    wounds: int
    icon = "broken-heart"

    def words(self) -> Words:
        return ngettext("{who} takes {n} wound.", "{who} takes {n} wounds.", self.wounds, who=self.who)


class Healed(Event, kind="runebound.healed"):
    who: Name
    wounds: int
    icon = "hearts"

    def words(self) -> Words:
        return ngettext("{who} heals {n} wound.", "{who} heals {n} wounds.", self.wounds, who=self.who)


class Tired(Event, kind="runebound.tired"):
    hero: Name
    fatigue: int
    says = _("{hero} takes {fatigue} fatigue.")
    icon = "water-drop"


class Recovered(Event, kind="runebound.recovered"):
    hero: Name
    fatigue: int
    says = _("{hero} sheds {fatigue} fatigue.")
    icon = "water-drop"


class Levelled(Event, kind="runebound.levelled"):
    hero: Name
    gain: Gain
    by: int
    icon = "upgrade"
    weight = Weight.BEAT

    def words(self) -> Words:
        return _("{hero} gains a level: {by} {gain}.", hero=self.hero, by=signed(self.by), gain=WORDS[self.gain])


class Used(Event, kind="runebound.used"):
    hero: Name
    card: Name
    says = _("{hero} uses {card}.")
    icon = "sparkles"


class Boosted(Event, kind="runebound.boosted"):
    hero: Name
    source: Name
    stat: str
    by: int
    icon = "sparkles"

    def words(self) -> Words:
        bonus = STATS[self.stat].format(amount=signed(self.by), n=abs(self.by))
        return _("{source} acts on {hero}: {bonus}.", source=self.source, hero=self.hero, bonus=bonus)


class Found(Event, kind="runebound.found"):
    hero: Name
    card: Name
    says = _("{hero} gains {card}.")
    icon = "open-treasure-chest"
    weight = Weight.BEAT


class LostCard(Event, kind="runebound.lost-card"):
    hero: Name
    card: Name
    says = _("{hero} loses {card}.")
    icon = "card-discard"


class AllyFell(Event, kind="runebound.ally-fell"):
    ally: Name
    says = _("{ally} falls, and is discarded.")
    icon = "tombstone"
    weight = Weight.BEAT


class KnockedOut(Event, kind="runebound.knocked-out"):
    hero: Name
    says = _("{hero} is knocked out.")
    icon = "knockout"
    weight = Weight.BEAT
    milestone = True


class CameTo(Event, kind="runebound.came-to"):
    hero: Name
    town: Name | None
    icon = "bed"

    def words(self) -> Words:
        if self.town is None:
            return _("{hero} comes to outside the walls, fully healed.", hero=self.hero)
        return _("{hero} comes to in {town}, fully healed.", hero=self.hero, town=self.town)
