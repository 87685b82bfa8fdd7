"""Shapes for a page to draw: where a model can go, and what it sees. No rule reads them, so no bot pays for them."""

from dataclasses import dataclass
from math import pi, radians

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.geometry.plane import Body, Floats, Mask, Path, Vectors, cross
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.walk import Walk

FULL_FAN = np.exp(2j * pi * np.arange(60) / 60)
ONWARD_FAN = np.exp(1j * np.radians(np.arange(-72, 73, 12)))  # a path bends only so far at any one corner
STRIDE = 0.2
SHORTEST_FAN = 0.3


@dataclass(frozen=True, slots=True)
class Reach:
    rings: tuple[Path, ...]  # where the base's centre may end; fill them even-odd


def reach(walk: Walk) -> Reach:
    """The union of fans: what one straight leg reaches from the start, and from each corner with movement to spare."""
    tree = walk.near
    corners = np.flatnonzero(tree.cost < walk.allowance - SHORTEST_FAN)
    if not corners.size:
        return Reach(())
    origins, bends = tree.corners.at[corners], tree.corners.before[corners] != 0
    headings = np.exp(1j * np.angle(origins - tree.corners.at[tree.previous[corners]]))
    rays = [ONWARD_FAN * heading if bend else FULL_FAN for heading, bend in zip(headings, bends, strict=True)]
    sizes = [len(fan) for fan in rays]
    left = np.repeat(walk.allowance - tree.cost[corners], sizes)
    rims = _rim(walk, np.repeat(origins, sizes), np.concatenate(rays), left)
    outlines = np.insert(rims, np.cumsum(sizes)[bends], origins[bends])  # a fan from a bend closes at its corner
    owners = np.repeat(np.arange(len(sizes)), np.add(sizes, bends))
    fans = shapely.polygons(shapely.linearrings(_rounded(outlines), indices=owners))
    return Reach(rings(shapely.union_all(shapely.buffer(fans, 0)).intersection(walk.ground.floors)))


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
    outline = shapely.Polygon(shapely.LinearRing(_rounded(rim if all_round else np.append(rim, eye))))
    return tuple((x, y) for x, y in shapely.get_coordinates(outline.simplify(0.02, preserve_topology=False)).tolist())


def dead_ground(scene: Scene, viewer: Body) -> BaseGeometry:
    """Where terrain that a raised viewer looks over still hides a model of its height who stands on the ground."""
    terrain, eye = scene.terrain, complex(*viewer.at)
    between = (terrain.edge_heights > viewer.height) & (terrain.edge_heights < viewer.top)
    if not between.any():
        return shapely.Polygon()
    starts, ends = terrain.edge_starts[between] - eye, terrain.edge_ends[between] - eye
    stretch = viewer.z / (viewer.top - terrain.edge_heights[between])  # how far on the ray past an edge meets a head
    corners = eye + np.column_stack([starts, ends, ends * stretch, starts * stretch])
    shadows = shapely.union_all(shapely.buffer(shapely.polygons(_rounded(corners.ravel()).reshape(-1, 4, 2)), 0))
    return shadows.difference(shapely.union_all([solid.shape for solid in terrain.solids]))


def rings(area: BaseGeometry) -> tuple[Path, ...]:
    found = shapely.get_rings(shapely.get_parts(area.simplify(0.02)))
    return tuple(tuple((x, y) for x, y in shapely.get_coordinates(ring).round(2).tolist()) for ring in found)


def _rim(walk: Walk, origins: Vectors, rays: Vectors, allowances: Floats) -> Vectors:
    """March along each ray until a wall, an enemy or its allowance stops it."""
    ground = walk.ground
    counts = np.ceil(allowances / STRIDE)
    strides, steps = (allowances / counts)[:, None], np.arange(1, counts.max() + 1)
    points = origins[:, None] + rays[:, None] * strides * steps
    stopped = steps > counts[:, None]
    stopped[~stopped] = _holds(ground.blocked, points[~stopped])
    for enemy in walk.enemies:
        stopped |= np.abs(points - complex(*enemy.at)) < enemy.radius + walk.body.radius
    stopped = np.logical_or.accumulate(stopped, axis=1)
    costs = np.where(stopped, np.inf, strides)

    uneven = ~stopped
    uneven[uneven] = _holds(ground.uneven, points[uneven])
    if (slow := points[uneven]).size:
        costs[uneven] *= 1 + ground.rough_extra * _holds(ground.rough, slow)
        extent = shapely.box(slow.real.min(), slow.imag.min(), slow.real.max(), slow.imag.max())
        for hurdle in ground.hurdles.query(extent):
            inside = np.zeros_like(uneven)
            inside[uneven] = _holds(ground.hurdles.geometries[hurdle], slow)
            costs[inside & (inside.cumsum(axis=1) == 1)] += ground.hurdle_heights[hurdle]
    rim: Vectors = origins + rays * strides[:, 0] * (costs.cumsum(axis=1) <= allowances[:, None] + 1e-6).sum(axis=1)
    return rim


def _holds(area: BaseGeometry, points: Vectors) -> Mask:
    return shapely.intersects_xy(area, points.real, points.imag)


def _rounded(points: Vectors) -> Floats:
    return np.column_stack([points.real, points.imag]).round(2)
