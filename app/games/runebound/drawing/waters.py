"""The sea, what sails on it, and the rivers that run to it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from app.games.runebound.content.land import Land
from app.games.runebound.drawing.grid import HEX_WIDTH, ROW_HEIGHT, Point, cell_centre, centre, merged
from app.games.runebound.drawing.paths import astray, curve
from app.games.runebound.drawing.sprites import Sprite
from app.games.runebound.hexes import Hex, hex_at

ORNAMENTS = (("compass", 34), ("ship", 16))  # each with the radius of open water that it needs
OFFING = 2  # how many cells the sea runs on past the map's edge


def sea(land: Land, columns: int, rows: int) -> BaseGeometry:
    def is_water(column: int, row: int) -> bool:
        nearest_on_the_map = hex_at(min(max(column, 0), columns - 1), min(max(row, 0), rows - 1))
        return nearest_on_the_map not in land.terrain

    return merged(
        cell_centre(column, row)
        for row in range(-OFFING, rows + OFFING)
        for column in range(-OFFING, columns + OFFING)
        if is_water(column, row)
    )


def ornaments(water: BaseGeometry, label: Point) -> Iterator[Sprite]:
    """Each goes in the most open water that is left, clear of the sea's name, if there is room."""
    water = water.difference(shapely.box(label.x - 70, label.y, label.x + 70, label.y + ROW_HEIGHT))
    for symbol, radius in ORNAMENTS:
        room = water.buffer(-radius)
        if not room.is_empty:
            spot = polylabel(max(shapely.get_parts(room), key=shapely.area))
            yield Sprite(symbol, Point(round(spot.x), round(spot.y)))
            water = water.difference(spot.buffer(radius + 8))


def river(course: Sequence[Hex], land: Land, water: BaseGeometry, hand: Random) -> str:
    """It meanders from hex to hex, and runs on out of the land if it ends at the edge."""
    points = [centre(hex) for hex in course]
    points += _outflow(points, [centre(hex) for hex in land.neighbours[course[-1]]], water)
    bends = [(one, astray(one.toward(other, 0.5), hand, 6)) for one, other in pairwise(points)]
    return curve([*(point for bend in bends for point in bend), points[-1]])


def _outflow(points: Sequence[Point], banks: Sequence[Point], water: BaseGeometry) -> list[Point]:
    """The cell beside the mouth that is not land, if there is one: the sea for choice, then the straightest ahead."""
    beside = [points[-1].shifted(side * HEX_WIDTH, 0) for side in (-1, 1)]
    beside += [points[-1].shifted(side * HEX_WIDTH / 2, down * ROW_HEIGHT) for side in (-1, 1) for down in (-1, 1)]
    outlets = [cell for cell in beside if cell not in banks]
    upstream = points[-2:][0]
    return sorted(outlets, key=lambda cell: (water.contains(shapely.Point(cell)), dist(cell, upstream)))[-1:]
