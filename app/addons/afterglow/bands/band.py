"""AG-8: a player's own band, as it is built, saved and filed. It may be unfinished: `legality` says if it can fight."""

from dataclasses import dataclass, fields, replace

from app.games.afterglow.content.bands import Faction, Recruit, UnitType
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Knack, Role
from app.kernel import Strict

USUAL_BASE = 30
ROLE_BY_KNACK = {Knack.SCOUT: Role.SCOUT, Knack.SKIRMISHER: Role.SKIRMISHER, Knack.HEAL: Role.MEDIC}
ICONS = {
    Role.LEADER: "rank-3",
    Role.SQUAD: "gas-mask",
    Role.SCOUT: "binoculars",
    Role.SKIRMISHER: "sprint",
    Role.MEDIC: "health-normal",
    Role.HEAVY: "machine-gun",
    Role.TROOPER: "hood",
}


@dataclass(frozen=True, kw_only=True)
class StatLine(Strict):
    """A unit's own numbers. Its points pay for all of it, gear included. The defaults are a trooper's."""

    points: int = 10
    size: int = 1
    leader: bool = False
    shooting: int = 2
    melee: int = 2
    agility: int = 2
    strength: int = 3
    toughness: int = 2
    will: int = 2
    ap: int = 2
    defence: int = 6
    armour: int = 0
    move: float = 5
    base: int = USUAL_BASE

    @classmethod
    def of(cls, profile: UnitType) -> "StatLine":
        return cls(leader=profile.role == Role.LEADER, **{name: getattr(profile, name) for name in NUMBERS})


NUMBERS = tuple(field.name for field in fields(StatLine) if field.name != "leader")


@dataclass(frozen=True, kw_only=True)
class BandUnit(Strict):
    """One of a faction's types with extra gear, or else a stat line of its own with all of its gear.

    Beside a stat line of its own, a type lends only its name, icon and role.
    """

    name: str
    type: str | None = None
    own: StatLine | None = None
    weapons: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.type is None and self.own is None:
            raise ValueError("a unit needs a type or a stat line of its own")


@dataclass(frozen=True, kw_only=True)
class Band(Strict):
    name: str
    limit: int = 100  # the points that it is built to
    units: tuple[BandUnit, ...] = ()

    @property
    def has_own_stats(self) -> bool:
        return any(unit.own for unit in self.units)


@dataclass(frozen=True)
class Fielded:
    """A unit as it takes the field, whichever way it was written down."""

    name: str
    line: StatLine
    weapons: tuple[str, ...]
    abilities: tuple[str, ...]
    type: UnitType | None
    role: Role
    own: bool

    @property
    def icon(self) -> str:
        return self.type.icon if self.type else ICONS[self.role]


def ready_band(content: Content, faction: Faction) -> Band:
    units = (BandUnit(name=r.name, type=r.type, weapons=r.weapons, abilities=r.abilities) for r in faction.band)
    return Band(name=faction.name, limit=content.numbers.band_points, units=tuple(units))


def fielded(content: Content, unit: BandUnit) -> Fielded:
    """The content must know all that the unit names."""
    profile = content.unit_type[unit.type] if unit.type else None
    if unit.own:
        role = _role(content, unit.own, unit.abilities, profile)
        return Fielded(unit.name, unit.own, unit.weapons, unit.abilities, profile, role, own=True)
    assert profile is not None
    points = content.points(Recruit(name=unit.name, type=profile.id, weapons=unit.weapons, abilities=unit.abilities))
    line = replace(StatLine.of(profile), points=points)
    weapons, abilities = profile.weapons + unit.weapons, profile.abilities + unit.abilities
    return Fielded(unit.name, line, weapons, abilities, profile, profile.role, own=False)


def with_own_line(content: Content, unit: BandUnit) -> BandUnit:
    """The same unit, with every number and all its gear open to change."""
    now = fielded(content, unit)
    return replace(unit, own=now.line, weapons=now.weapons, abilities=now.abilities)


def points_of(content: Content, band: Band) -> int:
    return sum(fielded(content, unit).line.points for unit in band.units)


def models_in(content: Content, band: Band) -> int:
    return sum(fielded(content, unit).line.size for unit in band.units)


def factions_of(content: Content) -> list[Faction]:
    """Those that a band can be recruited from, which leaves out the bands that players have brought."""
    return [faction for faction in content.factions if not faction.brought]


def faction_of(content: Content, band: Band) -> Faction | None:
    """That of its first unit that has a type."""
    home = {each.id: faction for faction in content.factions for each in faction.types}
    return next((home[unit.type] for unit in band.units if unit.type and unit.type in home), None)


def _role(content: Content, line: StatLine, abilities: tuple[str, ...], profile: UnitType | None) -> Role:
    if line.leader:
        return Role.LEADER
    if line.size > 1:
        return Role.SQUAD
    if profile and profile.role not in (Role.LEADER, Role.SQUAD):
        return profile.role
    knacks = {content.ability[id].knack for id in abilities}
    by_build = Role.HEAVY if line.base > USUAL_BASE else Role.TROOPER
    return next((role for knack, role in ROLE_BY_KNACK.items() if knack in knacks), by_build)
