"""AG-54: the campaign's tables and prices."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.games.afterglow.content.bands import Ability
from app.games.afterglow.content.fields import WeaponId
from app.kernel import Amount, Count, Glossary, Shift, Strict, Words, _

Raisable = Literal["shooting", "melee", "agility", "strength", "toughness", "will", "ap", "defence", "move"]


class Fate(StrEnum):
    DEATH = "death"
    INJURY = "injury"
    MUTATION = "mutation"
    RECOVERY = "recovery"


@dataclass(frozen=True, kw_only=True)
class FateRow(Strict):
    """For 2d10 totals up to `up_to`. A total above every row is a recovery."""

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
class Advance(Strict):
    """One more of a stat, bought with experience."""

    stat: Raisable
    icon: str
    cost: Count
    points: Amount  # what it adds to the worth of each model
    best: Count


@dataclass(frozen=True, kw_only=True)
class CampaignRules(Strict):
    points_for_win: Amount
    points_for_draw: Amount
    points_for_bye: Amount

    xp_for_surviving: Amount
    xp_for_felling: Amount
    xp_for_leading_a_win: Amount
    vp_for_an_xp: Count
    most_xp_for_scoring: Amount

    roll_if_killed: Shift
    roll_with_medic: Shift
    heir_will: Annotated[int, Field(ge=0, le=5)]

    scrap_for_battle: Amount
    scrap_for_win: Amount
    scrap_for_vp: Amount
    most_scrap_for_vp: Amount
    scrap_for_bye: Amount
    least_worth: Annotated[int, Field(ge=0, le=500)]

    repeat_cost: Amount
    ability_cost: Amount
    most_learned: Amount
    weapon_price: Count
    armour_price: Count
    armour_points: Amount
    most_weapons: Count
    most_units: Annotated[int, Field(ge=1, le=20)]

    names: tuple[str, ...]  # for recruits that their player does not name
    fates: tuple[FateRow, ...]
    advances: tuple[Advance, ...]
    injuries: tuple[Mark, ...]
    mutations: tuple[Mark, ...]
    handicaps: tuple[Handicap, ...]

    def __post_init__(self) -> None:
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
