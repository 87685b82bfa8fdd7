"""AH-1, AH-2: the streets, the locations and the other worlds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from app.games.arkham.content.ids import StreetId
from app.games.arkham.content.terms import Arrow, Colour, Symbol
from app.kernel import Condition, Count, Effects, Name, PictureId, Shift, Strict

SKY = "sky"
OUTSKIRTS = "outskirts"
LOST = "lost"
JAIL = "jail"
HOSPITAL = "hospital"
ASYLUM = "asylum"
POLICE_STATION = "police-station"

Path = tuple[str, ...]  # the places entered, in order
# On the town's part of the board, from its top left corner.
Position: TypeAlias = tuple[Annotated[float, Field(ge=0, le=880)], Annotated[float, Field(ge=42, le=540)]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Place(Strict):
    id: str
    name: str
    icon: str = "help"
    picture: PictureId = ""
    story: str = ""

    @cached_property
    def label(self) -> Name:
        return Name(self.name, f"place:{self.id}")


@dataclass(frozen=True, kw_only=True, eq=False)
class Street(Place):
    icon: str = "street-light"
    white: StreetId
    joins: tuple[StreetId, ...] = ()
    position: Position | None = None  # without one, the drawing finds it a spot
    bends: dict[str, Annotated[int, Field(ge=-99, le=99)]] = field(default_factory=dict)  # of its roads, to the right


@dataclass(frozen=True, kw_only=True)
class Service(Strict):
    """AH-15: what a location offers in place of an encounter."""

    label: str
    then: Effects
    needs: Condition[Any] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Location(Place):
    street: StreetId
    position: Position | None = None  # of its doorstep
    unstable: bool = False
    shuts_at: Count | None = None  # the terror that closes it
    services: tuple[Service, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class OtherWorld(Place):
    modifier: Shift
    symbol: Symbol
    colours: tuple[Colour, ...]


@dataclass(frozen=True, kw_only=True)
class Board(Strict):
    """The town's scenery, which no rule reads."""

    name: str
    river_name: str = ""
    river: Annotated[tuple[Position, ...], Field(max_length=12)] = ()
    pool: Position | None = None  # where the river widens
    wilds: Annotated[tuple[Position, ...], Field(max_length=12)] = ()  # where trees stand in place of houses
    compass: Position | None = None


class Town:
    """The map as a graph."""

    def __init__(self, streets: tuple[Street, ...], locations: tuple[Location, ...]) -> None:
        homeward = {location.id: location.street for location in locations}
        self.arrows = {
            Arrow.WHITE: {street.id: street.white for street in streets} | homeward,
            Arrow.BLACK: {street.white: street.id for street in streets} | homeward,
        }
        self.neighbours: dict[str, list[str]] = {place.id: [] for place in (*streets, *locations)}
        roads = [(street.id, other) for street in streets for other in (street.white, *street.joins)]
        for one, other in (*roads, *homeward.items()):
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)
        self._paths: dict[str, dict[str, list[Path]]] = {}

    def __contains__(self, place: str) -> bool:
        return place in self.neighbours

    def paths(self, start: str) -> dict[str, list[Path]]:
        """Every way to each other place that never doubles back, shortest first."""
        if start not in self._paths:
            self._paths[start] = {}
            for path in sorted(self._walks((start,)), key=len):
                self._paths[start].setdefault(path[-1], []).append(path)
        return self._paths[start]

    def distance(self, start: str, end: str) -> int:
        return 0 if start == end else len(self.paths(start)[end][0])

    def _walks(self, so_far: Path) -> Iterator[Path]:
        for place in self.neighbours[so_far[-1]]:
            if place not in so_far:
                yield (*so_far[1:], place)
                yield from self._walks((*so_far, place))
