"""Shapes for a page to draw: where a model can go, and what it sees. No rule reads them, so no bot pays for them."""

from dataclasses import dataclass
from math import pi, radians

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.plane import Body, Path, Vectors, cross
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.walk import Walk

FULL_FAN = np.exp(2j * pi * np.arange(72) / 72)
SMALL_FAN = FULL_FAN[::3]
STRIDE = 0.2
SHORTEST_FAN = 0.3


@dataclass(frozen=True, slots=True)
class Reach:
    rings: tuple[Path, ...]  # where the base's centre may end; fill them even-odd


def reach(walk: Walk) -> Reach:
    """The union of fans: what one straight leg reaches from the start, and from each corner with movement to spare."""
    tree = walk.near
    fans = []
    for corner in np.flatnonzero(tree.cost < walk.allowance - SHORTEST_FAN).tolist():
        rays = FULL_FAN if corner == tree.start else SMALL_FAN
        rim = _rim(walk, complex(tree.corners.at[corner]), rays, walk.allowance - float(tree.cost[corner]))
        fans.append(shapely.Polygon(_path(rim)).buffer(0))
    return Reach(rings(shapely.union_all(fans).intersection(walk.ground.floors)))


def sight(scene: Scene, viewer: Body, distance: float = 60, all_round: bool = False) -> Path:
    """Where the viewer would see a model of its own height and level. Terrain lower than its eye hides none of it."""
    terrain, eye = scene.terrain, complex(*viewer.at)
    tall = terrain.edge_heights >= viewer.top
    width, depth = terrain.table.width, terrain.table.depth
    border = np.array([0, width, complex(width, depth), depth * 1j])
    starts = np.concatenate([terrain.edge_starts[tall], border]) - eye
    ends = np.concatenate([terrain.edge_ends[tall], np.roll(border, -1)]) - eye
    facing_us = (cross(starts, ends) < 0) | (np.arange(len(starts)) >= tall.sum())
    starts, ends = starts[facing_us], ends[facing_us]

    forward, half = np.exp(1j * radians(viewer.facing)), pi if all_round else pi / 2
    corners = np.angle(np.unique(np.concatenate([starts, ends])) / forward)
    angles = np.concatenate([corners - 1e-5, corners + 1e-5, np.linspace(-half, half, 49)])
    rays = (forward * np.exp(1j * np.sort(angles[np.abs(angles) <= half])))[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        runs = cross(starts, ends) / cross(rays, ends - starts)
    hit = (cross(rays, starts) * cross(rays, ends) <= 0) & (runs > 0)
    rim = eye + rays[:, 0] * np.where(hit, runs, distance).min(axis=1, initial=distance)
    outline = shapely.Polygon(_path(rim) if all_round else (viewer.at, *_path(rim)))
    return tuple((x, y) for x, y in shapely.get_coordinates(outline.simplify(0.02, preserve_topology=False)).tolist())


def rings(area: BaseGeometry) -> tuple[Path, ...]:
    found = shapely.get_rings(shapely.get_parts(area.simplify(0.02)))
    return tuple(tuple((x, y) for x, y in shapely.get_coordinates(ring).round(2).tolist()) for ring in found)


def _rim(walk: Walk, origin: complex, rays: Vectors, allowance: float) -> Vectors:
    """March along each ray until a wall, an enemy or the allowance stops it."""
    ground = walk.ground
    strides = max(int(allowance / STRIDE), 1)
    stride = allowance / strides
    points = origin + rays[:, None] * stride * np.arange(1, strides + 1)
    costs = np.full(points.shape, stride)
    uneven = shapely.intersects_xy(ground.uneven, points.real, points.imag)
    if uneven.any():
        slow = points[uneven]
        costs[uneven] += stride * ground.rough_extra * shapely.intersects_xy(ground.rough, slow.real, slow.imag)
        for hurdle in ground.hurdles.query(
            shapely.box(slow.real.min(), slow.imag.min(), slow.real.max(), slow.imag.max())
        ):
            inside = np.zeros_like(uneven)
            inside[uneven] = shapely.intersects_xy(ground.hurdles.geometries[hurdle], slow.real, slow.imag)
            costs[inside & (inside.cumsum(axis=1) == 1)] += ground.hurdle_heights[hurdle]
    costs[shapely.intersects_xy(ground.blocked, points.real, points.imag)] = np.inf
    for enemy in walk.enemies:
        costs[np.abs(points - complex(*enemy.at)) < enemy.radius + walk.body.radius] = np.inf
    rim: Vectors = origin + rays * stride * (costs.cumsum(axis=1) <= allowance + 1e-6).sum(axis=1)
    return rim


def _path(points: Vectors) -> Path:
    return tuple(zip(points.real.round(2).tolist(), points.imag.round(2).tolist(), strict=True))
