"""The lines on the ground that a goal or a mission counts by."""

from collections.abc import Iterable

from app.games.afterglow.content.scenarios import Measure
from app.games.afterglow.geometry.plane import Point
from app.games.afterglow.rules.measures import NearCentre, Quarters


def goal_lines(size: Point, measures: Iterable[Measure]) -> str:
    """One SVG path: a ring with a cross at its centre, or the borders of the quarters."""
    width, depth = size
    x, y = width / 2, depth / 2
    lines = []
    for measure in measures:
        if isinstance(measure, NearCentre):
            radius = measure.range
            half = f"a{radius:g} {radius:g} 0 0 0"
            lines.append(f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0")
            lines.append(f"M{x - 0.3:g} {y:g}h.6M{x:g} {y - 0.3:g}v.6")
        elif isinstance(measure, Quarters):
            lines.append(f"M0 {y:g}H{width:g}M{x:g} 0V{depth:g}")
    return "".join(dict.fromkeys(lines))
