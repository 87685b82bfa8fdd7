"""RB-1, RB-2: the map."""

from collections import deque
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, TypeAlias

from pydantic import Field

from app.games.runebound.hexes import Hex, around, hex_at
from app.kernel import IdOf, Name, Strict


class Terrain(StrEnum):
    ROAD = "road"
    PLAINS = "plains"
    RIVER = "river"
    FOREST = "forest"
    SWAMP = "swamp"
    HILLS = "hills"
    MOUNTAINS = "mountains"
    TOWN = "town"


class Colour(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    BLUE = "blue"

    @property
    def rank(self) -> int:
        """An event's rank (RB-12), a challenge's experience (RB-19), and the life bonus that bars it (RB-21)."""
        return RANKS[self]


RANKS = {Colour.GREEN: 1, Colour.YELLOW: 2, Colour.BLUE: 3}
GROUND = {"p": Terrain.PLAINS, "f": Terrain.FOREST, "s": Terrain.SWAMP, "h": Terrain.HILLS, "m": Terrain.MOUNTAINS}
LONGEST_SIDE = 30  # hexes

Spot: TypeAlias = Annotated[Hex, Field(pattern=r"^(0|[1-9][0-9]?)-(0|[1-9][0-9]?)$")]
Ashore: TypeAlias = Annotated[Hex, IdOf("hex")]
Course: TypeAlias = Annotated[tuple[Ashore, ...], Field(min_length=2, max_length=100)]
MapRow: TypeAlias = Annotated[str, Field(pattern="^[pfshm~]+$", max_length=LONGEST_SIDE)]
TerrainDie: TypeAlias = Annotated[
    tuple[Annotated[tuple[Terrain, ...], Field(min_length=1, max_length=3)], ...], Field(min_length=6, max_length=6)
]


@dataclass(frozen=True)
class Town(Strict):
    id: str
    name: str
    at: Ashore
    roof: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] = "#b5482f"

    @cached_property
    def label(self) -> Name:
        return Name(self.name, f"hex:{self.at}")


@dataclass(frozen=True)
class Landmark(Strict):
    name: str
    at: Spot


@dataclass(frozen=True, eq=False)
class Land(Strict):
    rows: Annotated[tuple[MapRow, ...], Field(min_length=1, max_length=LONGEST_SIDE)]  # GROUND, or ~ for sea
    rivers: Annotated[tuple[Course, ...], Field(max_length=30)]
    roads: Annotated[tuple[Course, ...], Field(max_length=30)]
    towns: Annotated[tuple[Town, ...], Field(min_length=2, max_length=10)]  # the inevitability track, capital first
    gems: dict[Colour, tuple[Ashore, ...]]
    restocked: tuple[Ashore, ...]  # the gems that an event refills
    lairs: Annotated[tuple[Ashore, ...], Field(min_length=6, max_length=6)]  # of dragons 1 to 6
    thicket: Landmark
    sea: Landmark
    margath_wakes: Ashore

    @cached_property
    def ground(self) -> dict[Hex, Terrain]:
        """Every hex of land, before rivers, roads and towns."""
        return {
            hex_at(column, row): GROUND[letter]
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter in GROUND
        }

    @cached_property
    def terrain(self) -> dict[Hex, Terrain]:
        terrain = self.ground | {hex: Terrain.RIVER for river in self.rivers for hex in river}
        terrain |= {hex: Terrain.ROAD for road in self.roads for hex in road}
        return terrain | {town.at: Terrain.TOWN for town in self.towns}

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        return {hex: tuple(near for near in around(hex) if near in self.terrain) for hex in self.terrain}

    @cached_property
    def gem_at(self) -> dict[Hex, Colour]:
        return {hex: colour for colour, hexes in self.gems.items() for hex in hexes}

    @cached_property
    def town_at(self) -> dict[Hex, Town]:
        return {town.at: town for town in self.towns}

    @cached_property
    def town(self) -> dict[str, Town]:
        return {town.id: town for town in self.towns}

    @property
    def capital(self) -> Town:
        return self.towns[0]

    def steps_to(self, goal: Hex, avoiding: tuple[Hex, ...]) -> dict[Hex, int]:
        """How many hexes lie between each hex and the goal, going round the given ones."""
        steps, queue = {goal: 0}, deque([goal])
        while queue:
            hex = queue.popleft()
            for near in self.neighbours[hex]:
                if near not in steps and near not in avoiding:
                    steps[near] = steps[hex] + 1
                    queue.append(near)
        return steps
