"""The terrain with the bases that stand on it. A scene never changes: `moved` gives another, to ask "what if?"."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import dist

from app.games.afterglow.geometry.ground import Ground, ground_of
from app.games.afterglow.geometry.plane import TOLERANCE, TOUCH, Body, Point, gap, nearest_on, within
from app.games.afterglow.geometry.sight import Sight, look
from app.games.afterglow.geometry.terrain import Terrain
from app.games.afterglow.geometry.walk import Walk


class Scene:
    def __init__(self, terrain: Terrain, bodies: Iterable[Body], rough_cost: float = 2) -> None:
        self.terrain = terrain
        self.bodies = {body.id: body for body in bodies}
        self.rough_cost = rough_cost
        self._variants: dict[tuple[Body, ...], Scene] = {}
        self._walks: dict[tuple[Body, float, str], Walk] = {}
        self._sights: dict[tuple[Body, Body], Sight] = {}
        self._standing: dict[str, list[Body]] = {}
        for body in self.bodies.values():
            if body.standing:
                self._standing.setdefault(body.unit, []).append(body)

    def members(self, unit: str) -> list[Body]:
        """AG-48: only conscious members count."""
        return self._standing.get(unit, [])

    def enemies(self, seat: int) -> list[Body]:
        return [body for body in self.bodies.values() if body.seat != seat and body.standing]

    def put(self, body: Body, at: Point) -> Body:
        return body._replace(at=at, z=self.terrain.height_at(at))

    def with_bodies(self, *bodies: Body) -> "Scene":
        if not bodies:
            return self
        if bodies not in self._variants:
            changed = self.bodies | {body.id: body for body in bodies}
            self._variants[bodies] = Scene(self.terrain, changed.values(), self.rough_cost)
        return self._variants[bodies]

    def moved(self, places: Mapping[str, Point]) -> "Scene":
        return self.with_bodies(*(self.put(self.bodies[id], at) for id, at in places.items()))

    def spot(self, at: Point) -> Body:
        """A marker, as something to measure to."""
        return Body(at, self.terrain.height_at(at), 0, 0)

    def ground(self, body: Body) -> Ground:
        return ground_of(self.terrain, body.radius, body.height, self.rough_cost)

    def walk(self, body: Body, allowance: float, charging: str = "") -> Walk:
        key = body, allowance, charging
        if key not in self._walks:
            others = [other for other in self.bodies.values() if other.id != body.id]
            self._walks[key] = Walk(self.ground(body), body, others, allowance, charging)
        return self._walks[key]

    def sight(self, viewer: Body, target: Body) -> Sight:
        """AG-6, before facing: terrain and standing models block it, but not either one's squadmates."""
        if (viewer, target) not in self._sights:
            self._sights[viewer, target] = self._sight(viewer, target)
        return self._sights[viewer, target]

    def _sight(self, viewer: Body, target: Body) -> Sight:
        eye, mark = Body(*viewer[:4]), Body(*target[:4])  # only their shapes, so that turning keeps the cache
        open_table = look(self.terrain, eye, mark)
        if not open_table.seen:
            return open_table
        start, end = viewer.at, target.at
        length = dist(start, end) + 2 * target.radius
        blockers = tuple(
            body
            for body in self.bodies.values()
            if dist(start, body.at) + dist(body.at, end) < length + 2 * body.radius
            and body.standing
            and body.unit not in (viewer.unit, target.unit)
            and dist(nearest_on(start, end, body.at), body.at) < body.radius + target.radius
        )
        if not blockers or (crowded := look(self.terrain, eye, mark, blockers)).seen:
            return open_table
        return crowded

    def next_to(self, a: Body, b: Body, reach: float = TOUCH) -> bool:
        """AG-7: this near, with no wall between."""
        if dist(a.at, b.at) > a.radius + b.radius + reach + TOLERANCE or not within(gap(a, b), reach):
            return False
        feet = max(a.z, b.z) + TOLERANCE
        if not any(solid.height > feet for solid in self.terrain.near(a.at, a.radius + reach)):
            return True
        return self.terrain.clear_line((*a.at, feet), (*b.at, feet))

    def foes_next_to(self, body: Body) -> list[Body]:
        reach = body.radius + TOUCH + TOLERANCE
        return [
            other
            for other in self.bodies.values()
            if other.seat != body.seat
            and dist(body.at, other.at) <= reach + other.radius
            and other.standing
            and self.next_to(body, other)
        ]

    def in_melee(self, unit: str) -> bool:
        """AG-7, AG-48: a unit is in melee if any member is next to a conscious enemy."""
        return unit in self._engaged

    @cached_property
    def _engaged(self) -> list[str]:
        seconds = self.enemies(0)
        return [
            unit
            for first in self.enemies(1)
            for second in seconds
            if dist(first.at, second.at) < first.radius + second.radius + 2 * TOUCH and self.next_to(first, second)
            for unit in (first.unit, second.unit)
        ]
