"""Where the centre of one size of base may stand and pass, and what a straight leg costs (AG-21 to AG-23).

Terrain is grown by the base's radius, so that the base shrinks to a point. A piece taller than the model blocks it. A
lower one is crossed for its height in movement. Ladders and short strides join one floor to another.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import dist, inf

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.crossings import Patch, Segments
from app.games.afterglow.geometry.plane import TOLERANCE, Floats, Mask, Path, Point, Vectors, along
from app.games.afterglow.geometry.terrain import Solid, Terrain

SLACK = TOLERANCE / 2  # lets a base through a gap of exactly its width
MANY_LEGS = 12


@dataclass(frozen=True, eq=False)
class Roof:
    name: str
    height: float
    shape: BaseGeometry
    floor: BaseGeometry  # where a centre may be


class Ground:
    def __init__(self, terrain: Terrain, radius: float, height: float, rough_cost: float) -> None:
        self.terrain, self.radius, self.height = terrain, radius, height
        self.rough_extra = rough_cost - 1
        self.tall = [solid for solid in terrain.solids if solid.height > height + TOLERANCE]
        self.low = [solid for solid in terrain.solids if solid not in self.tall]
        table = shapely.box(0, 0, terrain.table.width, terrain.table.depth)
        self.roofs = list(self._roofs(table))
        self.floor = table.buffer(-radius).difference(self.bevelled(_union(terrain.solids)))
        self.floors = shapely.union_all([self.floor, *(roof.floor for roof in self.roofs)])

        tops = shapely.union_all([roof.floor.buffer(SLACK, join_style="mitre") for roof in self.roofs])
        high_tops = tops.intersection(_union(self.tall))
        self.blocked = self._rounded(_union(self.tall)).difference(high_tops)
        open_ground = table.buffer(SLACK - radius).difference(self._rounded(_union(terrain.solids)))
        self.standable = open_ground.union(tops)
        self.hurdles = shapely.STRtree([self._rounded(solid.shape).difference(tops) for solid in self.low])
        self.hurdle_heights = np.array([solid.height for solid in self.low])
        self.rough = terrain.rough.difference(tops)
        self.uneven = shapely.union_all([self.rough, *self.hurdles.geometries])
        self._rough_patches = [Patch(part) for part in shapely.get_parts(self.rough) if not part.is_empty]
        self._patches = shapely.STRtree([*self.hurdles.geometries, *(patch.shape for patch in self._rough_patches)])
        for area in (self.blocked, self.standable, self.rough, self.uneven, *self._patches.geometries):
            shapely.prepare(area)

        self.ladders = list(self._ladders())
        self.links: dict[tuple[Point, Point], float] = {}
        for a, b, cost in (*((foot, top, roof.height) for foot, top, roof in self.ladders), *self._strides()):
            self.links[a, b] = self.links[b, a] = cost
        self.cost = lru_cache(8192)(self._cost)
        self.can_stand = lru_cache(2048)(self._can_stand)

    def bevelled(self, shape: BaseGeometry) -> BaseGeometry:
        """Grown by the radius with few corners, all of them just clear of the true, rounded outline."""
        # GEOS divides by zero at a corner that does not turn, as where two walls meet in line.
        return shape.simplify(SLACK / 1000).buffer(self.radius, join_style="mitre", mitre_limit=1, cap_style="square")

    def _can_stand(self, at: Point) -> bool:
        return bool(shapely.intersects_xy(self.standable, *at))

    def costs(self, starts: Vectors, ends: Vectors) -> Floats:
        """The movement that each straight leg takes; infinite if a wall is in the way."""
        legs = _legs(starts, ends)
        if len(ends) < MANY_LEGS:
            return self._exact_costs(legs)
        hopeful = ~self._spines.crossed_by(legs)
        costs = np.full(len(ends), inf)
        costs[hopeful] = self._exact_costs(legs[hopeful])
        return costs

    def may_pass(self, starts: Vectors, ends: Vectors) -> Mask:
        """Rules out the legs that run straight through some wall, which arrays can tell far sooner than GEOS."""
        return ~self._spines.crossed_by(_legs(starts, ends))

    @cached_property
    def _spines(self) -> Segments:
        """A few segments that lie wholly in blocked ground: a wall's diagonal, or a building's sides."""
        spines = []
        for solid in (solid for solid in self.tall if solid.edges):
            diagonal = solid.edges[0][0], solid.edges[len(solid.edges) // 2][0]
            segments = solid.edges if solid.standable else [diagonal]
            spines += [segment for segment in segments if self.blocked.covers(shapely.LineString(segment))]
        return Segments(spines)

    def _exact_costs(self, legs: Vectors) -> Floats:
        ends = legs.view(np.float64).reshape(-1, 2, 2)
        lines = np.asarray(shapely.linestrings(ends))
        costs: Floats = np.abs(legs[:, 1] - legs[:, 0])
        blocked = shapely.intersects(self.blocked, lines)
        costs[blocked] = inf
        passable = (~blocked).nonzero()[0]
        if passable.size and (slow := passable[shapely.intersects(self.uneven, lines[passable])]).size:
            near, patches = self._patches.query(lines[slow])
            crossed = shapely.intersects(self._patches.geometries[patches], lines[slow[near]])
            for leg, patch in zip(slow[near[crossed]].tolist(), patches[crossed].tolist(), strict=True):
                costs[leg] += self._extra(patch, *ends[leg].tolist())
        return costs

    def _extra(self, patch: int, start: Point, end: Point) -> float:
        """What one hurdle, or one patch of rough ground, adds to a leg that meets it."""
        if patch < len(self.low):
            return self.low[patch].height
        return self.rough_extra * self._rough_patches[patch - len(self.low)].length_inside(start, end)

    def path_cost(self, path: Path) -> float:
        return sum(self.cost(path[leg], path[leg + 1]) for leg in range(len(path) - 1))

    def furthest(self, start: Point, end: Point, allowance: float) -> Point:
        """Where the allowance runs out on a leg that costs more than it."""
        if self.cost(start, end) <= dist(start, end) + TOLERANCE:
            return along(start, end, allowance)
        line = shapely.LineString([start, end])
        marks = [(dist(start, end), 0.0, 0.0)]  # the distance, a change of pace there, and a toll
        for first, last in _spans(start, line.intersection(self.rough)):
            marks += [(first, self.rough_extra, 0), (last, -self.rough_extra, 0)]
        for hurdle in self.hurdles.query(line):
            for first, _last in _spans(start, line.intersection(self.hurdles.geometries[hurdle]))[:1]:
                marks.append((first, 0, float(self.hurdle_heights[hurdle])))
        run, pace = 0.0, 1.0
        for distance, change, toll in sorted(marks):
            if allowance < (distance - run) * pace + toll:
                return along(start, end, min(run + allowance / pace, distance - SLACK))
            allowance -= (distance - run) * pace + toll
            run, pace = distance, pace + change
        return end

    def _cost(self, start: Point, end: Point) -> float:
        if (start, end) in self.links:
            return self.links[start, end]
        line = shapely.linestrings([start, end])
        if shapely.intersects(self.blocked, line):
            return inf
        if not shapely.intersects(self.uneven, line):
            return dist(start, end)
        near = self._patches.query(line)
        crossed = near[shapely.intersects(self._patches.geometries[near], line)]
        return dist(start, end) + sum(self._extra(patch, start, end) for patch in crossed.tolist())

    def _rounded(self, shape: BaseGeometry) -> BaseGeometry:
        return shape.buffer(self.radius - SLACK, quad_segs=24)

    def _roofs(self, table: BaseGeometry) -> Iterator[Roof]:
        standable = [solid for solid in self.terrain.solids if solid.standable]
        for height in sorted({solid.height for solid in standable}):
            level = [solid for solid in standable if solid.height == height]
            above = self.bevelled(_union(solid for solid in self.terrain.solids if solid.height > height))
            for shape in shapely.get_parts(_union(level)):
                floor = shape.intersection(table).buffer(-self.radius, join_style="mitre").difference(above)
                if not floor.is_empty:
                    yield Roof(next(each.name for each in level if each.shape.intersects(shape)), height, shape, floor)

    def _ladders(self) -> Iterator[tuple[Point, Point, Roof]]:
        """Each ladder's foot, its top and its roof, if this base has room at both ends."""
        for ladder in self.terrain.table.ladders:
            rung = shapely.Point(ladder.at)
            roof = min(self.roofs, key=lambda roof: roof.shape.distance(rung), default=None)
            if roof and max(roof.floor.distance(rung), self.floor.distance(rung)) < 2 * self.radius:
                yield closest(self.floor, rung)[0], closest(roof.floor, rung)[0], roof

    def _strides(self) -> Iterator[tuple[Point, Point, float]]:
        """AG-22: no jump is needed over a gap no wider than the base, with a drop no greater than the model."""
        for a, b in combinations(self.roofs, 2):
            rise = abs(a.height - b.height)
            if a.shape.distance(b.shape) <= 2 * self.radius + TOLERANCE and rise <= self.height:
                start, end = closest(a.floor, b.floor)
                above = max(a.height, b.height) + TOLERANCE
                if self.terrain.clear_line((*start, above), (*end, above)):
                    yield start, end, dist(start, end) + rise


def closest(a: BaseGeometry, b: BaseGeometry) -> tuple[Point, Point]:
    (ax, ay), (bx, by) = shapely.get_coordinates(shapely.shortest_line(a, b)).tolist()
    return (ax, ay), (bx, by)


def _union(solids: Iterable[Solid]) -> BaseGeometry:
    return shapely.union_all([solid.shape for solid in solids])


def _legs(starts: Vectors, ends: Vectors) -> Vectors:
    """A row for each leg: its start, and its end."""
    legs = np.empty((len(ends), 2), dtype=np.complex128)
    legs[:, 0], legs[:, 1] = starts, ends
    return legs


def _spans(start: Point, pieces: BaseGeometry) -> list[tuple[float, float]]:
    """How far from its start each of these pieces of a leg begins and ends."""
    runs = [[dist(start, xy) for xy in shapely.get_coordinates(piece)] for piece in shapely.get_parts(pieces)]
    return sorted((min(run), max(run)) for run in runs if run)


@lru_cache(64)
def ground_of(terrain: Terrain, radius: float, height: float, rough_cost: float) -> Ground:
    return Ground(terrain, radius, height, rough_cost)
