"""Room for every piece on a hex: heroes to the left, enemies to the right, and a town between them."""

from dataclasses import dataclass

from app.games.runebound.drawing.grid import Point

ABREAST = 3
ELBOW_ROOM = 21
TIER_HEIGHT = 19
TOWN_ROOM = 25
CROWDED_SCALE = 0.78


@dataclass(frozen=True, slots=True)
class Crowd:
    """In each list, later spots are further back."""

    heroes: list[Point]
    enemies: list[Point]
    scale: float


def crowd(middle: Point, heroes: int, enemies: int, in_town: bool) -> Crowd:
    scale = 1 if heroes + enemies <= 2 else CROWDED_SCALE
    gap = TOWN_ROOM if in_town else round(15 * scale)

    def spot(place: int, side: int) -> Point:
        tier, file = divmod(place, ABREAST)
        return middle.shifted(side * (gap + (file + tier / 2) * ELBOW_ROOM), -tier * TIER_HEIGHT)

    def spots(count: int, side: int) -> list[Point]:
        if heroes and enemies:
            return [spot(place, side) for place in range(count)]
        if count == 1 and not in_town:
            return [middle]
        return [spot(place // 2, side * (-1) ** place) for place in range(count)]

    return Crowd(spots(heroes, -1), spots(enemies, 1), scale)
