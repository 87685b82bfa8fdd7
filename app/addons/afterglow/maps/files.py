"""A map from a file, and back: Universal VTT, our own JSON, or a bare picture. Slow, so run it in the worker."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import dist
from typing import Any, Literal, get_args

import shapely

from app.addons.afterglow.maps import plan as limits
from app.addons.afterglow.maps.building import DOOR_THICKNESS
from app.addons.afterglow.maps.plan import FORMAT, Plan, checked
from app.addons.afterglow.maps.reading import document_in, is_picture, picture_in
from app.addons.afterglow.maps.uvtt import Run, Survey, surveyed
from app.games.afterglow.content.terms import inches
from app.kernel import _
from app.services import BadInput, pictures
from app.services.pictures import Picture

KIND = "afterglow-map"
SMOOTHING = 0.08  # inches: a round tower comes as a hundred tiny walls, and a dozen play the same
SMALLEST_SCALE, LARGEST_SCALE = 0.1, 12
USUAL_SIDE = 36

Doors = Literal["gaps", "file", "walls"]


@dataclass(frozen=True)
class Choices:
    """What Universal VTT does not say."""

    scale: float = 1
    wall_height: float = 3
    object_height: float = 1
    doors: Doors = "gaps"

    def __post_init__(self) -> None:
        if not SMALLEST_SCALE <= self.scale <= LARGEST_SCALE:
            raise BadInput(
                _("A cell must be from {low} to {high}.", low=inches(SMALLEST_SCALE), high=inches(LARGEST_SCALE))
            )
        if not all(limits.LOWEST <= height <= limits.HIGHEST for height in (self.wall_height, self.object_height)):
            raise BadInput(
                _("A height must be from {low} to {high}.", low=inches(limits.LOWEST), high=inches(limits.HIGHEST))
            )

    @classmethod
    def typed(cls, scale: str, wall_height: str, object_height: str, doors: str) -> "Choices":
        """From a form, with decimal commas or inch marks."""
        numbers = []
        for text in (scale, wall_height, object_height):
            try:
                numbers.append(float(text.replace(",", ".").strip(' "″')))
            except ValueError as error:
                raise BadInput(_("“{text}” is not a number of inches.", text=text[:20])) from error
        return cls(numbers[0], numbers[1], numbers[2], next((way for way in get_args(Doors) if way == doors), "gaps"))


@dataclass(frozen=True)
class Names:
    """In the importer's language. Each but the map's has `{number}` in it."""

    map: str
    wall: str = "Wall {number}"
    object: str = "Object {number}"
    door: str = "Door {number}"


@dataclass(frozen=True)
class Opened:
    plan: Plan
    picture: Picture | None
    linked: bool = False  # the file only names its picture, which was left alone


def opened(data: bytes, names: Names, choices: Choices) -> Opened:
    """Or BadInput, or TooLarge."""
    if is_picture(data):
        return _over(pictures.encoded(data), names.map)
    document = document_in(data)
    if "doomtrack" in document:
        found = picture_in(image := str(document.get("picture") or ""))
        plan = own_plan(document)
    else:
        survey = surveyed(document, choices.scale)
        found = picture_in(image := survey.image)
        plan = _plan_of(survey, names, choices)
    picture = pictures.encoded(found) if found else None
    plan = plan.model_copy(
        update={"name": plan.name or Plan(name=names.map).name, "picture": picture and picture.digest}
    )
    return Opened(plan, picture, linked=bool(image.strip()) and not found)


def written(plan: Plan, picture: Picture | None) -> bytes:
    document = {"doomtrack": KIND, "format": FORMAT, **plan.to_json()}
    document.pop("picture", None)
    if picture:
        document["picture"] = base64.b64encode(picture.data).decode()
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def own_plan(document: dict[str, Any]) -> Plan:
    """The plan in a file that Doomtrack exported, without its picture."""
    if document["doomtrack"] != KIND:
        raise BadInput(_("Doomtrack wrote this file, but it is not a map."))
    if isinstance(version := document.get("format"), int | float) and version > FORMAT:
        raise BadInput(_("This file was written by a newer Doomtrack. Upgrade to open it."))
    return checked({key: value for key, value in document.items() if key not in ("doomtrack", "format", "picture")})


def _over(picture: Picture, name: str) -> Opened:
    longer = max(picture.width, picture.height)
    width, depth = (
        max(round(USUAL_SIDE * side / longer, 2), limits.SHORTEST_SIDE) for side in (picture.width, picture.height)
    )
    return Opened(Plan(name=name, width=width, depth=depth, picture=picture.digest), picture)


def _plan_of(survey: Survey, names: Names, choices: Choices) -> Plan:
    width, depth = round(survey.width, 3), round(survey.height, 3)
    if not all(limits.SHORTEST_SIDE <= side <= limits.LONGEST_SIDE for side in (width, depth)):
        words = _(
            "At this scale the table would be {width} by {depth}. Change it, so that each side is from {low} to {high}."
        )
        low, high = inches(limits.SHORTEST_SIDE), inches(limits.LONGEST_SIDE)
        raise BadInput(words.format(width=inches(width), depth=inches(depth), low=low, high=high))
    walls = (
        {"name": name, "look": "wall", "height": choices.wall_height, "line": _smoothed(run)}
        for name, run in zip(_numbered(names.wall), survey.walls, strict=False)
    )
    objects = (
        {"name": name, "look": "sill", "height": choices.object_height, **_filled(run)}
        for name, run in zip(_numbered(names.object), survey.objects, strict=False)
    )
    gaps = [
        {
            "name": name,
            "line": _rounded(list(door.line)),
            "open": choices.doors == "gaps" or (choices.doors == "file" and not door.closed),
            "height": choices.wall_height,
        }
        for name, door in zip(_numbered(names.door), survey.doors, strict=False)
    ]
    terrain = [each | {"thickness": DOOR_THICKNESS, "pictured": True} for each in (*walls, *objects)]
    return checked({"width": width, "depth": depth, "terrain": terrain, "gaps": gaps})


def _numbered(name: str) -> Iterator[str]:
    return (name.replace("{number}", str(number)) for number in count(1))


def _smoothed(run: Run) -> Run:
    return _rounded([(x, y) for x, y in shapely.LineString(run).simplify(SMOOTHING).coords])


def _rounded(run: Run) -> Run:
    return [(round(x, 3), round(y, 3)) for x, y in run]


def _filled(run: Run) -> dict[str, Run]:
    """An object whose edge closes is solid, so that nobody stands inside it."""
    line = _smoothed(run)
    closes = len(line) > 3 and dist(line[0], line[-1]) < SMOOTHING
    solid = closes and (shape := shapely.Polygon(line[:-1])).is_valid and shape.area > DOOR_THICKNESS**2
    return {"outline": line[:-1]} if solid else {"line": line}
