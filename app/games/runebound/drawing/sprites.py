"""Trees, hills and the like, scattered over the hexes of their terrain. static/runebound/terrain.svg draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from app.games.runebound.content.land import Land, Terrain
from app.games.runebound.drawing.grid import Point, centre
from app.games.runebound.drawing.paths import astray
from app.games.runebound.hexes import Hex, column_and_row

TREES = ((-17, -4), (-4, -9), (10, -7), (20, 1), (-10, 6), (3, 3), (-21, 7), (11, 10), (-1, 13))
TUFTS = ((-12, -2), (11, -4), (2, 9))


@dataclass(frozen=True, slots=True)
class Sprite:
    symbol: str
    at: Point
    scale: float = 1


def scatter(land: Land) -> list[Sprite]:
    """The far ones first, so that near ones stand in front."""
    sprites = [sprite for hex in land.terrain for sprite in _growing_on(hex, land)]
    return sorted(sprites, key=lambda sprite: sprite.at.y)


def _growing_on(hex: Hex, land: Land) -> Iterator[Sprite]:
    hand = Random(hex)  # each hex has its own, so editing one moves no tree elsewhere
    middle = centre(hex)

    def near(across: float, down: float) -> Point:
        return astray(middle.shifted(across, down), hand, 2)

    match land.terrain[hex]:
        case Terrain.MOUNTAINS:
            yield Sprite("mountain", near(hand.choice((-12, 12)), -3), 0.72)
            yield Sprite("mountain", near(0, 4), round(hand.uniform(0.95, 1.2), 2))
        case Terrain.HILLS:
            yield Sprite("hill", near(-8, -4), 0.9)
            yield Sprite("hill", near(7, 6))
        case Terrain.FOREST:
            all_pines = column_and_row(hex)[1] < len(land.rows) / 3 or hex == land.thicket.at
            for spot in hand.sample(TREES, len(TREES) - 1):
                yield Sprite("pine" if all_pines or hand.random() < 0.25 else "oak", near(*spot))
        case Terrain.SWAMP:
            yield from (Sprite("reeds", near(*spot)) for spot in TUFTS)
        case Terrain.PLAINS if hex not in land.gem_at and any(other in land.town_at for other in land.neighbours[hex]):
            yield Sprite("field", middle)
        case Terrain.PLAINS:
            yield from (Sprite("grass", near(*spot)) for spot in TUFTS)
