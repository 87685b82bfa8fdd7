"""Investigator sheets and possessions. Only names and stories are prose: rules text comes from the effects."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from app.games.arkham.content.ids import CardId, LocationId, TraitId
from app.games.arkham.content.terms import ITEM_STOCKS, LAST_STOP, SKILLS, TRAITS, Skill, Status, Stock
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
    joined,
    ngettext,
    signed,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Card(Powers):
    sort_of_ref: ClassVar[str] = "card"

    id: str
    name: str
    story: str = ""
    icon: str = "help"
    picture: PictureId = ""

    @cached_property
    def label(self) -> Name:
        return Name(self.name, f"{self.sort_of_ref}:{self.id}")


class Spend(StrEnum):
    EXHAUST = "exhaust"
    DISCARD = "discard"

    @property
    def words(self) -> Words:
        return _("once a turn") if self is Spend.EXHAUST else _("discard this")


@dataclass(frozen=True, kw_only=True)
class Weapon(Strict):
    bonus: Count
    hands: Literal[1, 2] = 1
    magical: bool = False
    once: bool = False
    bane: TraitId | None = None  # its bonus is doubled against these

    def describe(self) -> Words:
        hands = ngettext("{n} hand", "{n} hands", self.hands)
        text = _("magical, {hands}: {bonus} in combat") if self.magical else _("physical, {hands}: {bonus} in combat")
        words: Words = text.format(hands=hands, bonus=signed(self.bonus))
        if self.bane:
            words = _("{weapon}, doubled against {trait} monsters", weapon=words, trait=TRAITS[self.bane])
        return _("{weapon}, then discard this", weapon=words) if self.once else words


@dataclass(frozen=True, kw_only=True)
class Casting(Strict):
    modifier: Shift = 0
    sanity: Amount = 0

    def describe(self) -> Words:
        if self.sanity:
            return _(
                "to cast, pay {n} sanity and pass a Spell check ({modifier})",
                n=self.sanity,
                modifier=signed(self.modifier),
            )
        return _("to cast, pass a Spell check ({modifier})", modifier=signed(self.modifier))


@dataclass(frozen=True, kw_only=True)
class Use(Strict):
    phase: Literal["upkeep", "movement"]
    then: Effects
    movement: Amount = 0
    needs: Condition[Any] | None = None
    spend: Spend = Spend.EXHAUST

    def describe(self, terms: Glossary) -> Words:
        terms_of_use = [_("in upkeep") if self.phase == "upkeep" else _("as you move"), self.spend.words]
        if self.movement:
            terms_of_use.append(_("for {n} movement", n=self.movement))
        if self.needs is not None:
            terms_of_use.append(_("if {when}", when=self.needs.describe(terms)))
        return _("{terms}: {then}", terms=joined(terms_of_use, "comma"), then=describe(self.then, terms))


@dataclass(frozen=True, kw_only=True)
class Aid(Strict):
    """Help for a roll that has failed: more dice, or with none a reroll. With no `checks`, it suits any."""

    checks: tuple[Skill, ...] = ()
    dice: Amount = 0
    spend: Spend = Spend.EXHAUST

    def describe(self) -> Words:
        help = ngettext("add {n} die", "add {n} dice", self.dice) if self.dice else _("roll it again")
        if not self.checks:
            return _("when any check falls short, {cost}: {help}", cost=self.spend.words, help=help)
        checks = joined((SKILLS[skill] for skill in self.checks), "or")
        return _(
            "when a check of {checks} falls short, {cost}: {help}", checks=checks, cost=self.spend.words, help=help
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Asset(Card):
    """Anything that an investigator can call on: a possession, or their own sheet."""

    casting: Casting | None = None
    use: Use | None = None
    aid: Aid | None = None

    def rules_text(self, terms: Glossary) -> list[Words]:
        lines = [
            self.casting and self.casting.describe(),
            self.use and self.use.describe(terms),
            self.aid and self.aid.describe(),
        ]
        return [*self.describe_powers(terms), *(Sentence(line) for line in lines if line)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Possession(Asset):
    deck: Stock
    copies: Count = 1
    price: Amount = 0
    weapon: Weapon | None = None
    tome: bool = False
    elder_sign: bool = False
    vehicle: bool = False

    @property
    def is_item(self) -> bool:
        return self.deck in ITEM_STOCKS

    def is_a(self, sort: str) -> bool:
        """Whether this is that card, or of that deck or sort."""
        sorts = {"item": self.is_item, "weapon": bool(self.weapon and not self.casting), "tome": self.tome}
        return sorts.get(sort, sort in (self.id, self.deck))

    def rules_text(self, terms: Glossary) -> list[Words]:
        lines = [Sentence(self.weapon.describe())] if self.weapon else []
        return [*lines, *super().rules_text(terms), *self._rules_of_its_own()]

    def _rules_of_its_own(self) -> list[Words]:
        if self.elder_sign:
            return [
                _("At a gate that you have explored, lose 1 sanity and 1 stamina to close and seal it with no check."),
                _("It removes 1 doom and leaves the game."),
            ]
        if self.vehicle:
            return [
                _("As your whole move, go anywhere in town. After a combat or a return, it is lost on a roll of 1.")
            ]
        return []


@dataclass(frozen=True, kw_only=True, eq=False)
class Sheet(Asset):
    """An investigator. The sheet's powers, use and aid are their ability."""

    sort_of_ref: ClassVar[str] = "investigator"

    short_name: str
    occupation: str
    ability: str
    home: LocationId
    sanity: Count
    stamina: Count
    focus: Count
    tops: dict[Skill, Annotated[int, Field(ge=LAST_STOP, le=20)]]  # each skill at its best stop
    money: Amount = 0
    clues: Amount = 0
    cards: tuple[CardId, ...] = ()
    draws: dict[Stock, Annotated[int, Field(ge=0, le=10)]] = field(default_factory=dict)
    statuses: tuple[Status, ...] = ()

    @cached_property
    def ability_label(self) -> Name:
        return Name(self.ability, self.label.ref)
