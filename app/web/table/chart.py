"""The tracks over a whole game, laid out as a row of small plots. Each has its own scale and names its own lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel import Track, Voice
from app.services.replay import Point

WIDTH, HEIGHT = 160, 64
LABEL_HEIGHT = 11
MOST_PLOTS = 6


@dataclass(frozen=True, slots=True)
class Line:
    seat: int | None
    points: str  # for an SVG polyline
    first: int
    last: int
    label_y: float


@dataclass(frozen=True, slots=True)
class Plot:
    """One of the table's tracks, or the same track of every seat."""

    track: Track
    top: int
    lines: list[Line]


@dataclass(frozen=True, slots=True)
class Chart:
    plots: list[Plot]
    rounds: list[float]  # where each began
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def seats(self) -> list[int]:
        """Those that have a line of their own."""
        return sorted({line.seat for plot in self.plots for line in plot.lines if line.seat is not None})


Readings = list[tuple[float, Track]]  # along the width


def chart_of(points: Sequence[Point], voice: Voice) -> Chart | None:
    """None if there is nothing to draw."""
    if len(points) < 2:
        return None
    readings: dict[str, Readings] = {}
    rounds = []
    for point in points:
        x = round(WIDTH * point.version / points[-1].version, 1)
        if point.heading:
            rounds.append(x)
        for track in point.tracks:
            readings.setdefault(track.id, []).append((x, track))

    alike: dict[str, list[Readings]] = {}
    for series in readings.values():
        alike.setdefault(voice.say(series[-1][1].label), []).append(series)
    plots = [_plot(group) for group in alike.values()][:MOST_PLOTS]
    return Chart(plots, rounds) if plots else None


def _plot(group: list[Readings]) -> Plot:
    tracks = [track for series in group for _x, track in series]
    top = max(1, *(max(track.value, track.most or 0) for track in tracks))
    bottom = min(0, *(track.value for track in tracks))

    def y(track: Track) -> float:
        return round(HEIGHT * (top - track.value) / (top - bottom), 1)

    highest_first = sorted(group, key=lambda series: y(series[-1][1]))
    labels = _spread([y(series[-1][1]) for series in highest_first])
    lines = [
        Line(
            seat=series[-1][1].seat,
            points=" ".join(f"{x:g},{y(track):g}" for x, track in series),
            first=series[0][1].value,
            last=series[-1][1].value,
            label_y=label_y,
        )
        for series, label_y in zip(highest_first, labels, strict=True)
    ]
    return Plot(tracks[-1], top, lines)


def _spread(heights: list[float]) -> list[float]:
    """Heights for labels, from the top down: near these, but clear of each other and within the plot if they fit."""
    spread: list[float] = []
    for index, wanted in enumerate(heights):
        lowest = HEIGHT - LABEL_HEIGHT * (len(heights) - 1 - index)
        highest = spread[-1] + LABEL_HEIGHT if spread else 0
        spread.append(max(min(wanted, lowest), highest))
    return spread
