"""What a band's history records."""

from typing import Literal

from app.games.afterglow.content.campaign import Fate
from app.games.afterglow.content.terms import STAT_NAMES
from app.kernel import Event, Name, Words, _, joined, ngettext

Outcome = Literal["won", "drew", "lost", "conceded"]

OUTCOMES = {
    "won": _("{scenario}: a win against {enemy}, {ours} VP to {theirs}."),
    "drew": _("{scenario}: a draw against {enemy}, {ours} VP to {theirs}."),
    "lost": _("{scenario}: a defeat against {enemy}, {ours} VP to {theirs}."),
    "conceded": _("{scenario}: conceded against {enemy}, at {ours} VP to {theirs}."),
}
FATES = {
    Fate.DEATH: _("{who} dies."),
    Fate.INJURY: _("{who} has a lasting injury: {mark}."),
    Fate.MUTATION: _("{who} mutates: {mark}."),
    Fate.RECOVERY: _("{who} recovers."),
}


class Fought(Event, kind="afterglow.campaign.fought"):
    scenario: Name
    enemy: Name
    outcome: Outcome
    ours: int
    theirs: int
    icon = "crossed-swords"

    def words(self) -> Words:
        text = OUTCOMES[self.outcome]
        return text.format(scenario=self.scenario, enemy=self.enemy, ours=self.ours, theirs=self.theirs)


class SatOut(Event, kind="afterglow.campaign.sat-out"):
    says = _("A bye: the band has no battle this round, and scavenges instead.")
    icon = "sands-of-time"


class GainedExperience(Event, kind="afterglow.campaign.gained-experience"):
    who: Name
    surviving: int
    felling: int
    scoring: int
    leading: int
    icon = "rank-3"

    @property
    def total(self) -> int:
        return self.surviving + self.felling + self.scoring + self.leading

    def words(self) -> Words:
        parts = (
            (self.surviving, _("{n} for surviving")),
            (self.felling, _("{n} for felling")),
            (self.scoring, _("{n} for scoring")),
            (self.leading, _("{n} for leading a win")),
        )
        reasons = joined(text.format(n=amount) for amount, text in parts if amount)
        return _("{who} earns {xp} XP: {reasons}.", who=self.who, xp=self.total, reasons=reasons)


class MetFate(Event, kind="afterglow.campaign.met-fate"):
    who: Name
    faces: tuple[int, ...]
    killed: int  # what each of these two added to the dice
    medic: int
    fate: Fate
    mark: Name | None = None  # its `ref` is the id of the injury or mutation
    icon = "rolling-dices"

    @property
    def total(self) -> int:
        return sum(self.faces) + self.killed + self.medic

    def words(self) -> Words:
        return FATES[self.fate].format(who=self.who, mark=self.mark or "")


class Succeeded(Event, kind="afterglow.campaign.succeeded"):
    who: Name
    says = _("{who} takes over as leader.")
    icon = "crowned-skull"


class Volunteered(Event, kind="afterglow.campaign.volunteered"):
    who: Name
    says = _("Nobody is left to lead, so a volunteer joins: {who}.")
    icon = "flying-flag"


class KeptGear(Event, kind="afterglow.campaign.kept-gear"):
    who: Name
    weapons: tuple[Name, ...]
    icon = "swap-bag"

    def words(self) -> Words:
        return _("{who} keeps what was found: {weapons}.", who=self.who, weapons=joined(self.weapons))


class LostGear(Event, kind="afterglow.campaign.lost-gear"):
    who: Name
    weapons: tuple[Name, ...]
    icon = "swap-bag"

    def words(self) -> Words:
        return _("{who} comes back without these weapons: {weapons}.", who=self.who, weapons=joined(self.weapons))


class Stashed(Event, kind="afterglow.campaign.stashed"):
    weapons: tuple[Name, ...]
    icon = "open-chest"

    def words(self) -> Words:
        return _("Into the stash: {weapons}.", weapons=joined(self.weapons))


class Armoured(Event, kind="afterglow.campaign.armoured"):
    who: Name
    armour: int
    says = _("{who} now has armour {armour}.")
    icon = "shoulder-armor"


class EarnedScrap(Event, kind="afterglow.campaign.earned-scrap"):
    scrap: int
    icon = "gears"

    def words(self) -> Words:
        return ngettext("The band earns {n} scrap.", "The band earns {n} scrap.", self.scrap)


class Relieved(Event, kind="afterglow.campaign.relieved"):
    scrap: int
    icon = "gears"

    def words(self) -> Words:
        return ngettext(
            "The band is in ruins, and is given {n} scrap to rebuild.",
            "The band is in ruins, and is given {n} scrap to rebuild.",
            self.scrap,
        )


class Advanced(Event, kind="afterglow.campaign.advanced"):
    who: Name
    stat: str
    to: float
    icon = "upgrade"

    def words(self) -> Words:
        return _("{who} advances: {stat} {to}.", who=self.who, stat=STAT_NAMES[self.stat], to=format(self.to, "g"))


class Learned(Event, kind="afterglow.campaign.learned"):
    who: Name
    ability: Name
    says = _("{who} learns an ability: {ability}.")
    icon = "upgrade"


class Equipped(Event, kind="afterglow.campaign.equipped"):
    who: Name
    weapon: Name
    says = _("{who} takes up a weapon: {weapon}.")
    icon = "swap-bag"


class PutAway(Event, kind="afterglow.campaign.put-away"):
    who: Name
    weapon: Name
    says = _("{who} puts a weapon in the stash: {weapon}.")
    icon = "open-chest"


class Sold(Event, kind="afterglow.campaign.sold"):
    weapon: Name
    says = _("Sold from the stash: {weapon}.")
    icon = "gears"


class Recruited(Event, kind="afterglow.campaign.recruited"):
    who: Name
    says = _("A recruit joins the band: {who}.")
    icon = "flying-flag"


class Reinforced(Event, kind="afterglow.campaign.reinforced"):
    who: Name
    says = _("A new model joins a squad: {who}.")
    icon = "flying-flag"


class Dismissed(Event, kind="afterglow.campaign.dismissed"):
    who: Name
    says = _("{who} leaves the band.")
    icon = "exit-door"
