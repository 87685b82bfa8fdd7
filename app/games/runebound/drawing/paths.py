"""Shapes as the `d` of an SVG path."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.runebound.drawing.grid import Point, corners


def line(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:g} {y:g}" for x, y in points)


@cache
def hexagon(middle: Point, scale: float) -> str:
    return line(corners(middle, scale)) + "z"


def curve(points: Sequence[Point]) -> str:
    """From the first point to the last, rounding the corners between."""
    return f"M{_pair(points[0])}{_bends(points[1:])}L{_pair(points[-1])}"


def outline(shape: BaseGeometry) -> str:
    return "".join(line([Point(x, y) for x, y in ring.coords[:-1]]) + "z" for ring in _rings(shape))


def wash(shape: BaseGeometry, hand: Random, tremor: float = 2.5, stroke: float = 15) -> str:
    """The shape's outline as a brush would leave it: in strokes of about that length, each a little astray."""
    loops = []
    for ring in _rings(shape):
        count = max(6, int(ring.length / stroke))
        marks = [ring.interpolate(index / count, normalized=True) for index in range(count)]
        points = [astray(Point(mark.x, mark.y), hand, tremor) for mark in marks]
        loops.append(f"M{_pair(points[-1].toward(points[0], 0.5))}{_bends([*points, points[0]])}z")
    return "".join(loops)


def astray(point: Point, hand: Random, tremor: float) -> Point:
    return point.shifted(hand.uniform(-tremor, tremor), hand.uniform(-tremor, tremor))


def _pair(point: Point) -> str:
    return f"{point.x:.0f} {point.y:.0f}"


def _bends(points: Sequence[Point]) -> str:
    return "".join(f"Q{_pair(corner)} {_pair(corner.toward(after, 0.5))}" for corner, after in pairwise(points))


def _rings(shape: BaseGeometry) -> Iterator[shapely.LinearRing]:
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            yield part.exterior
            yield from part.interiors
