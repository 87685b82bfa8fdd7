"""The board's geometry, for the templates. It holds no rule and reads nothing but the map."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees

from app.games.runebound.content.pack import Content
from app.games.runebound.drawing import paths
from app.games.runebound.drawing.crowds import Crowd, crowd
from app.games.runebound.drawing.grid import Point, board_size, centre, corners, merged
from app.games.runebound.drawing.scenery import Scenery, extent, paint
from app.games.runebound.hexes import Hex

LETTER_WIDTH = 8.2  # of a banner's text, on average


@dataclass(frozen=True, slots=True)
class Arrow:
    shaft: str
    head: Point
    angle: int


class Drawing:
    def __init__(self, content: Content) -> None:
        self.land = content.land
        self.width, self.height = board_size(*extent(self.land))

    @cached_property
    def scenery(self) -> Scenery:
        return paint(self.land)

    def centre(self, hex: Hex) -> Point:
        return centre(hex)

    def hexagon(self, hex: Hex, scale: float = 1) -> str:
        return paths.line(corners(centre(hex), scale)) + "z"

    def border(self, hexes: Iterable[Hex]) -> str:
        """The line round all of these hexes together."""
        return paths.outline(merged(centre(hex) for hex in hexes))

    def trail(self, hexes: Iterable[Hex]) -> str:
        return paths.line([centre(hex) for hex in hexes])

    def arrow(self, hexes: Sequence[Hex]) -> Arrow:
        """Along two or more hexes, stopping at the edge of the last."""
        *points, goal = (centre(hex) for hex in hexes)
        last = points[-1]
        head = last.toward(goal, 0.45)
        return Arrow(paths.line([*points, head]), head, round(degrees(atan2(goal.y - last.y, goal.x - last.x))))

    def crowd(self, hex: Hex, heroes: int, enemies: int) -> Crowd:
        return crowd(centre(hex), heroes, enemies, hex in self.land.town_at)

    def text_width(self, text: str) -> int:
        return round(len(text) * LETTER_WIDTH)

    def kept_on_board(self, x: float, width: float) -> float:
        """The nearest centre to `x` for something this wide."""
        return min(max(x, width / 2 + 10), self.width - width / 2 - 10)
