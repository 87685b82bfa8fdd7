"""A table's picture: where each piece and its shadow lie, and the litter that no rule reads."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist
from random import Random

import shapely
from shapely.affinity import translate

from app.games.afterglow.content.tables import Decor, Piece, Table
from app.games.afterglow.drawing import svg
from app.games.afterglow.geometry.plane import Point, ahead, bearing
from app.games.afterglow.geometry.terrain import shape_of

SHADOW = (0.2, 0.15)  # cast by each inch of height
SQUARE_INCHES_FOR_ONE = {"stain": 28, "glare": 60, "crack": 34, "pebbles": 14, "weed": 16, "scrap": 55, "tyre": 170}
PAINTS = {
    "red": "#b04a32",
    "green": "#3f7f78",
    "yellow": "#c99a35",
    "taxi": "#d2a62f",
    "grey": "#6d7783",
    "burnt": "#4a3f3a",
    "ambulance": "#cfc8b8",
    "hearse": "#33343c",
}
SPARE_PAINTS = ("#a8552f", "#47757f", "#b8923a", "#66784a", "#8a4a44", "#5d6f8c")


@dataclass(frozen=True)
class Prop:
    """A shape in its own frame: its length lies along x, and its middle is 0,0."""

    look: str
    outline: str
    at: Point
    turn: float
    length: float
    width: float
    height: float = 0
    shadow: str = ""
    paint: str = ""
    pictured: bool = False


@dataclass(frozen=True)
class Litter:
    sprite: str
    at: Point
    turn: float
    size: float


@dataclass(frozen=True)
class Scenery:
    decor: list[Prop]
    litter: list[Litter]
    rough: list[Prop]
    solids: list[Prop]  # the lowest first
    ladders: list[tuple[Point, float]]  # each with the direction of its foot
    heights: list[tuple[Point, float]]  # where to write how high a roof is

    @classmethod
    def of(cls, table: Table) -> "Scenery":
        pieces = sorted((_prop(piece) for piece in table.terrain), key=lambda prop: prop.height)
        roofs = [piece for piece in table.terrain if piece.standable]
        return cls(
            decor=[_prop(each) for each in table.decor],
            litter=[] if table.picture else _litter(table),
            rough=[prop for prop in pieces if not prop.height],
            solids=[prop for prop in pieces if prop.height],
            ladders=[(ladder.at, _outward(roofs, ladder.at)) for ladder in table.ladders],
            heights=[(_middle(roof), roof.height) for roof in roofs if roof.look != "car"],
        )


def _prop(shape: Piece | Decor) -> Prop:
    polygon = shapely.MultiPoint(shape.corners).convex_hull
    a, b, c, *_rest = svg.corners_of(polygon.buffer(0.001).oriented_envelope)
    if dist(a, b) < dist(b, c):
        a, c = c, a
    frame = ((a[0] + c[0]) / 2, (a[1] + c[1]) / 2), round(bearing(a, b), 1), round(dist(a, b), 2), round(dist(b, c), 2)
    if isinstance(shape, Decor):
        return Prop(shape.look, svg.points(shape.corners), *frame)
    outline = svg.points(shape.corners)
    return Prop(shape.look, outline, *frame, shape.height, _shadow(shape), _paint(shape.name), shape.pictured)


def _shadow(piece: Piece) -> str:
    """What its sides sweep, so that the yard of an L-shaped house stays in the sun."""
    sides = shapely.linestrings(list(pairwise((*piece.corners, piece.corners[0]))))
    fall = SHADOW[0] * piece.height, SHADOW[1] * piece.height
    swept = shapely.union_all([shape_of(piece), *(side.union(translate(side, *fall)).convex_hull for side in sides)])
    rings = shapely.get_rings(shapely.orient_polygons(swept.simplify(0.001)))
    return svg.points(svg.corners_of(rings[0] if len(rings) else swept.convex_hull))


def _middle(roof: Piece) -> Point:
    shape = shape_of(roof)
    return svg.corners_of(shape.centroid if shape.contains(shape.centroid) else shape.representative_point())[0]


def _paint(name: str) -> str:
    """The list of moves speaks of "the red car", so that car had better be red."""
    named = (PAINTS[word] for word in name.split() if word in PAINTS)
    return next(named, Random(name).choice(SPARE_PAINTS))


def _outward(roofs: list[Piece], at: Point) -> float:
    foot = shapely.Point(at)
    roof = min(map(shape_of, roofs), key=foot.distance, default=foot)
    return max(range(0, 360, 3), key=lambda direction: roof.distance(shapely.Point(ahead(at, direction, 1))))


def _litter(table: Table) -> list[Litter]:
    chance = Random(table.id)
    return [
        Litter(
            sprite,
            (chance.uniform(0, table.width), chance.uniform(0, table.depth)),
            chance.randrange(360),
            round(chance.uniform(0.6, 1.4), 2),
        )
        for sprite, room in SQUARE_INCHES_FOR_ONE.items()
        for _each in range(int(table.width * table.depth / room))
    ]
