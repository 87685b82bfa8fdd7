"""The cheapest way from one point to every corner, with enemies' bases in the way."""

from collections.abc import Callable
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

    def best_path(self, corners: Indexes, goal: Point, leg_cost: Callable[[Point, Point], float]) -> Path | None:
        """By way of whichever of these corners is cheapest. No leg costs less than its length, so few are costed."""
        places, so_far = self.corners.at[corners], self.cost[corners]
        at_least = so_far + np.abs(places - complex(*goal))
        best, cheapest = None, inf
        for each in at_least.argsort(kind="stable").tolist():
            if at_least[each] >= cheapest:
                break
            if (total := so_far[each] + leg_cost(point(places[each]), goal)) < cheapest:
                best, cheapest = int(corners[each]), total
        return None if best is None else tuple(dict.fromkeys((*self.path_to(best), goal)))


@lru_cache(64)
def grow(ground: Ground, at: Point, enemies: Circles, allowance: float, horizon: float) -> Tree:
    graph, origin = graph_of(ground), complex(*at)
    fixed, legs = graph.within(origin, horizon)
    own = Corners.joined([Corners.of_points(np.array([origin])), *(graph.round_base(*enemy) for enemy in enemies)])
    corners, start = Corners.joined([fixed, own]), len(fixed.at)
    here, there = own.pairs(corners)
    here += start
    away = np.abs(corners.at - origin)
    # A leg from an enemy's corner matters only near the start, since the move ends soon after.
    wanted = (there < here) & ((here == start) | (away[there] < allowance + DETOUR))
    if horizon < inf:
        wanted &= np.minimum(away[here], away[there]) + np.abs(corners.at[here] - corners.at[there]) <= horizon
    legs = Legs.joined([legs, Legs.between(ground, corners.at, here[wanted], there[wanted])])
    weights = legs.cost + HAIR
    if enemies:
        weights[~_clear_of(enemies, ground.radius, corners.at[legs.start], corners.at[legs.end])] = inf

    # Bellman-Ford: paths have few bends, and each round is one pass over an array.
    cost = np.full(len(corners.at), inf)
    cost[start] = 0
    while (better := (offers := cost[legs.start] + weights) < cost[legs.end]).any():
        np.minimum.at(cost, legs.end[better], offers[better])
    previous = np.zeros(len(cost), dtype=np.intp)
    best = offers == cost[legs.end]
    previous[legs.end[best]] = legs.start[best]
    return Tree(corners, cost, previous, start)


def _clear_of(enemies: Circles, radius: float, starts: Vectors, ends: Vectors) -> Mask:
    """Which of these legs a base of this radius can take without running into an enemy."""
    legs = ends - starts
    lengths = np.abs(legs)
    centres = np.array([complex(*centre) for centre, _radius in enemies]).reshape(-1, 1)
    rooms = np.array([(radius + enemy_radius - SLACK) ** 2 for _centre, enemy_radius in enemies]).reshape(-1, 1)
    offsets = (centres - starts) * np.divide(legs.conjugate(), lengths, out=np.ones_like(legs), where=lengths > 0)
    beyond = offsets.real - np.minimum(np.maximum(offsets.real, 0), lengths)
    clear: Mask = np.logical_and.reduce(beyond**2 + offsets.imag**2 >= rooms)
    return clear
