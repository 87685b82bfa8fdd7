"""A band as it stands between battles, and what it is worth."""

from dataclasses import dataclass, field, replace
from math import ceil

from app.games.afterglow.content.bands import Faction, UnitType
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Role
from app.kernel import Event, Name


@dataclass(slots=True, kw_only=True)
class Veteran:
    """A unit of the roster. The models of a squad stay alike."""

    id: int  # never used again in its band
    name: str
    type: UnitType  # as it was recruited
    size: int
    leads: bool
    armour: int
    weapons: list[str]  # in each model's hands
    learned: list[str] = field(default_factory=list)  # abilities beyond its type's
    advances: list[str] = field(default_factory=list)  # a stat, once for each time that it was raised
    marks: list[str] = field(default_factory=list)  # injuries and mutations
    xp: int = 0  # not yet spent
    earned: int = 0
    battles: int = 0
    felled: int = 0

    @property
    def label(self) -> Name:
        return Name(self.name)

    @property
    def abilities(self) -> list[str]:
        return [*self.type.abilities, *self.learned]

    @property
    def is_squad(self) -> bool:
        return self.type.size > 1

    @property
    def role(self) -> Role:
        return Role.LEADER if self.leads else self.type.role

    def stat(self, stat: str) -> int:
        """Before its injuries and mutations, which are modifiers."""
        recruited: int = getattr(self.type, stat)
        return recruited + self.advances.count(stat)

    def marked(self, content: Content, stat: str) -> int:
        """What its injuries and mutations add to a stat at all times."""
        modifiers = (each for id in self.marks for each in content.campaign.mark[id].modifiers)
        return sum(each.by for each in modifiers if each.stat == stat and each.when is None)

    def equipment(self, content: Content) -> list[str]:
        return [id for id in self.weapons if not content.weapon[id].natural]

    def worth(self, content: Content) -> int:
        """Its points, with all that it has gained and lost since it was recruited."""
        rules = content.campaign
        change = (
            sum(content.weapon[id].points for id in self.weapons)
            - sum(content.weapon[id].points for id in self.type.weapons)
            + sum(content.ability[id].points for id in self.learned)
            + sum(rules.advance[stat].points for stat in self.advances if stat in rules.advance)
            + sum(rules.mark[id].points for id in self.marks)
            + (self.armour - self.type.armour) * rules.armour_points
        )
        return max(ceil(self.type.points * self.size / self.type.size) + change * self.size, self.size)

    def profile(self, content: Content) -> UnitType:
        """Its stat line today."""
        return replace(
            self.type,
            **{stat: self.stat(stat) for stat in self.advances},  # type: ignore[arg-type]
            role=self.role,
            points=self.worth(content),
            size=self.size,
            armour=self.armour,
            weapons=tuple(self.weapons),
            abilities=tuple(self.abilities),
        )


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a band's history."""

    round: int
    event: Event


@dataclass(slots=True, kw_only=True)
class Band:
    name: str
    short_name: str
    icon: str
    types: list[UnitType]  # what it can recruit
    units: list[Veteran] = field(default_factory=list)
    dead: list[Veteran] = field(default_factory=list)
    stash: list[str] = field(default_factory=list)  # weapons that nobody holds
    scrap: int = 0
    first_worth: int = 0
    enlisted: int = 0
    round: int = 0  # the last that it has come through
    history: list[Line] = field(default_factory=list)

    @classmethod
    def founded(cls, content: Content, faction: Faction) -> "Band":
        """It starts as the faction's band, and recruits from the faction's types."""
        band = cls(name=faction.name, short_name=faction.short_name, icon=faction.icon, types=list(faction.types))
        types = content.unit_type | {each.id: each for each in faction.types}
        for recruit in faction.band:
            unit = band.enlist(content, types[recruit.type], recruit.name)
            unit.weapons += recruit.weapons
            unit.learned += recruit.abilities
        band.first_worth = band.worth(content)
        return band

    @property
    def leader(self) -> Veteran | None:
        return next((unit for unit in self.units if unit.leads), None)

    def worth(self, content: Content) -> int:
        return sum(unit.worth(content) for unit in self.units)

    def enlist(self, content: Content, type: UnitType, name: str = "") -> Veteran:
        self.enlisted += 1
        taken = [unit.name for unit in (*self.units, *self.dead)]
        free = (each for each in content.campaign.names if each not in taken)
        unit = Veteran(
            id=self.enlisted,
            name=name or next(free, f"{type.name} {self.enlisted}"),
            type=type,
            size=type.size,
            leads=type.role == Role.LEADER,
            armour=type.armour,
            weapons=list(type.weapons),
        )
        self.units.append(unit)
        return unit

    def note(self, event: Event) -> None:
        self.history.append(Line(self.round, event))
