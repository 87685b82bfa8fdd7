"""`doomtrack map show`: what an import reads from a map's file."""

import json
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from app.addons.afterglow.maps.files import Choices, own_plan
from app.addons.afterglow.maps.plan import Plan, Terrain
from app.addons.afterglow.maps.reading import LARGEST_FILE, document_in
from app.addons.afterglow.maps.uvtt import Door, Run, Survey, surveyed
from app.cli.failure import Failure
from app.games.afterglow.content.tables import Shape

DIGITS = 6

commands = Typer(name="map", help="Afterglow's maps.")


@commands.command()
def show(
    file: Annotated[Path, Argument(help="A .dd2vtt, .df2vtt or .uvtt file, or an exported map.", metavar="FILE")],
    scale: Annotated[float, Option(help="Inches to a cell of Universal VTT.")] = 1,
    as_json: Annotated[bool, Option("--json", help="Print every segment, as JSON.")] = False,
) -> None:
    """Show the size, walls, objects and doors that an import reads, in inches."""
    try:
        with file.open("rb") as opened:
            document = document_in(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from error
    survey = _survey_of(own_plan(document)) if "doomtrack" in document else surveyed(document, Choices(scale).scale)
    found = {
        "walls": _segments(survey.walls),
        "objects": _segments(survey.objects),
        "doors": _segments([list(door.line) for door in survey.doors]),
    }
    if as_json:
        print(json.dumps({"width": round(survey.width, DIGITS), "height": round(survey.height, DIGITS), **found}))
        return
    print(f"Size: {survey.width:g} by {survey.height:g} inches")
    for name, segments in found.items():
        length = sum(dist(segment[:2], segment[2:]) for segment in segments)
        print(f"{name.capitalize()}: {len(segments)}" + (f", {length:.1f} inches in all" if segments else ""))


def _segments(runs: list[Run]) -> list[list[float]]:
    # Adding 0 turns -0.0 into 0.0.
    return [[round(each, DIGITS) + 0 for each in (*start, *end)] for run in runs for start, end in pairwise(run)]


def _survey_of(plan: Plan) -> Survey:
    walls = [_edge(each) for each in plan.terrain if each.look == "wall"]
    objects = [_edge(each) for each in plan.terrain if each.look != "wall" and each.height]
    return Survey(plan.width, plan.depth, walls, objects, [Door(gap.line, not gap.open) for gap in plan.gaps])


def _edge(terrain: Terrain) -> Run:
    if terrain.line:
        return list(terrain.line)
    corners = Shape(box=terrain.box, disc=terrain.disc, outline=terrain.outline).corners
    return [*corners, corners[0]]
