"""Short cuts past GEOS for the two questions that every path asks hundreds of times."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.plane import Mask, Point, Vectors

GRAZE = 1e-7


class Segments:
    def __init__(self, segments: Sequence[tuple[Point, Point]]) -> None:
        (ax, ay), (bx, by) = np.array(segments).reshape(-1, 2, 2).transpose(1, 2, 0)
        # In homogeneous coordinates, the side of each line that each point lies on is one product of matrices.
        self._starts, self._ends = np.array([ax, ay, np.ones_like(ax)]), np.array([bx, by, np.ones_like(bx)])
        self._lines = np.array([ay - by, bx - ax, ax * by - ay * bx])

    def crossed_by(self, legs: Vectors) -> Mask:
        """Which legs, each a row of start and end, plainly cross one of these."""
        starts, ends, lines = points = np.ones((3, len(legs), 3))
        points[:2, :, 0], points[:2, :, 1] = legs.real.T, legs.imag.T
        runs = legs[:, 1] - legs[:, 0]
        lines[:, 0], lines[:, 1], lines[:, 2] = -runs.imag, runs.real, (legs[:, 0].conjugate() * runs).imag
        straddled = (lines @ self._starts) * (lines @ self._ends)
        straddling = (starts @ self._lines) * (ends @ self._lines)
        crossed: Mask = np.maximum(straddled, straddling).min(axis=1, initial=0) < -GRAZE
        return crossed


class Patch:
    """An area, with its edges at hand."""

    def __init__(self, shape: BaseGeometry) -> None:
        self.shape = shape
        rings = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(shape))
        self._rings: list[list[list[float]]] = list(rings)

    def length_inside(self, start: Point, end: Point) -> float:
        (x, y), length = start, dist(start, end)
        if not length:
            return 0
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        crossings = []
        for ring in self._rings:
            corners = [((cx - x) * dx + (cy - y) * dy, (cy - y) * dx - (cx - x) * dy) for cx, cy in ring]
            for (run, side), (next_run, next_side) in pairwise(corners):
                if abs(side) < GRAZE:  # along an edge or through a corner, counting crossings goes wrong
                    return float(shapely.LineString([start, end]).intersection(self.shape).length)
                if (side > 0) != (next_side > 0):
                    crossings.append(min(max(run + (next_run - run) * side / (side - next_side), 0), length))
        crossings.sort()
        return sum(crossings[1::2]) - sum(crossings[::2])
