"""Where each figure and monster stands, so that those who share a place can all be seen."""

from collections import defaultdict
from dataclasses import dataclass

from app.games.arkham.content.pack import Content
from app.games.arkham.content.town import JAIL, LOST, OUTSKIRTS, SKY
from app.games.arkham.drawing.plan import TOWN_WIDTH, Plan, Point
from app.games.arkham.views import View

PITCH = 31  # between pieces that have room
FLANK = 36  # from a location's door to the first piece beside it
MARGIN = 16
SPANS = {JAIL: 40, LOST: -90, SKY: 66, OUTSKIRTS: 196}


@dataclass(frozen=True, slots=True)
class Crowds:
    figures: dict[int, Point]  # by seat
    monsters: dict[str, Point]


def arrange(content: Content, plan: Plan, view: View) -> Crowds:
    figures: dict[tuple[str, int], list[int]] = defaultdict(list)
    monsters: dict[tuple[str, int], list[str]] = defaultdict(list)
    for investigator in view.investigators:
        if investigator.at:
            area = investigator.area if investigator.at in content.world else 0
            figures[investigator.at, area].append(investigator.seat)
    for monster in view.monsters:
        monsters[monster.at, 0].append(monster.id)
    crowds = Crowds({}, {})
    for space in dict.fromkeys([*figures, *monsters]):
        seats, ids = figures[space], monsters[space]
        spots = _spots(plan, *space, len(seats), len(ids))
        crowds.figures.update(zip(seats, spots[: len(seats)], strict=True))
        crowds.monsters.update(zip(ids, spots[len(seats) :], strict=True))
    return crowds


def _spots(plan: Plan, place: str, area: int, figures: int, monsters: int) -> list[Point]:
    """The figures' spots, then the monsters'."""
    count = figures + monsters
    if place in plan.locations:
        on_the_left = figures if figures and monsters else figures - figures // 2 + monsters // 2
        return [*_flank(plan.locations[place], -1, on_the_left), *_flank(plan.locations[place], 1, count - on_the_left)]
    if place in plan.streets:
        span = min(PITCH * (count - 1), 120)
        return _row(plan.streets[place].shifted(-span / 2, -26), span, count)
    if area:
        return _row(plan.corner(place).shifted(dict(plan.AREA_OFFSETS)[area], 37), 36 if area == 1 else -36, count)
    return _row(plan.elsewhere[place].shifted(0, -14 if place == JAIL else 0), SPANS[place], count)


def _row(first: Point, span: float, count: int) -> list[Point]:
    """Pieces close up when the span is too short for them. A negative span runs to the left."""
    step = max(-PITCH, min(span / max(count - 1, 1), PITCH))
    return [first.shifted(step * number, 0) for number in range(count)]


def _flank(door: Point, side: int, count: int) -> list[Point]:
    """Two tiers beside the building, which close up over it as the crowd grows."""
    x = max(MARGIN, min(door.x + side * FLANK, TOWN_WIDTH - MARGIN))
    upper = count // 2
    return [
        *_row(Point(x, door.y - 43), -side * 44, upper),
        *_row(Point(x, door.y - 16), -side * 44, count - upper),
    ]
