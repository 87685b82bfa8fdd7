"""A table: its terrain as polygons with heights. Inches from the top left corner; degrees clockwise from east."""

from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin, tau
from typing import Literal, TypeAlias

from app.kernel import PictureId, Strict

Point: TypeAlias = tuple[float, float]
Look: TypeAlias = Literal[
    "wall", "sill", "roof", "tin-roof", "container", "bus", "car", "tank", "sandbags", "sludge", "rubble"
]

STANDABLE = ("roof", "tin-roof", "container", "bus", "car", "tank")
DISC_CORNERS = 12


@dataclass(frozen=True, kw_only=True)
class Shape(Strict):
    """Written in one of three ways, and always read as `corners`."""

    box: tuple[float, float, float, float, float] | None = None  # centre x and y, length, width, turn
    disc: tuple[float, float, float] | None = None  # centre x and y, radius
    outline: tuple[Point, ...] | None = None

    def __post_init__(self) -> None:
        if [self.box, self.disc, self.outline].count(None) != 2:
            raise ValueError("give exactly one of box, disc and outline")
        if len(self.corners) < 3:
            raise ValueError("an outline needs three corners or more")

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        if self.box:
            x, y, length, width, turn = self.box
            c, s = cos(radians(turn)), sin(radians(turn))
            halves = [(a * length / 2, b * width / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            return tuple((x + a * c - b * s, y + a * s + b * c) for a, b in halves)
        if self.disc:
            x, y, radius = self.disc
            angles = [tau * corner / DISC_CORNERS for corner in range(DISC_CORNERS)]
            return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)
        return self.outline or ()


@dataclass(frozen=True, kw_only=True)
class Piece(Shape):
    """Terrain, solid from the ground to its height. A piece with no height is rough ground."""

    name: str  # as in "to cover by the bus"
    look: Look
    height: float = 0
    pictured: bool = False  # the table's picture shows it, so only its edge is drawn

    @property
    def standable(self) -> bool:
        return self.look in STANDABLE


@dataclass(frozen=True, kw_only=True)
class Decor(Shape):
    """Paint on the ground, which no rule reads."""

    look: str


@dataclass(frozen=True)
class Ladder(Strict):
    """A point on the edge of a roof, where models go up and down without a test."""

    at: Point


@dataclass(frozen=True)
class Site(Strict):
    """A place to scavenge."""

    name: str
    at: Point


@dataclass(frozen=True, kw_only=True, eq=False)
class Table(Strict):
    id: str
    name: str
    text: str
    width: float = 36
    depth: float = 36
    ground: str = "dust"  # the palette that it is drawn in
    picture: PictureId = ""  # stretched over the ground instead
    terrain: tuple[Piece, ...] = ()
    ladders: tuple[Ladder, ...] = ()
    sites: tuple[Site, ...] = ()
    decor: tuple[Decor, ...] = ()
