"""A map as its maker drew it, in inches from the top left corner. It may be unfinished: `review.py` judges that.

The editor, the database and the exported file all hold this. Add fields freely, and raise `FORMAT` to change one.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from app.games.afterglow.content.tables import Look
from app.kernel import _
from app.services import BadInput, TooLarge

FORMAT = 1
SHORTEST_SIDE, LONGEST_SIDE = 4, 120
LOWEST, HIGHEST = 0.1, 24
THINNEST, THICKEST = 0.05, 12
LONGEST_NAME, LONGEST_TEXT = 60, 300
JOINERS = "\u200c\u200d"  # unseen, but part of some letters and emoji
MOST_THINGS = 1000
MOST_POINTS = 5000
MOST_MARKS = 26  # of ladders, of sites and of objectives

Ground = Literal["dust", "ash", "brick", "moss", "rust", "sand"]
Paint = Literal["road", "rails", "slabs", "tiles", "planks", "debris"]


def _one_line(text: str) -> str:
    return "".join(each for each in " ".join(text.split()) if each.isprintable() or each in JOINERS)


Keyword = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


Label = Annotated[str, StringConstraints(max_length=LONGEST_NAME), AfterValidator(_one_line)]
Place = Annotated[float, Field(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]  # a road may run off the table
Length = Annotated[float, Field(ge=THINNEST, le=2 * LONGEST_SIDE)]
Side = Annotated[float, Field(ge=SHORTEST_SIDE, le=LONGEST_SIDE)]
Point = tuple[Place, Place]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Thing(Part):
    name: Label = ""


class Figure(Thing):
    """Drawn in exactly one of four ways."""

    box: tuple[Place, Place, Length, Length, Annotated[float, Field(ge=-360, le=360)]] | None = None
    disc: tuple[Place, Place, Length] | None = None
    outline: Annotated[tuple[Point, ...], Field(min_length=3)] | None = None
    line: Annotated[tuple[Point, ...], Field(min_length=2)] | None = None
    thickness: Annotated[float, Field(ge=THINNEST, le=THICKEST)] = 0.4  # of a line

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if [self.box, self.disc, self.outline, self.line].count(None) != 3:
            raise ValueError("give exactly one of box, disc, outline and line")
        return self


class Terrain(Figure):
    look: Annotated[Look, Keyword]
    height: Annotated[float, Field(ge=0, le=HIGHEST)] = 0
    pictured: bool = False  # the map's picture shows it, so only its edge is drawn


class Decor(Figure):
    look: Annotated[Paint, Keyword]


class Gap(Thing):
    """A door. Open, it cuts a way through the walls along it; shut, it is a wall itself."""

    line: tuple[Point, Point]
    open: bool = True
    height: Annotated[float, Field(ge=LOWEST, le=HIGHEST)] = 3


class Mark(Thing):
    at: Point


Marks = Annotated[tuple[Mark, ...], Field(max_length=MOST_MARKS)]


class Plan(Thing):
    text: Annotated[str, StringConstraints(max_length=LONGEST_TEXT), AfterValidator(_one_line)] = ""
    width: Side = 36
    depth: Side = 36
    ground: Annotated[Ground, Keyword] = "dust"
    picture: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")] | None = None
    terrain: tuple[Terrain, ...] = ()
    decor: tuple[Decor, ...] = ()
    gaps: tuple[Gap, ...] = ()
    ladders: Marks = ()
    sites: Marks = ()
    objectives: Marks = ()
    zones: Annotated[tuple[Figure, ...], Field(max_length=2)] = ()

    def figures(self) -> Iterator[Figure]:
        yield from (*self.terrain, *self.decor, *self.zones)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


def checked(document: Any) -> Plan:
    """Or BadInput, or TooLarge."""
    if isinstance(document, dict):
        things = sum(len(section) for section in document.values() if isinstance(section, list))
        if things > MOST_THINGS:
            raise TooLarge(
                _("Too many things on this map: {count}. The limit is {most}.", count=things, most=MOST_THINGS)
            )
    try:
        plan = Plan.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " › ".join(str(step + 1) if isinstance(step, int) else step[:LONGEST_NAME] for step in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        raise BadInput(_("This map has a fault at “{place}”: {cause}.", place=place, cause=cause)) from error
    if (points := sum(len(each.outline or each.line or ()) for each in plan.figures())) > MOST_POINTS:
        raise TooLarge(_("Too many corners on this map: {count}. The limit is {most}.", count=points, most=MOST_POINTS))
    return plan
