"""Where hexes lie on the board. They are wider than tall, as if the map lay on a table."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.runebound.hexes import Hex, column_and_row

HEX_WIDTH = 56
ROW_HEIGHT = 31
SIDE_MARGIN = 51
CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))  # in half widths and third rows


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, across: float, down: float) -> "Point":
        return Point(round(self.x + across, 1), round(self.y + down, 1))

    def toward(self, other: "Point", share: float) -> "Point":
        return self.shifted((other.x - self.x) * share, (other.y - self.y) * share)


def cell_centre(column: int, row: int) -> Point:
    """Also for cells off the map, which the sea may cover."""
    return Point(SIDE_MARGIN + HEX_WIDTH * column + HEX_WIDTH // 2 * (row % 2), ROW_HEIGHT * (row + 1))


@cache
def centre(hex: Hex) -> Point:
    return cell_centre(*column_and_row(hex))


def board_size(columns: int, rows: int) -> tuple[int, int]:
    return 2 * SIDE_MARGIN + HEX_WIDTH * columns - HEX_WIDTH // 2, ROW_HEIGHT * (rows + 1)


def corners(middle: Point, scale: float = 1) -> list[Point]:
    return [middle.shifted(across * scale * HEX_WIDTH / 2, down * scale * ROW_HEIGHT / 3) for across, down in CORNERS]


def merged(middles: Iterable[Point]) -> BaseGeometry:
    """The hexes round these points as one shape."""
    return shapely.union_all([_polygon(middle) for middle in middles])


@cache
def _polygon(middle: Point) -> shapely.Polygon:
    return shapely.Polygon(corners(middle))
