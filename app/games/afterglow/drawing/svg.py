"""Shapes as SVG attributes. The board's unit is the inch."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.outlines import rings
from app.games.afterglow.geometry.plane import Point


def pair(point: Point) -> str:
    return f"{round(point[0], 3):g},{round(point[1], 3):g}"


def points(corners: Iterable[Point]) -> str:
    return " ".join(map(pair, corners))


def path(outlines: Iterable[Iterable[Point]]) -> str:
    """Closed outlines, to be filled even-odd."""
    return "".join(f"M{points(outline)}Z" for outline in outlines)


def area(shape: BaseGeometry) -> str:
    return path(rings(shape))


def corners_of(shape: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]
