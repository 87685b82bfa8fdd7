"""Universal VTT, as Dungeondraft and DungeonFog write it: walls, objects and doors, in cells."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from app.games.afterglow.content.tables import Point
from app.kernel import Words, _
from app.services import BadInput, TooLarge

MOST_SEGMENTS = 50_000  # in the file: a crop keeps all the walls of the map that it was cut from
FURTHEST = 1_000_000
NO_LENGTH = 1e-9

Segment = tuple[Point, Point]
Run = list[Point]


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        return None
    return value.replace(",", ".") if isinstance(value, str) else value


Cells = Annotated[float, Field(ge=-FURTHEST, le=FURTHEST), BeforeValidator(_number)]
Optional = BeforeValidator(lambda value: [] if value is None else value)


class Entry(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Vertex(Entry):
    x: Cells
    y: Cells


class Resolution(Entry):
    map_origin: Vertex = Vertex(x=0, y=0)
    map_size: Vertex


class Portal(Entry):
    bounds: Annotated[list[Vertex], Field(min_length=2, max_length=2)]
    closed: bool = True


class File(Entry):
    format: Cells = 0.3
    resolution: Resolution
    line_of_sight: Annotated[list[list[Vertex]], Optional] = []
    objects_line_of_sight: Annotated[list[list[Vertex]], Optional] = []
    portals: Annotated[list[Portal], Optional] = []
    image: str | None = None


@dataclass(frozen=True)
class Door:
    line: Segment
    closed: bool


@dataclass(frozen=True)
class Survey:
    """What lies on the map, in inches from its top left corner."""

    width: float
    height: float
    walls: list[Run]
    objects: list[Run]
    doors: list[Door]
    image: str = ""


def surveyed(document: dict[str, Any], scale: float = 1) -> Survey:
    """`scale` is the inches to a cell. Or BadInput, or TooLarge."""
    file = _file(document)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    if min(size.x, size.y) <= 0:
        raise BadInput(_("This map has no size: both numbers of “map_size” must be above 0."))

    def runs(line: list[Vertex]) -> list[Run]:
        inside = _inside([(each.x - origin.x, each.y - origin.y) for each in line], (size.x, size.y))
        return [[(x * scale, y * scale) for x, y in run] for run in inside]

    return Survey(
        size.x * scale,
        size.y * scale,
        walls=[run for line in file.line_of_sight for run in runs(line)],
        objects=[run for line in file.objects_line_of_sight for run in runs(line)],
        doors=[Door((run[0], run[1]), door.closed) for door in file.portals for run in runs(door.bounds)],
        image=file.image or "",
    )


def _file(document: dict[str, Any]) -> File:
    if "resolution" not in document:
        raise BadInput(_("This is not a Universal VTT map: it has no “resolution”."))
    if _segments_in(document) > MOST_SEGMENTS:
        raise TooLarge(_("This file has too many walls, objects and doors. The limit is {most}.", most=MOST_SEGMENTS))
    try:
        file = File.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " › ".join(str(step + 1 if isinstance(step, int) else step) for step in fault["loc"])
        raise BadInput(_explained(fault["type"], place)) from error
    if file.format >= 2:
        words = _("This is Universal VTT {version}. Doomtrack reads versions 0.2, 0.3 and 1.0.")
        raise BadInput(words.format(version=f"{file.format:g}"))
    return file


def _explained(fault: str, place: str) -> Words:
    if fault == "missing":
        return _("This map lacks “{place}”.", place=place)
    if fault.startswith(("float", "finite", "less", "greater")):
        return _("In this map, “{place}” must be a number, and no more than a million either way.", place=place)
    if fault.startswith("too_"):
        return _("In this map, “{place}” must be two points.", place=place)
    return _("In this map, “{place}” is not what Universal VTT keeps there.", place=place)


def _segments_in(document: dict[str, Any]) -> int:
    sections = (document.get(key) for key in ("line_of_sight", "objects_line_of_sight", "portals"))
    entries = (entry for section in sections if isinstance(section, list) for entry in section)
    return sum(max(len(entry) - 1, 1) if isinstance(entry, list) else 1 for entry in entries)


def _inside(line: list[Point], size: Point) -> list[Run]:
    """The stretches of a polyline that are on the map. One that leaves and comes back gives two."""
    runs: list[Run] = []
    for start, end in filter(None, (_clipped(segment, size) for segment in pairwise(line))):
        if runs and dist(runs[-1][-1], start) <= NO_LENGTH:
            runs[-1].append(end)
        else:
            runs.append([start, end])
    return runs


def _clipped(segment: Segment, size: Point) -> Segment | None:
    """Liang and Barsky's way. Shapely's would drop a wall that lies along the edge, or turn one round."""
    (x, y), (end_x, end_y) = segment
    first, last = 0.0, 1.0
    for start, run, limit in ((x, end_x - x, size[0]), (y, end_y - y, size[1])):
        if abs(run) > NO_LENGTH:
            enters, leaves = sorted((-start / run, (limit - start) / run))
            first, last = max(first, enters), min(last, leaves)
        elif not -NO_LENGTH <= start <= limit + NO_LENGTH:
            return None
    if (last - first) * dist(*segment) <= NO_LENGTH:
        return None
    a, b = ((x + (end_x - x) * share, y + (end_y - y) * share) for share in (first, last))
    return a, b
