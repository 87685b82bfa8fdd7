"""The streets' roads and the locations' lanes, as curves."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from app.games.arkham.content.pack import Content
from app.games.arkham.drawing.plan import Plan, Point

STEPS = 40


@dataclass(frozen=True, slots=True)
class Mark:
    """A point on a road, facing along it."""

    at: Point
    angle: float

    @property
    def transform(self) -> str:
        return f"translate({self.at.x:.1f} {self.at.y:.1f}) rotate({self.angle:.0f})"


@dataclass(frozen=True, slots=True)
class Road:
    start: Point
    control: Point
    end: Point

    @classmethod
    def bowed(cls, start: Point, end: Point, bend: float) -> "Road":
        across, down, share = end.x - start.x, end.y - start.y, bend / (dist(start, end) or 1)
        return cls(start, start.shifted(across / 2 - down * share, down / 2 + across * share), end)

    @property
    def path(self) -> str:
        return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*self.start, *self.control, *self.end)

    def reversed(self) -> "Road":
        return Road(self.end, self.control, self.start)

    def mark(self, share: float) -> Mark:
        near, far = _between(self.start, self.control, share), _between(self.control, self.end, share)
        return Mark(_between(near, far, share), degrees(atan2(far.y - near.y, far.x - near.x)))

    def marks(self) -> list[Mark]:
        return [self.mark(step / STEPS) for step in range(STEPS + 1)]

    def leaving(self, across: float, down: float) -> Mark:
        """Where it comes out of an oval round its start."""
        x, y = self.start
        outside = (mark for mark in self.marks() if hypot((mark.at.x - x) / across, (mark.at.y - y) / down) > 1)
        return next(outside, self.mark(0.5))


def _between(one: Point, other: Point, share: float) -> Point:
    return one.shifted((other.x - one.x) * share, (other.y - one.y) * share)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points)


def main_roads(content: Content, plan: Plan) -> dict[tuple[str, str], Road]:
    return {
        (street.id, other): Road.bowed(plan.streets[street.id], plan.streets[other], street.bends.get(other, 0))
        for street in content.streets
        for other in (street.white, *street.joins)
    }


def lanes(content: Content, plan: Plan) -> dict[tuple[str, str], Road]:
    """Each runs from a location's door to its street."""
    return {
        (each.id, each.street): Road.bowed(plan.locations[each.id].shifted(0, -3), plan.streets[each.street], 6)
        for each in content.locations
    }
