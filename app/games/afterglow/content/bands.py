"""Weapons, abilities, unit types, and the factions that field them."""

from dataclasses import dataclass

from app.games.afterglow.content.fields import AbilityId, FactionId, Inches, Points, TypeId, WeaponId
from app.games.afterglow.content.numbers import MILLIMETRES_AN_INCH
from app.games.afterglow.content.terms import KNACKS, Knack, Role
from app.kernel import (
    Amount,
    BadContent,
    Count,
    Effects,
    Glossary,
    Name,
    PictureId,
    Powers,
    Sentence,
    Shift,
    Strict,
    Words,
    _,
    describe,
    ngettext,
    signed,
)

SQUAD_AP = 2  # AG-48


@dataclass(frozen=True, kw_only=True)
class Weapon(Powers):
    """Its modifiers count only in attacks made with it."""

    id: str
    name: str
    icon: str = "help"
    picture: PictureId = ""
    points: Points
    range: Inches = 0  # none for a melee weapon
    strength: Shift = 0  # a gun's own; a melee weapon adds it to its wielder's
    shots: Count | None = None
    reliable: bool = False
    two_handed: bool = False
    powered: bool = False
    natural: bool = False  # a part of the body

    @property
    def label(self) -> Name:
        return Name(self.name, f"weapon:{self.id}")

    def describe(self, terms: Glossary) -> list[Words]:
        lines: list[Words] = []
        if self.range:
            lines.append(_("Range {range}″, strength {strength}.", range=self.range, strength=self.strength))
        else:
            lines.append(_("Melee, at Strength {bonus}.", bonus=signed(self.strength)))
        if self.shots:
            lines.append(ngettext("{n} shot a battle.", "{n} shots a battle.", self.shots))
        if self.reliable:
            lines.append(_("Never jams."))
        if self.two_handed:
            lines.append(_("Two-handed: strikes last, or at the same time on a charge."))
        if self.powered:
            lines.append(_("Powered: can run out of fuel."))
        if self.natural:
            lines.append(_("Natural: cannot be looted or lost."))
        return lines + self.describe_powers(terms)


@dataclass(frozen=True, kw_only=True)
class Ability(Powers):
    id: str
    name: str
    icon: str = "help"
    picture: PictureId = ""
    points: Points
    knack: Knack | None = None
    action: Effects = ()  # what using it does, once a turn
    cost: Count = 1  # of that action, in AP

    @property
    def label(self) -> Name:
        return Name(self.name, f"ability:{self.id}")

    def describe(self, terms: Glossary) -> list[Words]:
        lines: list[Words] = [KNACKS[self.knack]] if self.knack else []
        if self.action:
            lines.append(
                Sentence(_("{cost} AP, once a turn: {what}", cost=self.cost, what=describe(self.action, terms)))
            )
        return lines + self.describe_powers(terms)


@dataclass(frozen=True, kw_only=True)
class UnitType(Strict):
    """One model, or a squad of alike ones. Its points pay for all of it, with the gear and abilities listed."""

    id: str
    name: str
    role: Role
    icon: str = "help"
    picture: PictureId = ""
    points: Points
    size: Count = 1
    base: int = 30  # millimetres across
    shooting: Amount = 2
    melee: Amount = 2
    agility: Amount = 2
    strength: Amount = 3
    toughness: Count = 2
    will: Amount = 2
    ap: Amount = 2
    defence: Amount = 6
    move: Inches = 5
    armour: Amount = 0
    weapons: tuple[WeaponId, ...] = ()
    abilities: tuple[AbilityId, ...] = ()

    def __post_init__(self) -> None:
        if self.size > 1 and self.ap != SQUAD_AP:
            raise BadContent(_("A squad has {ap} AP.", ap=SQUAD_AP), _("Leave “ap” out."))

    @property
    def radius(self) -> float:
        return self.base / MILLIMETRES_AN_INCH / 2


@dataclass(frozen=True, kw_only=True)
class ListedUnit(UnitType):
    """A unit type on a flat list. It joins its faction's types, in place of any that has its id."""

    faction: FactionId


@dataclass(frozen=True, kw_only=True)
class Recruit(Strict):
    """A line of a band's roster. Extra weapons and abilities cost their points for each model."""

    name: str
    type: TypeId
    weapons: tuple[WeaponId, ...] = ()
    abilities: tuple[AbilityId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Brought(Strict):
    """Marks a player's own band, which joins one table's pack as a faction. Its types are its own stat lines."""

    limit: int  # the points that it was built to
    agreed: bool = False  # beforehand, as in a campaign, so nobody is asked to accept it


@dataclass(frozen=True, kw_only=True)
class Faction(Strict):
    id: str
    name: str
    short_name: str
    icon: str = "help"
    picture: PictureId = ""
    text: str
    types: tuple[UnitType, ...] = ()
    band: tuple[Recruit, ...]
    brought: Brought | None = None
