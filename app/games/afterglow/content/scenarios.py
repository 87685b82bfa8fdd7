"""Scenarios, missions and the scavenging table. Goals and missions both count a `Measure`, which describes itself."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field

from app.games.afterglow.content.fields import Inches, LayoutId, Length, TableId
from app.games.afterglow.content.tables import Point, Shape
from app.games.afterglow.content.terms import inches
from app.kernel import (
    Amount,
    Count,
    Effects,
    Glossary,
    Name,
    PictureId,
    Powers,
    Record,
    Shift,
    Strict,
    Words,
    _,
    describe,
    ngettext,
)

Edge = Literal["north", "south", "west", "east"]


class Measure(Record):
    """Something that can be counted for a band. The kinds are in `rules/measures.py`."""

    def count(self, game: Any, seat: int) -> int:
        raise NotImplementedError

    def describe(self, n: int) -> Words:
        """What follows the number: "objectives that you hold". Not needed if `worth` and `wanted` do without it."""
        raise NotImplementedError

    def worth(self, points: int) -> Words:
        return _("{points} VP for each {what}", points=points, what=self.describe(1))

    def wanted(self, n: int) -> Words:
        """As a mission asks for it."""
        return _("End the battle with at least {n} {what}.", what=self.describe(n), n=n)


class MarkerKind(StrEnum):
    OBJECTIVE = "objective"  # held by standing near it
    LOOT = "loot"  # picked up and carried
    SWITCH = "switch"  # belongs to the band that last worked it
    CACHE = "cache"  # belongs to a zone, and the enemy may wreck it


@dataclass(frozen=True, kw_only=True)
class MarkerPlan(Strict):
    id: str  # the letter or number that it shows
    kind: MarkerKind = MarkerKind.OBJECTIVE
    at: Point
    zone: Literal[0, 1] | None = None  # whose it is
    turns: tuple[int, ...] = ()  # when it counts, if not always


@dataclass(frozen=True, kw_only=True)
class Zone(Shape):
    name: str
    edge: Edge | None = None  # AG-46: where its band flees to


@dataclass(frozen=True, kw_only=True)
class Layout(Strict):
    id: str
    zones: tuple[Zone, Zone]


@dataclass(frozen=True, kw_only=True)
class Goal(Strict):
    count: Measure
    points: Shift = 1
    each_turn_from: Count | None = None  # otherwise it is scored once, when the battle ends
    side: bool = False  # a side objective

    def describe(self) -> Words:
        worth = self.count.worth(self.points)
        if self.each_turn_from is None:
            return _("When the battle ends: {worth}.", worth=worth)
        if self.each_turn_from == 1:
            return _("At the end of each turn: {worth}.", worth=worth)
        return _("At the end of each turn from turn {turn}: {worth}.", turn=self.each_turn_from, worth=worth)


@dataclass(frozen=True, kw_only=True)
class Storm(Strict):
    """At the end of each turn, it strikes every model outside that turn's circle."""

    centre: Point
    radii: Annotated[tuple[Inches, ...], Field(min_length=1)]
    strength: Amount

    def radius(self, turn: int) -> float:
        return self.radii[min(max(turn, 1), len(self.radii)) - 1]


@dataclass(frozen=True, kw_only=True)
class Scenario(Powers):
    """Its modifiers and triggers apply to every unit."""

    id: str
    name: str
    text: str
    picture: PictureId = ""
    table: TableId
    layout: LayoutId
    turns: int = 5
    markers: tuple[MarkerPlan, ...] = ()
    goals: tuple[Goal, ...]
    sight_limit: Length | None = None
    storm: Storm | None = None
    claims_last: bool = False
    loot_goes_home: bool = False
    exits: bool = False
    sudden_death: Count | None = None

    @property
    def label(self) -> Name:
        return Name(self.name, f"scenario:{self.id}")

    def special_rules(self, terms: Glossary, control_range: float) -> list[Words]:
        kinds = [marker.kind for marker in self.markers]
        holding = _("An objective is held by the band with more standing, calm models within {range}.")
        rules: list[tuple[object, Words]] = [
            (MarkerKind.OBJECTIVE in kinds, holding.format(range=inches(control_range))),
            (MarkerKind.LOOT in kinds, _("1 AP picks up loot next to a model. A carrier who falls or flees drops it.")),
            (MarkerKind.SWITCH in kinds, _("1 AP and a Will test turn a switch next to a model to its band.")),
            (MarkerKind.CACHE in kinds, _("1 AP and a Strength test wreck an enemy cache next to a model.")),
            (any(marker.turns for marker in self.markers), _("An objective counts only in the turns that it shows.")),
            (self.claims_last, _("An objective stays yours until the enemy takes it.")),
            (self.loot_goes_home, _("A carrier wholly in your own zone at the end of the turn brings its loot home.")),
            (self.exits, _("A calm unit wholly in the enemy’s zone, and not in melee, leaves at the end of the turn.")),
            (self.sight_limit, _("Nobody sees further than {range}.", range=inches(self.sight_limit or 0))),
            (
                self.sudden_death,
                _("The battle ends with the turn in which a band has {n} VP.", n=self.sudden_death or 0),
            ),
        ]
        lines = [words for applies, words in rules if applies]
        if self.storm:
            text = _(
                "At the end of each turn, every standing model wholly outside the shrinking circle takes a strength "
                "{strength} hit."
            )
            lines.append(text.format(strength=self.storm.strength))
        return lines + [_("Every unit: {rule}", rule=rule) for rule in self.describe_powers(terms)]

    def length(self) -> Words:
        return ngettext("{n} turn", "{n} turns", self.turns)


@dataclass(frozen=True, kw_only=True)
class Mission(Strict):
    id: str
    name: str
    icon: str = "help"
    picture: PictureId = ""
    count: Measure
    at_least: Count = 1

    @property
    def label(self) -> Name:
        return Name(self.name, f"mission:{self.id}")

    def describe(self) -> Words:
        return self.count.wanted(self.at_least)


@dataclass(frozen=True, kw_only=True)
class Find(Strict):
    """A row of the scavenging table, for 2d10 totals up to `up_to`."""

    up_to: Count
    name: str
    then: Effects = ()

    def describe(self, terms: Glossary) -> Words:
        return describe(self.then, terms)
