"""Encounters, gate cards and mythos cards."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Protocol

from app.games.arkham.content.cards import Card
from app.games.arkham.content.ids import AreaId, LocationId, WorldId
from app.games.arkham.content.terms import Colour, Symbol
from app.games.arkham.content.town import Service
from app.kernel import (
    Condition,
    Effects,
    Glossary,
    Name,
    PictureId,
    Quote,
    Strict,
    Words,
    _,
    describe,
    in_lines,
    joined,
)


class Atlas(Glossary, Protocol):
    def where(self, area: str) -> Words: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Tale(Strict):
    """A line or two of story, and what comes of it."""

    name: str
    story: str = ""
    picture: PictureId = ""
    then: Effects

    def rules_text(self, terms: Glossary) -> list[Words]:
        return in_lines(self.then, terms)


@dataclass(frozen=True, kw_only=True, eq=False)
class Encounter(Tale):
    id: str
    at: LocationId
    inner: bool = False  # for members of the Lodge

    @property
    def deck(self) -> str:
        return encounter_deck(self.at, inner=self.inner)


def encounter_deck(location: str, *, inner: bool) -> str:
    return f"{location}:inner" if inner else location


@dataclass(frozen=True, kw_only=True, eq=False)
class GateEntry(Tale):
    world: WorldId | None = None  # None is the general entry


@dataclass(frozen=True, kw_only=True, eq=False)
class GateCard(Strict):
    id: str
    colour: Colour
    entries: tuple[GateEntry, ...]

    @cached_property
    def tales(self) -> dict[str, GateEntry]:
        return {f"{self.id}:{entry.world or 'other'}": entry for entry in self.entries}

    def tale_for(self, world: str) -> str:
        """AH-17: the id of its entry for that world, or of its general one."""
        return f"{self.id}:{world}" if f"{self.id}:{world}" in self.tales else f"{self.id}:other"


class MythosSort(StrEnum):
    HEADLINE = "headline"
    ENVIRONMENT = "environment"
    RUMOUR = "rumour"


@dataclass(frozen=True, kw_only=True)
class Deed(Service):
    """Something that an environment or a rumour lets an investigator do in phase III."""

    at: AreaId

    def describe(self, terms: Atlas) -> Words:
        where = terms.where(self.at)
        if self.needs is not None:
            where = _("{where}, if {when}", where=where, when=self.needs.describe(terms))
        then = describe(self.then, terms)
        return _("“{deed}” (end your move {where}): {then}.", deed=Quote(self.label), where=where, then=then)


@dataclass(frozen=True, kw_only=True, eq=False)
class Mythos(Card):
    sort_of_ref: ClassVar[str] = "mythos"

    sort: MythosSort
    gate: LocationId | None = None
    clue: LocationId | None = None
    white: tuple[Symbol, ...] = ()
    black: tuple[Symbol, ...] = ()
    then: Effects = ()
    shuts: tuple[LocationId, ...] = ()
    deeds: tuple[Deed, ...] = ()
    pass_when: Condition[Any] | None = None
    passed: Effects = ()
    fail_when: Condition[Any] | None = None
    failed: Effects = ()

    def rules_text(self, terms: Atlas) -> list[Words]:
        lines, powers = in_lines(self.then, terms), self.describe_powers(terms)
        lines += [_("While it lasts: {powers}", powers=joined(powers, "space"))] if lines and powers else powers
        if self.shuts:
            shut: list[Name] = [terms.name(location) for location in self.shuts]
            lines.append(_("Shut while this lasts: {places}.", places=joined(shut)))
        lines += [deed.describe(terms) for deed in self.deeds]
        for text, when, then in (
            (_("Passed when {when}. {then}"), self.pass_when, self.passed),
            (_("Failed when {when}. {then}"), self.fail_when, self.failed),
        ):
            if when is not None:
                lines.append(text.format(when=when.describe(terms), then=joined(in_lines(then, terms), "space")))
        return lines
