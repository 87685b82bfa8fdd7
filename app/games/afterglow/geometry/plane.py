"""Points, angles and bases. Inches from the top left corner; degrees clockwise from east."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, degrees, dist, hypot, radians, sin
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Point: TypeAlias = tuple[float, float]
Path: TypeAlias = tuple[Point, ...]
Vectors: TypeAlias = NDArray[np.complex128]  # many points at once, as x + iy
Floats: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

TOLERANCE = 0.001  # AG-4
TOUCH = 0.05  # AG-7
QUARTER_TURN = 90.0


class Body(NamedTuple):
    """A model as geometry sees it: a cylinder that faces somewhere."""

    at: Point
    z: float
    radius: float
    height: float
    facing: float = 0
    id: str = ""
    unit: str = ""
    seat: int = 0
    standing: bool = True

    @property
    def top(self) -> float:
        return self.z + self.height


def gap(a: Body, b: Body) -> float:
    """AG-4: between the nearest edges of two bases, height included."""
    return hypot(max(dist(a.at, b.at) - a.radius - b.radius, 0), a.z - b.z)


def within(distance: float, limit: float) -> bool:
    """AG-4: equality is inside the range."""
    return distance <= limit + TOLERANCE


def in_front(viewer: Body, other: Body) -> bool:
    """AG-5: whether any part of the other's base is in the viewer's front half."""
    angle = radians(viewer.facing)
    ahead = (other.at[0] - viewer.at[0]) * cos(angle) + (other.at[1] - viewer.at[1]) * sin(angle)
    return ahead + other.radius >= -TOLERANCE


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0])) % 360


def turned(facing: float, wanted: float) -> float:
    """AG-19: as near to the wanted facing as a quarter turn allows."""
    swing = (wanted - facing + 180) % 360 - 180
    return (facing + max(-QUARTER_TURN, min(QUARTER_TURN, swing))) % 360


def ahead(start: Point, direction: float, distance: float) -> Point:
    return start[0] + distance * cos(radians(direction)), start[1] + distance * sin(radians(direction))


def along(start: Point, end: Point, distance: float) -> Point:
    return ahead(start, bearing(start, end), distance)


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _y in points) / len(points), sum(y for _x, y in points) / len(points)


def nearest_on(start: Point, end: Point, point: Point, margin: float = 0) -> Point:
    """The point of a segment that is nearest to another, keeping `margin` from the segment's ends if it can."""
    length = dist(start, end)
    if length == 0:
        return start
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    margin = min(margin, length / 2)
    run = max(margin, min(length - margin, (point[0] - start[0]) * dx + (point[1] - start[1]) * dy))
    return start[0] + dx * run, start[1] + dy * run


def vectors(points: Iterable[Point]) -> Vectors:
    return np.array([complex(x, y) for x, y in points], dtype=np.complex128)


def point(vector: complex) -> Point:
    return float(vector.real), float(vector.imag)


def cross(a: Vectors, b: Vectors) -> Floats:
    return (a.conjugate() * b).imag


def breaks_in_chain(bodies: Sequence[Body], link: float) -> float:
    """AG-49: the inches by which these bases fall short of one chain with links of this length."""
    joined, loose, short = list(bodies[:1]), list(bodies[1:]), 0.0
    while loose:
        distance, nearest = min((gap(inner, outer), outer) for inner in joined for outer in loose)
        short += 0 if within(distance, link) else distance - link
        joined.append(nearest)
        loose.remove(nearest)
    return short
