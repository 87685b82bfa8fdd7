"""Where everything stands on the board. A location's point is the middle of its doorstep."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, cos, dist, sin, tau
from typing import NamedTuple

from app.games.arkham.content.pack import Content
from app.games.arkham.content.town import JAIL, LOST, OUTSKIRTS, POLICE_STATION, SKY


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, x: float, y: float) -> "Point":
        return Point(self.x + x, self.y + y)


TOWN_WIDTH, TOWN_HEIGHT = 880, 530  # the other worlds fill the column to its right
HORIZON = 42
POOL_RADIUS = 66
DOORSTEPS = [Point(x, y) for y in range(102, 507, 16) for x in range(56, 837, 20)]  # whose buildings and names fit


class Plan:
    """A place stands where its pack says. One with no position goes to the nearest spot that has room for it."""

    WIDTH = 1026
    TOWN_WIDTH = TOWN_WIDTH
    HORIZON = HORIZON
    POOL_RADIUS = POOL_RADIUS
    WORLD_LEFT, WORLD_WIDTH = 885, 137
    WORLDS_TOP, WORLD_PITCH, WORLD_HEIGHT = 43, 60.8, 57
    AREA_OFFSETS = ((1, 21), (2, WORLD_WIDTH - 21))

    def __init__(self, content: Content) -> None:
        self._content = content
        self.height = max(TOWN_HEIGHT, ceil(self.WORLDS_TOP + len(content.worlds) * self.WORLD_PITCH))
        self.river = [Point(*point) for point in content.board.river]
        self.pool = Point(*content.board.pool) if content.board.pool else None
        self.streets = {each.id: Point(*each.position) for each in content.streets if each.position}
        self.locations = {each.id: Point(*each.position) for each in content.locations if each.position}
        self.elsewhere = {SKY: Point(132, 22), OUTSKIRTS: Point(664, 22), LOST: Point(1009, 21)}
        self._place_streets()
        self._place_jail()
        for location in content.locations:
            if location.id not in self.locations:
                self.locations[location.id] = self._spot_near(self.streets[location.street])
                self._place_jail()

    def corner(self, world: str) -> Point:
        return Point(self.WORLD_LEFT, self.WORLDS_TOP + list(self._content.world).index(world) * self.WORLD_PITCH)

    def _place_streets(self) -> None:
        street = self._content.street
        ring = [next(iter(self.streets or street))]
        while len(ring) < len(street):
            ring.append(street[ring[-1]].white)
        if not self.streets:
            angles = {id: tau * number / len(ring) for number, id in enumerate(ring)}
            self.streets = {id: Point(round(440 - 270 * cos(a)), round(292 + 108 * sin(a))) for id, a in angles.items()}
        for before, id in pairwise(ring):
            if id not in self.streets:
                one = self.streets[before]
                other = self.streets.get(street[id].white, one)
                self.streets[id] = self._spot_near(Point((one.x + other.x) / 2, (one.y + other.y) / 2))

    def _place_jail(self) -> None:
        """Beside the police station, as soon as that has its place."""
        if JAIL not in self.elsewhere and (station := self.locations.get(POLICE_STATION)):
            sides = [station.shifted(64, -6), station.shifted(-64, -6)]
            crowding = self._crowding(but=station)
            self.elsewhere[JAIL] = min((side for side in sides if 30 < side.x < TOWN_WIDTH - 30), key=crowding)

    def _spot_near(self, anchor: Point) -> Point:
        crowding = self._crowding()
        return min(DOORSTEPS, key=lambda spot: dist(spot, anchor) + 600 * crowding(spot))

    def _crowding(self, but: Point | None = None) -> Callable[[Point], float]:
        """How much a building at a spot would overlap what is already there."""
        streets, content = self.streets, self._content
        doors = [door for door in (*self.locations.values(), self.elsewhere.get(JAIL)) if door and door != but]
        ways = [
            *((streets.get(each.id), streets.get(to)) for each in content.streets for to in (each.white, *each.joins)),
            *pairwise(self.river),
        ]
        lanes = [(self.locations.get(each.id), streets.get(each.street)) for each in content.locations]
        plazas, on_ways, on_lanes = list(streets.values()), _along(ways), _along(lanes)

        def crowding(spot: Point) -> float:
            middle = spot.shifted(0, -12)
            return (
                2 * _overlap(spot, doors, 92, 78)
                + 2 * _overlap(middle, plazas, 100, 62)
                + _overlap(middle, on_ways, 48, 48) / 3
                + _overlap(middle, on_lanes, 36, 36) / 8
            )

        return crowding


def _along(ways: Iterable[tuple[Point | None, Point | None]]) -> list[Point]:
    ends = [(one, other, ceil(dist(one, other) / 30) + 1) for one, other in ways if one and other]
    return [
        one.shifted((other.x - one.x) * step / steps, (other.y - one.y) * step / steps)
        for one, other, steps in ends
        for step in range(steps + 1)
    ]


def _overlap(spot: Point, others: Sequence[Point], across: float, down: float) -> float:
    x, y = spot
    return sum(
        1 - max(abs(x - a) / across, abs(y - b) / down) for a, b in others if abs(x - a) < across and abs(y - b) < down
    )
