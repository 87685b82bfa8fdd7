"""Where to hang a tag on a base, so that it covers no model, marker or earlier tag."""

from dataclasses import dataclass
from math import hypot

from app.games.afterglow.geometry.plane import Body, Point

INCHES_A_PIXEL = 0.056  # with the whole table on a laptop; zooming in only makes more room
HALF_HEIGHT = 9  # pixels
CLEARANCE = 0.45
ROOM_ENOUGH = 0.75
SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))  # the likeliest first


@dataclass(frozen=True)
class Hook:
    at: Point  # just off the base
    shift: Point  # from there to the tag's middle, in pixels


class Tags:
    def __init__(self, size: Point, crowd: list[Point]) -> None:
        self._size = size
        self._crowd = list(crowd)

    def hang(self, body: Body, width: float) -> Hook:
        hook = max((_hook(body, side, width) for side in SIDES), key=lambda hook: self._room(hook, width))
        x, y = _middle(hook)
        self._crowd += [(x + share * width * INCHES_A_PIXEL, y) for share in (-0.4, 0, 0.4)]
        return hook

    def _room(self, hook: Hook, width: float) -> float:
        """The distance to the nearest thing; or, below zero, how far the tag hangs off the table."""
        (x, y), half_x, half_y = _middle(hook), width / 2 * INCHES_A_PIXEL, HALF_HEIGHT * INCHES_A_PIXEL
        inside = min(x - half_x, y - half_y, self._size[0] - x - half_x, self._size[1] - y - half_y)
        gaps = (hypot(max(abs(x - a) - half_x, 0), max(abs(y - b) - half_y, 0)) for a, b in self._crowd)
        return inside if inside < 0 else min([ROOM_ENOUGH, *gaps])


def _hook(body: Body, side: tuple[int, int], width: float) -> Hook:
    out = (body.radius + CLEARANCE) / hypot(*side)
    return Hook((body.at[0] + side[0] * out, body.at[1] + side[1] * out), (side[0] * width / 2, side[1] * HALF_HEIGHT))


def _middle(hook: Hook) -> Point:
    return hook.at[0] + hook.shift[0] * INCHES_A_PIXEL, hook.at[1] + hook.shift[1] * INCHES_A_PIXEL
