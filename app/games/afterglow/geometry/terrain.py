"""A table's terrain, indexed once for the questions that sight and movement ask of it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.content.tables import Piece, Table
from app.games.afterglow.geometry.plane import TOLERANCE, Body, Point, nearest_on, vectors

Eye = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Solid:
    """A piece with height. Its edges run so that the outside is a quarter turn anticlockwise from each."""

    name: str
    height: float
    standable: bool
    shape: BaseGeometry
    edges: tuple[tuple[Point, Point], ...]

    @classmethod
    def of(cls, piece: Piece) -> "Solid":
        corners = piece.corners if shapely.LinearRing(piece.corners).is_ccw else piece.corners[::-1]
        edges = tuple((start, end) for start, end in pairwise((*corners, corners[0])) if start != end)
        return cls(piece.name, piece.height, piece.standable, shape_of(piece), edges)

    def is_within(self, distance: float, at: Point) -> bool:
        if any(dist(nearest_on(start, end, at), at) <= distance for start, end in self.edges):
            return True
        return bool(
            shapely.intersects_xy(self.shape, *at) if self.edges else self.shape.dwithin(shapely.Point(at), distance)
        )


class Terrain:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.solids = [Solid.of(piece) for piece in table.terrain if piece.height > 0]
        self.rough = shapely.union_all([shape_of(piece) for piece in table.terrain if piece.height <= 0])
        shapely.prepare(self.rough)
        self._index = shapely.STRtree([solid.shape for solid in self.solids])
        self._boxes = [(solid.shape.bounds, solid) for solid in self.solids]
        self._tops = sorted((box for box in self._boxes if box[1].standable), key=lambda box: -box[1].height)

        self.edge_owners = [solid for solid in self.solids for _edge in solid.edges]
        self.edge_starts = vectors(start for solid in self.solids for start, _end in solid.edges)
        self.edge_ends = vectors(end for solid in self.solids for _start, end in solid.edges)
        self.edge_heights = np.array([solid.height for solid in self.edge_owners])
        self.near = lru_cache(4096)(self._near)
        self.height_at = lru_cache(4096)(self._height_at)

    def _near(self, at: Point, distance: float) -> tuple[Solid, ...]:
        (x, y), reach = at, distance + TOLERANCE
        found = [
            solid
            for (west, north, east, south), solid in self._boxes
            if west - reach <= x <= east + reach and north - reach <= y <= south + reach
        ]
        return tuple(solid for solid in found if solid.is_within(reach, at))

    def _height_at(self, at: Point) -> float:
        """Terrain is solid from the ground up, so a point has one height."""
        x, y = at
        for (west, north, east, south), solid in self._tops:
            if west <= x <= east and north <= y <= south and shapely.intersects_xy(solid.shape, x, y):
                return solid.height
        return 0.0

    def shelters(self, body: Body, distance: float) -> bool:
        """Whether something that rises above the model's feet is this near its base."""
        return any(solid.height > body.z for solid in self.near(body.at, body.radius + distance))

    def clear_line(self, a: Eye, b: Eye) -> bool:
        """Whether the line between two points in space misses all terrain. Grazing it does not."""
        line = shapely.LineString([a[:2], b[:2]])
        for index in self._index.query(line, "dwithin", TOLERANCE**2):
            solid = self.solids[index]
            inside = shapely.get_coordinates(line.intersection(solid.shape.buffer(TOLERANCE**2 * 2)))
            shares = [line.project(shapely.Point(xy), normalized=True) for xy in inside] if line.length else [0, 1]
            if any(a[2] + (b[2] - a[2]) * share <= solid.height + TOLERANCE**2 for share in shares):
                return False
        return True


def shape_of(piece: Piece) -> BaseGeometry:
    """A wall with no length or no thickness becomes a point or a line, and still stands in the way."""
    return shapely.make_valid(shapely.Polygon(piece.corners))


@lru_cache(64)
def terrain_of(table: Table) -> Terrain:
    return Terrain(table)
