"""All of the board that never changes, worked out from the map alone. templates/runebound/scenery.svg colours it."""

from dataclasses import dataclass
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.runebound.content.land import Land, Terrain
from app.games.runebound.drawing import waters
from app.games.runebound.drawing.grid import board_size, centre, corners, merged
from app.games.runebound.drawing.paths import curve, line, outline, wash
from app.games.runebound.drawing.sprites import Sprite, scatter

WILDS = (Terrain.HILLS, Terrain.MOUNTAINS, Terrain.SWAMP, Terrain.FOREST)
HEXES_TO_A_BLOTCH = 10


@dataclass(frozen=True, slots=True)
class Wash:
    """Every hex of one terrain as a rounded patch with a darker heart."""

    terrain: Terrain
    patch: str
    heart: str


@dataclass(frozen=True, slots=True)
class River:
    course: str
    width: float


@dataclass(frozen=True, slots=True)
class Scenery:
    """Each string is an SVG path."""

    sheet: str
    ground: str
    blotches: list[str]
    sea: list[str]  # from the shore to the deep
    washes: list[Wash]
    river_banks: str
    verges: str
    rivers: list[River]
    roads: str
    grid: str
    gloom: str
    sprites: list[Sprite]


def extent(land: Land) -> tuple[int, int]:
    return max(len(row) for row in land.rows), len(land.rows)


def paint(land: Land) -> Scenery:
    hand = Random("scenery")
    width, height = board_size(*extent(land))
    sheet = shapely.box(6, 5, width - 6, height - 5)
    sea = waters.sea(land, *extent(land))

    def region(*terrains: Terrain) -> BaseGeometry:
        return merged(centre(hex) for hex, terrain in land.terrain.items() if terrain in terrains)

    def wilds(terrain: Terrain) -> Wash:
        shape = region(terrain)
        return Wash(terrain, wash(shape.buffer(-5).buffer(5), hand), wash(shape.buffer(-11).buffer(3), hand, 4, 22))

    return Scenery(
        sheet=wash(sheet, hand, 1.8, 19),
        ground=wash(region(*Terrain).buffer(2), hand, 3, 24),
        blotches=[
            wash(shapely.Point(centre(hex)).buffer(hand.uniform(22, 50)), hand, 11, 30)
            for hex in hand.sample(list(land.terrain), len(land.terrain) // HEXES_TO_A_BLOTCH)
        ],
        sea=[wash(sea.buffer(-depth), hand) for depth in (-1, 8, 19)],
        washes=[wilds(terrain) for terrain in WILDS],
        river_banks=outline(region(Terrain.RIVER)),
        verges=outline(region(Terrain.ROAD, Terrain.TOWN)),
        rivers=[River(waters.river(course, land, sea, hand), min(10, 3 + len(course) / 2)) for course in land.rivers],
        roads="".join(curve([centre(hex) for hex in road]) for road in land.roads),
        grid="".join(line(corners(centre(hex))) + "z" for hex in land.terrain),
        gloom=wash(shapely.Point(centre(land.thicket.at)).buffer(25), hand, 4),
        sprites=[*scatter(land), *waters.ornaments(sea.intersection(sheet), centre(land.sea.at))],
    )
