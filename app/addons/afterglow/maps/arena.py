"""The part of a table where a battle can be fought: all that a model reaches without climbing a wall."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.content.tables import Piece, Point, Table

MM = 1 / 25.4
ELBOW_ROOM = 0.03
ARMS_LENGTH = 0.5  # a token this far beyond the edge of a base can be picked up
HIGHEST_CLIMB = 4.5
STRIDE = 1  # roofs up to twice this far apart count as one
GRID = 0.25


class Arena:
    """For one size of base. Of several walled-off parts, it is the one that best joins the zones, or the largest."""

    def __init__(self, table: Table, base: int, height: float, zones: Sequence[BaseGeometry] = ()) -> None:
        self.table, self.radius = table, base * MM / 2
        self.edge = shapely.box(0, 0, table.width, table.depth)
        walls = self._grown(piece for piece in table.terrain if piece.height > height)
        parts = shapely.get_parts(self.edge.buffer(-self.radius).difference(walls))
        passable = max(parts, key=lambda part: _merit(part, zones), default=shapely.Polygon())
        self.floor = passable.difference(self._grown(piece for piece in table.terrain if 0 < piece.height <= height))
        self.region = passable.buffer(self.radius + ELBOW_ROOM, quad_segs=2).intersection(self.edge)

    @cached_property
    def roofs(self) -> list[Piece]:
        """Those that can be climbed, by a ladder, by hand or from the next roof."""
        roofs = {piece: shapely.Polygon(piece.corners) for piece in self.table.terrain if piece.standable}
        ways_up = [shape for piece, shape in roofs.items() if piece.height <= HIGHEST_CLIMB]
        ways_up += [shapely.Point(ladder.at).buffer(ARMS_LENGTH) for ladder in self.table.ladders]
        feet = shapely.union_all([shape for shape in ways_up if shapely.dwithin(shape, self.region, self.radius)])
        blocks = shapely.get_parts(shapely.union_all([shape.buffer(STRIDE) for shape in roofs.values()]))
        climbed = shapely.union_all([block for block in blocks if block.intersects(feet)])
        return [piece for piece, shape in roofs.items() if climbed.intersects(shape)]

    def reaches(self, at: Point) -> bool:
        """Whether a model can get to a token here."""
        spot = shapely.Point(at)
        if any(shapely.Polygon(roof.corners).covers(spot) for roof in self.roofs):
            return self.edge.covers(spot)
        return (
            self.region.buffer(ARMS_LENGTH / 2).covers(spot) and self.floor.distance(spot) <= self.radius + ARMS_LENGTH
        )

    def room_in(self, zone: BaseGeometry, enough: int) -> int:
        """How many bases fit on the ground in a zone, counting no further than `enough`."""
        area = self.floor.intersection(zone.buffer(-self.radius))
        if area.is_empty:
            return 0
        west, north, east, south = area.bounds
        x, y = np.meshgrid(np.arange(west + 0.001, east, GRID), np.arange(north + 0.001, south, GRID))
        shapely.prepare(area)
        free = (x + 1j * y)[shapely.intersects_xy(area, x, y)]
        for placed in range(enough):
            if not free.size:
                return placed
            free = free[np.abs(free - free[0]) > 2 * (self.radius + ELBOW_ROOM)]
        return enough

    def _grown(self, pieces: Iterable[Piece]) -> BaseGeometry:
        solid = shapely.union_all([shapely.Polygon(piece.corners) for piece in pieces])
        return solid.buffer(self.radius + ELBOW_ROOM / 2, quad_segs=3)


def _merit(part: BaseGeometry, zones: Sequence[BaseGeometry]) -> tuple[float, float, float]:
    shares = [part.intersection(zone).area for zone in zones]
    return min(shares, default=0), sum(shares), part.area
