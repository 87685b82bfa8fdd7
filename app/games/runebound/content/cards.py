"""The shapes of hero sheets and cards. Only names and flavour are prose: rules text comes from the effects."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from app.games.runebound.content.land import Colour
from app.games.runebound.content.terms import PHASES, Attribute, Family, Phase, Skill, Slot
from app.kernel import (
    Amount,
    Condition,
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
    in_lines,
    joined,
    ngettext,
)

ByPhase: TypeAlias = tuple[Amount, Amount, Amount]  # ranged, melee, magic
Life: TypeAlias = Annotated[int, Field(ge=1, le=30)]


def in_phase(numbers: ByPhase, phase: Phase) -> int:
    return numbers[PHASES.index(phase)]


def _by_phase(numbers: ByPhase) -> str:
    return "/".join(map(str, numbers))


class Timing(StrEnum):
    ANY_TIME = "any-time"
    COMBAT = "combat"
    BEFORE_MOVING = "before-moving"


@dataclass(frozen=True)
class Use(Strict):
    """RB-9: something that a hero does with a card, once a round or by discarding it."""

    at: Timing
    then: Annotated[Effects, Field(min_length=1)]
    discard: bool = False
    fatigue: Amount = 0
    needs: Condition[Any] | None = None

    def describe(self, terms: Glossary) -> Words:
        cost: Words = _("discard") if self.discard else _("once a round")
        if self.fatigue:
            cost = ngettext("{cost}, for {n} fatigue", "{cost}, for {n} fatigue", self.fatigue, cost=cost)
        if self.needs is not None:
            cost = _("{cost}, if {when}", cost=cost, when=self.needs.describe(terms))
        phrase = {
            Timing.ANY_TIME: _("{cost}: {then}"),
            Timing.COMBAT: _("in combat, {cost}: {then}"),
            Timing.BEFORE_MOVING: _("before you move, {cost}: {then}"),
        }[self.at]
        return Sentence(phrase.format(cost=cost, then=describe(self.then, terms)))


@dataclass(frozen=True, kw_only=True, eq=False)
class Card(Powers):
    id: str
    name: str
    icon: str = "help"
    picture: PictureId = ""
    flavour: str = ""

    @cached_property
    def label(self) -> Name:
        return Name(self.name, f"card:{self.id}")

    def rules_text(self, terms: Glossary) -> list[Words]:
        return self.describe_powers(terms)


@dataclass(frozen=True, kw_only=True, eq=False)
class UsableCard(Card):
    use: Use | None = None

    def rules_text(self, terms: Glossary) -> list[Words]:
        return [*self.describe_powers(terms), *([self.use.describe(terms)] if self.use else [])]


@dataclass(frozen=True, kw_only=True)
class Numbers(Strict):
    """What a hero or an ally fights with."""

    life: Life
    mind: Amount
    body: Amount
    spirit: Amount
    damage: ByPhase

    def attribute(self, attribute: Attribute) -> int:
        return self.mind if attribute == "mind" else self.body if attribute == "body" else self.spirit


@dataclass(frozen=True, kw_only=True, eq=False)
class HeroSheet(UsableCard):
    """The sheet's powers and use are the hero's ability."""

    short_name: str
    ability: str
    numbers: Numbers
    stamina: Life
    skills: dict[Skill, Shift] = field(default_factory=dict)

    @cached_property
    def ability_label(self) -> Name:
        return Name(self.ability, f"card:{self.id}")


@dataclass(frozen=True, kw_only=True, eq=False)
class MarketCard(UsableCard):
    slot: Slot
    price: Amount
    copies: Count = 1
    numbers: Numbers | None = None  # an ally's

    @property
    def resale(self) -> int:
        """RB-8: half price, rounded down."""
        return self.price // 2

    def summary(self, terms: Glossary) -> Words:
        """For an option, which has no room for the card itself."""
        lines = self.rules_text(terms)
        if ally := self.numbers:
            text = _("Life {life}, Mind {mind}, Body {body}, Spirit {spirit}, damage {damage}.")
            damage = _by_phase(ally.damage)
            lines.insert(
                0, text.format(life=ally.life, mind=ally.mind, body=ally.body, spirit=ally.spirit, damage=damage)
            )
        return joined(lines, "space")

    def copy_id(self, number: int) -> str:
        """Each physical card has an id of its own, so that wounds and use follow it through trades."""
        return self.id if number == 1 else f"{self.id}.{number}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Enemy(Card):
    """A challenge, a dragon or Margath. Its powers act on the heroes who fight it."""

    family: Family
    life: Life
    targets: ByPhase
    damage: ByPhase
    colour: Colour | None = None  # dragons have none
    gold: Amount = 0

    @property
    def mind(self) -> int:
        return self.targets[0]

    def summary(self, life: int) -> Words:
        """For an option, which has no room for the card itself."""
        text = _("Life {life}, targets {targets}, damage {damage}.")
        return text.format(life=life, targets=_by_phase(self.targets), damage=_by_phase(self.damage))


@dataclass(frozen=True, kw_only=True, eq=False)
class Encounter(Card):
    colour: Colour
    then: Effects

    def rules_text(self, terms: Glossary) -> list[Words]:
        return in_lines(self.then, terms)


@dataclass(frozen=True, kw_only=True, eq=False)
class WorldEvent(Card):
    """RB-12: `then` happens to every hero as it begins, and its powers act on them all while it lasts."""

    colour: Colour
    then: Effects = ()

    def rules_text(self, terms: Glossary) -> list[Words]:
        lines: list[Words] = [_("Every hero, at once: {then}.", then=describe(self.then, terms))] if self.then else []
        if powers := self.describe_powers(terms):
            lines.append(_("While it lasts: {powers}", powers=joined(powers, "space")))
        return lines
