"""Pointy-topped hexes, named "column-row" from the top left. Odd rows sit half a hex to the right."""

from functools import cache
from math import atan2, sqrt, tau
from typing import TypeAlias

Hex: TypeAlias = str


def hex_at(column: int, row: int) -> Hex:
    return f"{column}-{row}"


@cache
def column_and_row(hex: Hex) -> tuple[int, int]:
    column, row = hex.split("-")
    return int(column), int(row)


@cache
def distance(one: Hex, other: Hex) -> int:
    (column, row), (other_column, other_row) = column_and_row(one), column_and_row(other)
    across = (column - row // 2) - (other_column - other_row // 2)
    down = row - other_row
    return max(abs(across), abs(down), abs(across + down))


@cache
def around(hex: Hex) -> tuple[Hex, ...]:
    """The six neighbours clockwise from the east, whether or not the map has them."""
    column, row = column_and_row(hex)
    left = column - 1 + row % 2
    places = [
        (column + 1, row),
        (left + 1, row + 1),
        (left, row + 1),
        (column - 1, row),
        (left, row - 1),
        (left + 1, row - 1),
    ]
    return tuple(hex_at(*place) for place in places if min(place) >= 0)


@cache
def bearing(origin: Hex, hex: Hex) -> int:
    """The nearest of eight compass points, clockwise from 0 in the east."""
    (column, row), (to_column, to_row) = column_and_row(origin), column_and_row(hex)
    across = (to_column + to_row % 2 / 2) - (column + row % 2 / 2)
    return round(atan2((to_row - row) * sqrt(3) / 2, across) / tau * 8) % 8
