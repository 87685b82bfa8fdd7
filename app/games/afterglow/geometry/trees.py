"""The cheapest way from one point to every corner, with enemies' bases in the way."""

from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

import numpy as np

from app.games.afterglow.geometry.corners import Corners, Legs, graph_of
from app.games.afterglow.geometry.ground import SLACK, Ground
from app.games.afterglow.geometry.plane import Floats, Indexes, Mask, Path, Point, Vectors, point

Circles: TypeAlias = tuple[tuple[Point, float], ...]

DETOUR = 4
HAIR = 1e-9


class Tree(NamedTuple):
    """The table's own corners come first, then the start, then those of enemies."""

    corners: Corners
    cost: Floats
    previous: Indexes
    start: int

    def path_to(self, corner: int) -> Path:
        trail = [corner]
        while trail[-1] != self.start:
            trail.append(int(self.previous[trail[-1]]))
        return tuple(point(self.corners.at[each]) for each in reversed(trail))

    def best_path(self, corners: Indexes, last_legs: Floats, goal: Point) -> Path | None:
        """By way of whichever of these corners is cheapest, given what each one's leg to the goal costs."""
        totals = self.cost[corners] + last_legs
        if totals.min(initial=inf) == inf:
            return None
        return tuple(dict.fromkeys((*self.path_to(int(corners[totals.argmin()])), goal)))


@lru_cache(64)
def grow(ground: Ground, at: Point, enemies: Circles, allowance: float, horizon: float) -> Tree:
    graph, origin = graph_of(ground), complex(*at)
    fixed, legs = graph.within(origin, horizon)
    own = Corners.joined([Corners.of_points(np.array([origin])), *(graph.round_base(*enemy) for enemy in enemies)])
    corners, start = Corners.joined([fixed, own]), len(fixed.at)
    here, there = own.pairs(corners)
    here += start
    # A leg from an enemy's corner matters only near the start, since the move ends soon after.
    wanted = (there < here) & ((here == start) | (np.abs(corners.at[there] - origin) < allowance + DETOUR))
    legs = Legs.joined([legs, Legs.between(ground, corners.at, here[wanted], there[wanted])])
    weights = legs.cost + HAIR
    if enemies:
        weights[~clear_of(enemies, ground.radius, corners.at[legs.start], corners.at[legs.end])] = inf

    # Bellman-Ford: paths have few bends, and each round is one pass over an array.
    cost = np.full(len(corners.at), inf)
    cost[start] = 0
    while (better := (offers := cost[legs.start] + weights) < cost[legs.end]).any():
        np.minimum.at(cost, legs.end[better], offers[better])
    previous = np.zeros(len(cost), dtype=np.intp)
    best = offers == cost[legs.end]
    previous[legs.end[best]] = legs.start[best]
    return Tree(corners, cost, previous, start)


def clear_of(enemies: Circles, radius: float, starts: Vectors, ends: Vectors) -> Mask:
    """Which of these legs a base of this radius can take without running into an enemy."""
    legs = ends - starts
    lengths = legs.real**2 + legs.imag**2 + HAIR
    clear = np.ones(len(legs), dtype=np.bool_)
    for centre, enemy_radius in enemies:
        offsets = complex(*centre) - starts
        shares = np.minimum(np.maximum((offsets * legs.conjugate()).real / lengths, 0), 1)
        clear &= np.abs(offsets - shares * legs) >= radius + enemy_radius - SLACK
    return clear
