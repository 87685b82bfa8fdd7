"""AG-54: the campaign's tables and prices."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

from app.games.afterglow.content.bands import Ability
from app.games.afterglow.content.fields import WeaponId
from app.kernel import Glossary, Record, Words, _

Raisable = Literal["shooting", "melee", "agility", "strength", "toughness", "will", "ap", "defence", "move"]


class Fate(StrEnum):
    DEATH = "death"
    INJURY = "injury"
    MUTATION = "mutation"
    RECOVERY = "recovery"


@dataclass(frozen=True, kw_only=True)
class FateRow:
    """For 2d10 totals up to `up_to`. A total above every row is a recovery."""

    __pydantic_config__ = Record.__pydantic_config__

    up_to: int
    fate: Fate


@dataclass(frozen=True, kw_only=True)
class Mark(Ability):
    """A lasting injury or a mutation. In battle it is one of the unit's abilities."""

    grows: WeaponId | None = None  # a natural weapon

    def describe(self, terms: Glossary) -> list[Words]:
        grown = [_("Grows a weapon: {weapon}.", weapon=terms.name(self.grows))] if self.grows else []
        return [*grown, *super().describe(terms)]


@dataclass(frozen=True, kw_only=True)
class Handicap(Ability):
    """Every unit of the weaker band has it, if the bands' worth differs by `gap` or more."""

    points: int = 0
    gap: int


@dataclass(frozen=True, kw_only=True)
class Advance:
    """One more of a stat, bought with experience."""

    __pydantic_config__ = Record.__pydantic_config__

    stat: Raisable
    icon: str
    cost: int
    points: int  # what it adds to the worth of each model
    best: int


@dataclass(frozen=True, kw_only=True)
class CampaignRules:
    __pydantic_config__ = Record.__pydantic_config__

    points_for_win: int
    points_for_draw: int
    points_for_bye: int

    xp_for_surviving: int
    xp_for_felling: int
    xp_for_leading_a_win: int
    vp_for_an_xp: int
    most_xp_for_scoring: int

    roll_if_killed: int
    roll_with_medic: int
    heir_will: int

    scrap_for_battle: int
    scrap_for_win: int
    scrap_for_vp: int
    most_scrap_for_vp: int
    scrap_for_bye: int
    least_worth: int

    repeat_cost: int
    ability_cost: int
    most_learned: int
    weapon_price: int
    armour_price: int
    armour_points: int
    most_weapons: int
    most_units: int

    names: tuple[str, ...]  # for recruits that their player does not name
    fates: tuple[FateRow, ...]
    advances: tuple[Advance, ...]
    injuries: tuple[Mark, ...]
    mutations: tuple[Mark, ...]
    handicaps: tuple[Handicap, ...]

    def __post_init__(self) -> None:
        for name in ("vp_for_an_xp", "weapon_price", "armour_price", "most_weapons", "most_units"):
            if getattr(self, name) < 1:
                raise ValueError(f"the campaign's {name} must be 1 or more")
        if not (self.injuries and self.mutations):
            raise ValueError("the campaign needs at least one injury and one mutation")
        if len({advance.stat for advance in self.advances}) < len(self.advances):
            raise ValueError("the campaign has two advances for one stat")

    @property
    def cards(self) -> tuple[Ability, ...]:
        return (*self.injuries, *self.mutations, *self.handicaps)

    @cached_property
    def mark(self) -> dict[str, Mark]:
        return {mark.id: mark for mark in (*self.injuries, *self.mutations)}

    @cached_property
    def handicap(self) -> dict[str, Handicap]:
        return {handicap.id: handicap for handicap in self.handicaps}

    @cached_property
    def advance(self) -> dict[str, Advance]:
        return {advance.stat: advance for advance in self.advances}

    def fate(self, total: int) -> Fate:
        rows = [row for row in self.fates if row.up_to >= total]
        return min(rows, key=lambda row: row.up_to).fate if rows else Fate.RECOVERY
