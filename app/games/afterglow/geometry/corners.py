"""The corners that a shortest path can bend round, and the legs between them: a visibility graph, built once."""

from cmath import rect
from collections.abc import Iterator
from functools import lru_cache
from math import cos, inf, pi
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.ground import Ground
from app.games.afterglow.geometry.plane import TOLERANCE, Floats, Indexes, Mask, Point, Vectors, cross, vectors

CLOSE = 1.0  # a base may hug a corner more tightly than its bevel, so legs this short need not be tangent


class Corners(NamedTuple):
    """Points, each with the directions of the outline on its two sides. Both are 0 where any direction will do."""

    at: Vectors
    before: Vectors
    after: Vectors

    @classmethod
    def of_ring(cls, ring: Vectors) -> "Corners":
        """The corners of an outline that jut out, given that its inside is to the left."""
        before, after = np.roll(ring, 1) - ring, np.roll(ring, -1) - ring
        return cls(ring, before, after).only(cross(after, before) > 1e-9)

    @classmethod
    def of_points(cls, points: Vectors) -> "Corners":
        return cls(points, np.zeros_like(points), np.zeros_like(points))

    @classmethod
    def joined(cls, groups: list["Corners"]) -> "Corners":
        return cls(*(np.concatenate(column) for column in zip(*groups, strict=True)))

    def only(self, wanted: Mask | Indexes) -> "Corners":
        return Corners(self.at[wanted], self.before[wanted], self.after[wanted])

    def standable(self, ground: Ground) -> "Corners":
        return self.only(shapely.intersects_xy(ground.standable, self.at.real, self.at.imag))

    def tangent(self, legs: Vectors) -> Mask:
        """A shortest path only ever brushes past a corner. `legs` has a column for each corner."""
        return (cross(legs, self.before) * cross(legs, self.after) >= -(TOLERANCE**2)) | (np.abs(legs) < CLOSE)

    def pairs(self, others: "Corners") -> tuple[Indexes, Indexes]:
        """The legs from these corners to the others that brush past both ends."""
        legs = others.at[None, :] - self.at[:, None]
        here, there = np.nonzero(others.tangent(legs) & self.tangent(legs.T).T)
        return here, there


OCTAGON = Corners.of_ring(np.array([rect(1 / cos(pi / 8), corner * pi / 4) for corner in range(8)]))


class Legs(NamedTuple):
    """Passable legs between numbered corners."""

    start: Indexes
    end: Indexes
    cost: Floats

    @classmethod
    def between(cls, ground: Ground, at: Vectors, start: Indexes, end: Indexes) -> "Legs":
        cost = ground.costs(at[start], at[end])
        start, end, cost = start[cost < inf], end[cost < inf], cost[cost < inf]
        return cls.joined([cls(start, end, cost), cls(end, start, cost)])

    @classmethod
    def joined(cls, groups: list["Legs"]) -> "Legs":
        starts, ends, costs = zip(*groups, strict=True)
        return cls(np.concatenate(starts), np.concatenate(ends), np.concatenate(costs))


class Graph:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        landings = list(dict.fromkeys(start for start, _end in ground.links))
        bends = [Corners.of_ring(ring).standable(ground) for ring in _outlines(ground)]
        self.corners = Corners.joined([Corners.of_points(vectors(landings)), *bends])
        start, end = self.corners.pairs(self.corners)
        links = Legs(
            np.array([landings.index(start) for start, _end in ground.links], dtype=np.intp),
            np.array([landings.index(end) for _start, end in ground.links], dtype=np.intp),
            np.array(list(ground.links.values()), dtype=np.float64),
        )
        self.legs = Legs.joined([Legs.between(ground, self.corners.at, start[start < end], end[start < end]), links])
        self.spokes = lru_cache(2048)(self._spokes)
        self.round_base = lru_cache(512)(self._round_base)

    def within(self, origin: complex, distance: float) -> tuple[Corners, Legs]:
        """The part of the graph that is this near a point, numbered afresh."""
        if distance == inf:
            return self.corners, self.legs
        near = np.abs(self.corners.at - origin) <= distance
        numbers, kept = np.cumsum(near) - 1, near[self.legs.start] & near[self.legs.end]
        legs = Legs(numbers[self.legs.start[kept]], numbers[self.legs.end[kept]], self.legs.cost[kept])
        return self.corners.only(near), legs

    def _round_base(self, at: Point, radius: float) -> Corners:
        """The corners for passing another model's base."""
        ring = complex(*at) + OCTAGON.at * (self.ground.radius + radius)
        return Corners(ring, OCTAGON.before, OCTAGON.after).standable(self.ground)

    def _spokes(self, at: Point) -> Indexes:
        """The corners that a straight leg may join to this point."""
        found = np.flatnonzero(self.corners.tangent(self.corners.at - complex(*at)))
        return found[self.ground.may_pass(np.array([complex(*at)]), self.corners.at[found])]


def _outlines(ground: Ground) -> Iterator[Vectors]:
    walls = shapely.get_parts(shapely.union_all([solid.shape for solid in ground.tall]))
    for shape in (*walls, *(solid.shape for solid in ground.low)):
        yield from _rings(ground.bevelled(shape))
    yield from _rings(ground.rough.buffer(10 * TOLERANCE, join_style="mitre"))
    for roof in ground.roofs:
        yield from (ring[::-1] for ring in _rings(roof.floor))


def _rings(area: BaseGeometry) -> Iterator[Vectors]:
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area))):
        yield vectors(shapely.get_coordinates(ring)[:-1].tolist())


@lru_cache(64)
def graph_of(ground: Ground) -> Graph:
    return Graph(ground)
