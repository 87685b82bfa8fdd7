"""AG-6, AG-7: what an eye sees of a cylinder.

The target is cut into upright strips at every corner that stands before it, so no slit is too thin to be found. Terrain
is solid from the ground up, so in each strip it hides everything below one slope.
"""

from cmath import phase, rect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import asin, inf, sqrt
from typing import NamedTuple

import numpy as np

from app.games.afterglow.geometry.plane import TOUCH, Body, Point, Vectors, cross
from app.games.afterglow.geometry.terrain import Solid, Terrain

HAIR = 1e-9
EVEN_CUTS = (-1, -0.5, 0, 0.5, 1)


@dataclass(frozen=True, slots=True)
class Sight:
    seen: bool
    hidden: float = 0  # the share of the target that terrain hides, but for low terrain that the viewer touches
    behind: Solid | Body | None = None  # the last thing found in the way


class Screen(NamedTuple):
    """An upright edge, with the eye at 0 and the target along the real axis."""

    start: complex
    end: complex
    rise: float  # of its top above the eye
    gives_cover: bool
    owner: Solid | Body


@lru_cache(20_000)
def look(terrain: Terrain, viewer: Body, target: Body, blockers: tuple[Body, ...] = ()) -> Sight:
    offset = complex(*target.at) - complex(*viewer.at)
    distance = abs(offset)
    if distance <= target.radius:
        return Sight(True)
    turn = offset.conjugate() / distance
    screens = [*_walls(terrain, viewer, turn, distance, target.radius), *_models(viewer, turn, blockers)]
    if not screens:
        return Sight(True)

    half = asin(target.radius / distance)
    if wall := _wall_across(screens, half, distance - target.radius, target.top - viewer.top):
        return Sight(False, 1, wall)
    corners = (phase(corner) for screen in screens for corner in (screen.start, screen.end))
    cuts = sorted({half * cut for cut in EVEN_CUTS} | {angle for angle in corners if abs(angle) < half})
    seen, hidden, behind = False, 0.0, None
    for left, right in pairwise(cuts):
        if right - left < HAIR:
            continue
        ray = rect(1, -(left + right) / 2)
        centre = distance * ray
        depth = sqrt(max(target.radius**2 - centre.imag**2, 0))
        near, far = centre.real - depth, centre.real + depth
        foot = (target.z - viewer.top) / near
        head = (target.top - viewer.top) / (near if target.top > viewer.top else far)
        shadow, cover, owner = _shadow(screens, ray, near)
        seen = seen or shadow < head - HAIR
        hidden += (right - left) * min(max((cover - foot) / (head - foot), 0), 1)
        behind = owner if shadow > foot else behind
    return Sight(seen, hidden / (2 * half), behind)


def _wall_across(screens: list[Screen], half: float, near: float, rise: float) -> Solid | Body | None:
    """The usual case, found quickly: one edge above both heads hides the target from side to side."""
    for screen in screens:
        if screen.rise >= max(rise, 0) and 0 < screen.start.real < near and 0 < screen.end.real < near:
            left, right = sorted((phase(screen.start), phase(screen.end)))
            if left <= -half and right >= half:
                return screen.owner
    return None


def _shadow(screens: list[Screen], ray: complex, length: float) -> tuple[float, float, Solid | Body | None]:
    """The slopes below which this ray is blocked and is covered, and what blocks it."""
    shadow, cover, tallest = -inf, -inf, None
    for start, end, rise, gives_cover, owner in screens:
        a, b = start * ray, end * ray
        if (a.imag > 0) == (b.imag > 0):
            continue
        run = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        if -HAIR <= run < length:
            slope = rise / max(run, HAIR)
            if slope > shadow:
                shadow, tallest = slope, owner
            if gives_cover and slope > cover:
                cover = slope
    return shadow, cover, tallest


def _walls(terrain: Terrain, viewer: Body, turn: complex, distance: float, width: float) -> Iterator[Screen]:
    starts, ends, owners = _edges_before(terrain, viewer.at, viewer.top)
    a, b = starts * turn, ends * turn
    beside = ((np.minimum(a.imag, b.imag) <= width) & (np.maximum(a.imag, b.imag) >= -width)).nonzero()[0]
    touched, top = terrain.near(viewer.at, viewer.radius + TOUCH), viewer.top
    for index, start, end in zip(beside.tolist(), a[beside].tolist(), b[beside].tolist(), strict=True):
        if (start.real >= -HAIR or end.real >= -HAIR) and (start.real < distance or end.real < distance):
            solid = terrain.edge_owners[owners[index]]
            yield Screen(start, end, solid.height - top, solid.height >= top or solid not in touched, solid)


@lru_cache(64)
def _edges_before(terrain: Terrain, eye: Point, top: float) -> tuple[Vectors, Vectors, list[int]]:
    """What hides most is the near side of a piece above the eye, and the far side of one below it."""
    starts, ends = terrain.edge_starts - complex(*eye), terrain.edge_ends - complex(*eye)
    far_side = cross(starts, ends)
    found = np.where(terrain.edge_heights >= top, far_side <= HAIR, far_side >= -HAIR).nonzero()[0]
    return starts[found], ends[found], found.tolist()


def _models(viewer: Body, turn: complex, blockers: tuple[Body, ...]) -> Iterator[Screen]:
    """A model blocks as the chord between the two points where the eye's rays touch its base."""
    for body in blockers:
        centre = (complex(*body.at) - complex(*viewer.at)) * turn
        if abs(centre) > body.radius:
            tangent = sqrt(abs(centre) ** 2 - body.radius**2)
            half = asin(body.radius / abs(centre))
            start, end = rect(tangent, phase(centre) - half), rect(tangent, phase(centre) + half)
            yield Screen(start, end, body.top - viewer.top, False, body)
