"""What fills the map between the places: the river, its bridges, roofs, trees and street lamps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import dist
from random import Random

from app.games.arkham.content.town import Board
from app.games.arkham.drawing.plan import HORIZON, POOL_RADIUS, TOWN_WIDTH, Plan, Point
from app.games.arkham.drawing.roads import Mark, Road, polyline

SEED = 1926
PLOT = 15  # one house or tree stands on each
BRIDGE_REACH = 33
HOUSES = ("cottage", "cottage", "gambrel", "gambrel", "tenement", "lit-cottage", "lit-gambrel", "elm", "elm")
TREES = ("elm", "pine", "pine")


@dataclass(frozen=True, slots=True)
class Sprite:
    symbol: str
    at: Point


@dataclass(frozen=True, slots=True)
class Scenery:
    river: str
    mouth: Mark | None  # where the river's name is written
    boat: Point | None
    bridges: list[str]
    sprites: list[Sprite]  # the farthest first
    lamps: list[Mark]
    stars: list[Point]


def paint(board: Board, plan: Plan, roads: Sequence[Road], lanes: Sequence[Road]) -> Scenery:
    chance = Random(SEED)
    reaches = [Road.bowed(start, end, 9 * (-1) ** number) for number, (start, end) in enumerate(pairwise(plan.river))]
    water = _points(reaches)
    spans = [[point for point in _points([road]) if _near(point, water, BRIDGE_REACH)] for road in roads]
    lamps = [road.mark(share) for road in roads for share in (0.38, 0.62)]
    keep_clear = [
        (water, 30),
        ([plan.pool] if plan.pool else [], POOL_RADIUS + 8),
        (_points(roads), 19),
        (_points(lanes)[::3], 11),
        (list(plan.streets.values()), 42),
        ([door.shifted(0, -12) for door in (*plan.locations.values(), *plan.elsewhere.values())], 37),
    ]
    wilds = [Point(*point) for point in board.wilds]
    plots = [
        plot for plot in _plots(chance, plan.height) if not any(_near(plot, points, gap) for points, gap in keep_clear)
    ]
    return Scenery(
        river=polyline(water) if water else "",
        mouth=_upright(reaches[-1].mark(0.42)) if reaches else None,
        boat=reaches[len(reaches) // 2].mark(0.48).at if reaches else None,
        bridges=[polyline(span) for span in spans if span],
        sprites=[Sprite(chance.choice(TREES if _near(plot, wilds, 78) else HOUSES), plot) for plot in plots],
        lamps=[lamp for lamp in lamps if not _near(lamp.at, water, BRIDGE_REACH)],
        stars=[Point(chance.randrange(TOWN_WIDTH), chance.randrange(HORIZON - 12)) for _star in range(70)],
    )


def _upright(mark: Mark) -> Mark:
    return Mark(mark.at, (mark.angle + 110) % 180 - 110)


def _plots(chance: Random, height: int) -> Iterator[Point]:
    for row, y in enumerate(range(HORIZON + PLOT, height + PLOT, PLOT - 2)):
        for x in range(row % 2 * PLOT // 2, TOWN_WIDTH + PLOT, PLOT + 2):
            if chance.random() < 0.86:
                yield Point(x + chance.randint(-3, 3), y + chance.randint(-2, 2))


def _points(roads: Sequence[Road]) -> list[Point]:
    return [mark.at for road in roads for mark in road.marks()]


def _near(point: Point, others: Sequence[Point], gap: float) -> bool:
    return min(map(partial(dist, point), others), default=gap) < gap
