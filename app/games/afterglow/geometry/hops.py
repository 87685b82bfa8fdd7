"""AG-22, AG-23: the places near a model where it could climb or jump."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import dist

import shapely

from app.games.afterglow.geometry.ground import Ground, closest
from app.games.afterglow.geometry.plane import TOLERANCE, Body, Point, ahead, bearing, middle, nearest_on, within
from app.games.afterglow.geometry.terrain import Solid

CLEARANCE = 0.02
THICKEST_WALL = 1.0


class Way(StrEnum):
    UP = "up"
    OVER = "over"
    DOWN = "down"
    ACROSS = "across"


@dataclass(frozen=True, slots=True)
class Hop:
    way: Way
    name: str  # of what is climbed, left or jumped to
    takeoff: Point
    landing: Point
    span: float  # the height climbed or dropped, or the width of the gap
    fall: Point  # where a failed jump comes down

    @property
    def cost(self) -> float:
        """In movement. A drop is free."""
        return 0 if self.way == Way.DOWN else self.span

    @property
    def climbs(self) -> bool:
        return self.way in (Way.UP, Way.OVER)


@lru_cache(64)
def hops(ground: Ground, body: Body, run_up: float, widest_gap: float, allowance: float) -> dict[tuple[Way, str], Hop]:
    """The nearest hop of each way and name, nearest first, that the run-up and the allowance might cover."""
    found: list[Hop] = []
    for solid in ground.terrain.near(body.at, body.radius + run_up):
        if solid.height - body.z > body.height + TOLERANCE:
            found += _climbs(body, solid, min(run_up, allowance - (solid.height - body.z)))
        elif solid.standable and solid.height == body.z:
            found += _drops(ground, body, solid)
    if body.z:
        found += _gaps(ground, body, widest_gap)
    nearest: dict[tuple[Way, str], Hop] = {}
    for hop in sorted(found, key=lambda hop: dist(body.at, hop.takeoff)):
        key = hop.way, hop.name
        if key not in nearest and within(dist(body.at, hop.takeoff), run_up) and _has_room(ground, body, hop):
            nearest[key] = hop
    return nearest


def _has_room(ground: Ground, body: Body, hop: Hop) -> bool:
    if not (ground.can_stand(hop.takeoff) and ground.can_stand(hop.landing)):
        return False
    start, end = ground.terrain.height_at(hop.takeoff), ground.terrain.height_at(hop.landing)
    lands_right = {Way.UP: end == body.z + hop.span, Way.OVER: end == body.z, Way.DOWN: end < body.z, Way.ACROSS: True}
    return start == body.z and lands_right[hop.way]


def _sides(body: Body, solid: Solid) -> Iterator[tuple[Point, float]]:
    """The point of each side that is nearest the model, and the direction that leads out from it."""
    for start, end in solid.edges:
        yield nearest_on(start, end, body.at, body.radius + CLEARANCE), bearing(start, end) - 90


def _climbs(body: Body, solid: Solid, run_up: float) -> Iterator[Hop]:
    room, rise = body.radius + CLEARANCE, solid.height - body.z
    for edge, outward in _sides(body, solid):
        takeoff = ahead(edge, outward, room)
        if dist(takeoff, body.at) > min(run_up + TOLERANCE, dist(ahead(edge, outward, -room), body.at)):
            continue
        if solid.standable:
            yield Hop(Way.UP, solid.name, takeoff, ahead(edge, outward, -room), rise, takeoff)
        else:
            thickness = shapely.LineString([edge, ahead(edge, outward, -2 * THICKEST_WALL)]).intersection(solid.shape)
            if thickness.length <= THICKEST_WALL:
                yield Hop(Way.OVER, solid.name, takeoff, ahead(edge, outward, -room - thickness.length), rise, takeoff)


def _drops(ground: Ground, body: Body, roof: Solid) -> Iterator[Hop]:
    room = body.radius + CLEARANCE
    for edge, outward in _sides(body, roof):
        landing = ahead(edge, outward, room)
        drop = body.z - ground.terrain.height_at(landing)
        if drop > body.height + TOLERANCE:
            yield Hop(Way.DOWN, roof.name, ahead(edge, outward, -room), landing, drop, landing)


def _gaps(ground: Ground, body: Body, widest: float) -> Iterator[Hop]:
    feet = shapely.Point(body.at)
    own = min(ground.roofs, key=lambda roof: roof.floor.distance(feet))
    for roof in ground.roofs:
        if roof is own or roof.height - body.z > body.height or not within(own.shape.distance(roof.shape), widest):
            continue
        landing, _feet = closest(roof.floor, feet)
        takeoff, _landing = closest(own.floor, shapely.Point(landing))
        width = shapely.LineString([takeoff, landing]).difference(own.shape.union(roof.shape)).length
        above = max(own.height, roof.height) + TOLERANCE
        needs_jump = width > 2 * body.radius + TOLERANCE or body.z - roof.height > body.height
        if needs_jump and within(width, widest) and ground.terrain.clear_line((*takeoff, above), (*landing, above)):
            fall, _middle = closest(ground.floor, shapely.Point(middle([takeoff, landing])))
            yield Hop(Way.ACROSS, roof.name, takeoff, landing, width, fall)
