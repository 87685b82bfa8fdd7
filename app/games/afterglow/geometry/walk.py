"""AG-21: one model's paths from where it stands, round walls and enemies, as far as its allowance goes."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import dist, inf, pi

import numpy as np
import shapely

from app.games.afterglow.geometry.corners import graph_of
from app.games.afterglow.geometry.ground import SLACK, Ground
from app.games.afterglow.geometry.plane import (
    TOLERANCE,
    TOUCH,
    Body,
    Indexes,
    Path,
    Point,
    Vectors,
    along,
    nearest_on,
    within,
)
from app.games.afterglow.geometry.trees import Tree, grow

# Where to look for room when a point is taken: rings that widen, each turned a little from the last.
NEARBY: Vectors = np.concatenate(
    [ring / 6 * np.exp(2j * pi * (np.arange(12) + ring / 2) / 12) for ring in range(1, 19)]
)
FURTHEST = float(abs(NEARBY[-1]))
FIRST_TRIED = 48  # of those points: the rest are seldom needed
STEP_BACK = 0.1


class Walk:
    def __init__(
        self, ground: Ground, body: Body, others: Sequence[Body], allowance: float, charging: str = ""
    ) -> None:
        """`charging` names the one enemy unit that the base may end up touching."""
        self.ground, self.body, self.others, self.allowance, self.charging = ground, body, others, allowance, charging
        near = [each for each in others if dist(each.at, body.at) <= allowance + body.radius + each.radius]
        self.enemies = [each for each in near if each.seat != body.seat]
        self._circles = tuple((each.at, each.radius) for each in self.enemies)
        self._room = [(each.at, self._room_for(each)) for each in others]
        self._paths: dict[Point, Path | None] = {}

    def is_free(self, at: Point) -> bool:
        """Whether the move may end here."""
        for other, room in self._room:
            if dist(at, other) < room:
                return False
        return self.ground.can_stand(at)

    def free_near(self, at: Point, count: int) -> list[Point]:
        """Points where the move may end, from the nearest to this one. Of two as near, the mover's side is first."""
        points = NEARBY + complex(*at)
        for other, room in self._room:
            if dist(at, other) < room + FURTHEST:
                points = points[np.abs(points - complex(*other)) >= room]
        order = np.argsort(np.abs(points - complex(*at)) + np.abs(points - complex(*self.body.at)) / 20, kind="stable")
        free: list[complex] = []
        for batch in (points[order[:FIRST_TRIED]], points[order[FIRST_TRIED:]]):
            if len(free) < count:
                free += batch[shapely.intersects_xy(self.ground.standable, batch.real, batch.imag)].tolist()
        return [(each.real, each.imag) for each in free[:count]]

    def settle(self, at: Point) -> Point | None:
        return at if self.is_free(at) else next(iter(self.free_near(at, 1)), None)

    def route(self, goal: Point) -> Path | None:
        """The cheapest whole path to a point where a base can stand, however long it is."""
        if self._is_plain(goal):
            return self.body.at, goal
        tree = self.far
        corners = np.append(graph_of(self.ground).spokes(goal), tree.start)
        path = tree.best_path(corners, goal, self.ground.cost)
        if self.enemies and not (path and self.passes(path[-2:])):
            return self._last_leg(tree, np.union1d(corners, np.arange(tree.start, len(tree.cost))), goal)
        return path

    def to(self, goal: Point) -> Path | None:
        """The path to exactly this point, if the allowance covers it."""
        if goal not in self._paths:
            self._paths[goal] = self._to(goal)
        return self._paths[goal]

    def _to(self, goal: Point) -> Path | None:
        if not within(dist(self.body.at, goal), self.allowance) or not self.is_free(goal):
            return None
        if self._is_plain(goal):
            return self.body.at, goal
        tree = self.near
        hopeful = np.flatnonzero(tree.cost + np.abs(tree.corners.at - complex(*goal)) <= self.allowance + TOLERANCE)
        path = self._last_leg(tree, hopeful, goal)
        return path if path and within(self.ground.path_cost(path), self.allowance) else None

    def toward(self, goal: Point) -> Path | None:
        """As far as the allowance goes along the way to this point, or to the nearest room beside it."""
        end = self.settle(goal)
        path = (self.to(end) or self.route(end)) if end else None
        return self.cut(path, self.allowance) if path else None

    def through(self, waypoints: Sequence[Point]) -> Path:
        """A drag: by way of each point in turn, stopping at the allowance or as near as the model can get."""
        path: Path = (self.body.at,)
        for waypoint in waypoints:
            left = self.allowance - self.ground.path_cost(path)
            onward = Walk(self.ground, self.body._replace(at=path[-1]), self.others, left, self.charging)
            leg = onward.toward(waypoint) or onward.straight_at(waypoint)
            if dist(leg[0], leg[-1]) > TOLERANCE:  # a leg of no length has no direction to face in
                path += leg[1:]
            if dist(path[-1], waypoint) > FURTHEST:
                break
        return path

    def straight_at(self, goal: Point) -> Path:
        """Up to whatever is in the way of a point that no path reaches."""
        start, run = self.body.at, min(dist(self.body.at, goal), self.allowance)
        clear, step = 0.0, run
        while step > STEP_BACK / 4 and clear < run:
            leg = start, along(start, goal, clear + step)
            if self.ground.cost(*leg) < inf and self.passes(leg):
                clear += step
            step /= 2
        return self.cut((start, along(start, goal, clear)), self.allowance) if clear else (start,)

    def cut(self, path: Path, allowance: float) -> Path:
        """The part of a path that this much movement pays for, ending where the base may stand."""
        kept = [path[0]]
        for start, end in pairwise(path):
            cost = self.ground.cost(start, end)
            if not within(cost, allowance):
                if (start, end) not in self.ground.links and allowance > TOLERANCE:
                    kept.append(self.ground.furthest(start, end, allowance))
                break
            kept.append(end)
            allowance -= cost
        while len(kept) > 1 and not self.is_free(kept[-1]):
            start, end = kept[-2], kept.pop()
            if (start, end) not in self.ground.links and dist(start, end) > STEP_BACK:
                kept.append(along(end, start, STEP_BACK))
        return tuple(kept)

    def passes(self, path: Path) -> bool:
        """Whether the base clears every enemy on its way."""
        for start, end in pairwise(path):
            length = dist(start, end)
            for at, radius in self._circles:
                room = self.body.radius + radius - SLACK
                beside = dist(start, at) + dist(at, end) < length + 2 * room
                if beside and dist(nearest_on(start, end, at), at) < room:
                    return False
        return True

    @cached_property
    def near(self) -> Tree:
        """Only as far as the allowance goes, which is far quicker, unless the whole table has been searched already."""
        return self.far if "far" in vars(self) else self._grow(self.allowance + TOLERANCE)

    @cached_property
    def far(self) -> Tree:
        return self._grow(inf)

    def _grow(self, horizon: float) -> Tree:
        return grow(self.ground, self.body.at, self._circles, self.allowance, horizon)

    def _is_plain(self, goal: Point) -> bool:
        start = self.body.at
        return self.ground.cost(start, goal) <= dist(start, goal) + TOLERANCE and self.passes((start, goal))

    def _last_leg(self, tree: Tree, corners: Indexes, goal: Point) -> Path | None:
        def leg_cost(start: Point, end: Point) -> float:
            return self.ground.cost(start, end) if self.passes((start, end)) else inf

        return tree.best_path(corners, goal, leg_cost)

    def _room_for(self, other: Body) -> float:
        """Only a charge makes contact with a conscious enemy."""
        shunned = other.seat != self.body.seat and other.standing and other.unit != self.charging
        return self.body.radius + other.radius + (TOUCH + 2 * TOLERANCE if shunned else -SLACK)
