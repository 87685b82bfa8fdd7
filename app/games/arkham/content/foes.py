"""Monsters and Ancient Ones."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from app.games.arkham.content.cards import Card
from app.games.arkham.content.ids import TraitId
from app.games.arkham.content.terms import ABILITIES, GAITS, Ability, Gait, Symbol
from app.kernel import Amount, Count, Effects, Glossary, Shift, Strict, Words, _, describe, signed

CULTIST = "cultist"
FLYING = "flying"


@dataclass(frozen=True, kw_only=True, eq=False)
class Monster(Card):
    sort_of_ref: ClassVar[str] = "monster"

    copies: Count = 1
    symbol: Symbol
    moves: Gait = Gait.NORMAL
    awareness: Shift
    horror: tuple[Shift, Count] | None = None  # modifier, sanity lost
    combat: tuple[Shift, Count]  # modifier, stamina lost
    toughness: Count
    nightmarish: Amount = 0
    overwhelming: Amount = 0
    traits: tuple[TraitId, ...] = ()
    abilities: tuple[Ability, ...] = ()
    defeated: Effects = ()  # for whoever beats it
    stirs: Effects = ()  # in place of moving

    def is_a(self, sort: str) -> bool:
        return sort == self.id or sort in self.traits

    def rules_text(self, terms: Glossary) -> list[Words]:
        lines: list[Words] = [GAITS[self.moves]] if self.moves in GAITS else []
        lines += [ABILITIES[ability] for ability in self.abilities]
        if self.nightmarish:
            lines.append(_("Nightmarish: even a passed Horror check costs {n} sanity.", n=self.nightmarish))
        if self.overwhelming:
            lines.append(_("Overwhelming: even a passed Combat check costs {n} stamina.", n=self.overwhelming))
        if self.defeated:
            lines.append(_("When you defeat it: {then}.", then=describe(self.defeated, terms)))
        if self.stirs:
            lines.append(_("When its symbol comes up, {then}.", then=describe(self.stirs, terms)))
        return lines


@dataclass(frozen=True, kw_only=True)
class Worship(Strict):
    """How an Ancient One changes every monster with the cultist trait."""

    horror: tuple[Shift, Count] | None = None
    combat: Shift = 0
    damage: Amount = 0
    toughness: Amount = 0
    moves: Gait | None = None
    abilities: tuple[Ability, ...] = ()
    defeated: Effects = ()

    def change(self, cultist: Monster) -> Monster:
        modifier, damage = cultist.combat
        return replace(
            cultist,
            horror=self.horror or cultist.horror,
            combat=(modifier + self.combat, damage + self.damage),
            toughness=cultist.toughness + self.toughness,
            moves=self.moves or cultist.moves,
            traits=(*cultist.traits, FLYING) if self.moves == Gait.FLYING else cultist.traits,
            abilities=(*cultist.abilities, *self.abilities),
            defeated=(*cultist.defeated, *self.defeated),
        )

    def rules_text(self, terms: Glossary) -> list[Words]:
        lines: list[Words] = []
        if self.horror:
            modifier, sanity = self.horror
            lines.append(_("Their horror is {modifier}, for {n} sanity.", modifier=signed(modifier), n=sanity))
        if self.combat:
            lines.append(_("{amount} to Combat checks against them.", amount=signed(self.combat)))
        if self.damage:
            lines.append(_("They hit for {n} more stamina.", n=self.damage))
        if self.toughness:
            lines.append(_("They have {amount} toughness.", amount=signed(self.toughness)))
        if self.moves in GAITS:
            lines.append(GAITS[self.moves])
        lines += [ABILITIES[ability] for ability in self.abilities]
        if self.defeated:
            lines.append(_("When you defeat one: {then}.", then=describe(self.defeated, terms)))
        return lines


@dataclass(frozen=True, kw_only=True, eq=False)
class AncientOne(Card):
    """Its modifiers and triggers are its power, and last while it sleeps."""

    sort_of_ref: ClassVar[str] = "ancient"

    epithet: str
    power: str
    doom: Count
    combat: Shift
    abilities: tuple[Ability, ...] = ()
    cultists: Worship
    waking_story: str
    wakes: Effects
    attack_story: str
    attack: Effects

    def rules_text(self, terms: Glossary) -> list[Words]:
        """Its power while it sleeps."""
        return self.describe_powers(terms)

    def defences(self) -> list[Words]:
        """What makes it hard to hurt in the final battle."""
        combat = _("{amount} to Combat checks against it.", amount=signed(self.combat))
        return [combat, *(ABILITIES[ability] for ability in self.abilities)]
