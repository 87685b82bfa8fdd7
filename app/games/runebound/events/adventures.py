"""Cards drawn, tests and fights."""

from app.games.runebound.bonuses import Check
from app.games.runebound.content.land import Colour
from app.games.runebound.content.terms import WORDS, Phase
from app.kernel import Event, Name, Text, Weight, Words, _, joined, ngettext


class AdventureBegan(Event, kind="runebound.adventure-began"):
    party: tuple[Name, ...]
    colour: Colour
    icon = "cut-diamond"

    def words(self) -> Words:
        text = ngettext("{party} seeks a {colour} adventure.", "{party} seek a {colour} adventure.", len(self.party))
        return text.format(party=joined(self.party), colour=WORDS[self.colour])


class Encountered(Event, kind="runebound.encountered"):
    hero: Name
    card: Name
    says = _("{hero} has an encounter: {card}.")
    icon = "scroll-unfurled"
    weight = Weight.BEAT


class EventBegan(Event, kind="runebound.event-began"):
    card: Name
    says = _("An event sweeps the land: {card}.")
    icon = "scroll-unfurled"
    weight = Weight.STORY


class EventPassed(Event, kind="runebound.event-passed"):
    card: Name
    active: Name
    says = _("{card} is discarded, as {active} outranks it.")
    icon = "scroll-unfurled"
    weight = Weight.BEAT


class Restocked(Event, kind="runebound.restocked"):
    gems: int
    icon = "cut-diamond"

    def words(self) -> Words:
        return ngettext("{n} empty gem is restocked.", "{n} empty gems are restocked.", self.gems)


class FightBegan(Event, kind="runebound.fight-began"):
    party: tuple[Name, ...]
    enemy: Name
    icon = "crossed-swords"
    weight = Weight.BEAT

    def words(self) -> Words:
        text = ngettext("{party} faces {enemy}.", "{party} face {enemy}.", len(self.party))
        return text.format(party=joined(self.party), enemy=self.enemy)


class Rolled(Event):
    """2d10 against a target, with the sum explained."""

    who: Name
    faces: tuple[int, ...]
    check: Check
    weight = Weight.BEAT

    @property
    def passed(self) -> bool:
        return self.check.passes(self.faces)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.check.bonus

    def sum_explained(self) -> Words:
        """Such as "9 + 7 + Mind 3 = 19 against 18"."""
        first, second = self.faces
        text = _("{first} + {second} + {terms} = {total} against {target}", first=first, second=second)
        return text.format(terms=self.check.terms(), total=self.total, target=self.check.target)

    def filled(self, text: Text) -> Words:
        return text.format(who=self.who, total=self.total, target=self.check.target)


class Tested(Rolled, kind="runebound.tested"):
    card: Name
    icon = "d10"

    def words(self) -> Words:
        if self.passed:
            text = _("{who} passes a {attribute} test for {card}: {total} against {target}.")
        else:
            text = _("{who} fails a {attribute} test for {card}: {total} against {target}.")
        return self.filled(text.format(attribute=WORDS[self.check.attribute], card=self.card))


class TriedEscape(Rolled, kind="runebound.tried-escape"):
    icon = "run"

    def words(self) -> Words:
        if self.passed:
            return self.filled(_("{who} escapes: {total} against {target}."))
        return self.filled(_("{who} fails to escape: {total} against {target}."))


class CombatRolled(Rolled, kind="runebound.combat-rolled"):
    phase: Phase
    attacks: bool
    damage: int  # dealt by a pass
    harm: int  # taken on a failure
    icon = "broadsword"

    def words(self) -> Words:
        if self.attacks and self.passed:
            text = _("{who} lands a {phase} attack for {damage} damage: {total} against {target}.")
        elif self.attacks:
            text = _("{who} misses a {phase} attack: {total} against {target}.")
        elif self.passed:
            text = _("{who} holds the {phase} defence: {total} against {target}.")
        else:
            text = _("{who} fails the {phase} defence: {total} against {target}.")
        return self.filled(text.format(phase=WORDS[self.phase], damage=self.damage))


class Struck(Event, kind="runebound.struck"):
    source: Name
    enemy: Name
    damage: int
    says = _("{source} deals {damage} damage to {enemy}.")
    icon = "sparkles"


class RollRefused(Event, kind="runebound.roll-refused"):
    hero: Name
    says = _("{hero} would rather not take this roll.")
    icon = "halt"


class PlanStopped(Event, kind="runebound.plan-stopped"):
    says = _("The plan stops here: another round of it risks a knock-out.")
    icon = "halt"


class EnemyRemains(Event, kind="runebound.enemy-remains"):
    enemy: Name
    says = _("Nobody is left fighting: {enemy} heals and stays.")
    icon = "flying-flag"
    weight = Weight.BEAT


class EnemyLeft(Event, kind="runebound.enemy-left"):
    enemy: Name
    says = _("{enemy} drops off the undefeated track.")
    icon = "footprint"


class Defeated(Event, kind="runebound.defeated"):
    hero: Name
    enemy: Name
    says = _("{hero} defeats {enemy}.")
    icon = "crossed-swords"
    weight = Weight.BEAT


class Rewarded(Event, kind="runebound.rewarded"):
    hero: Name
    experience: int
    gold: int
    rune: Name | None
    icon = "round-star"

    def words(self) -> Words:
        return _("{hero} takes {reward}.", hero=self.hero, reward=reward(self.experience, self.gold, self.rune))


def reward(experience: int, gold: int, rune: Name | None) -> Words:
    things: list[Words] = [
        *([_("{n} experience", n=experience)] if experience else []),
        *([_("{n} gold", n=gold)] if gold else []),
        *([rune] if rune else []),
    ]
    return joined(things) if things else _("nothing")
