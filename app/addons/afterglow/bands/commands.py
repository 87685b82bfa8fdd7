"""`doomtrack band`: what an import reads from a band's file."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from app.addons.afterglow.bands.band import Band, Fielded, fielded, models_in, points_of
from app.addons.afterglow.bands.files import Reading, read_band
from app.addons.afterglow.bands.legality import breaches
from app.cli.failure import Failure
from app.games import definitions
from app.games.afterglow.content.pack import Content
from app.games.afterglow.definition import DEFINITION
from app.kernel import ENGLISH, Json
from app.services.packs import importing
from app.services.packs.files import at_path
from app.services.packs.layer import Layer
from app.services.packs.stack import stacked
from app.services.spreadsheets import LARGEST_FILE, BadSheet, tidy
from app.web.rendering.assets import icon_names

commands = Typer(name="band", help="Read an Afterglow band's file.")


@commands.command()
def show(
    file: Annotated[Path, Argument(help="A band, as CSV, XLSX or JSON.", metavar="FILE")],
    as_json: Annotated[bool, Option("--json", help="Print the reading as JSON.")] = False,
    packs: Annotated[list[Path] | None, Option("--pack", help="A content pack that it uses.", metavar="PATH")] = None,
) -> None:
    """Print the band that an import would read, or every fault that stops it."""
    try:
        pack = stacked(DEFINITION, [_layer(path) for path in packs]) if packs else None
        with file.open("rb") as opened:
            reading = read_band(opened.read(LARGEST_FILE + 1), file.name, pack)
    except OSError as error:
        raise Failure(f"Cannot read {error.filename or file}: {error.strerror}.") from error
    except BadSheet as refusal:
        raise Failure("\n".join(tidy(ENGLISH.say(line)) for line in refusal.lines)) from refusal
    content = DEFINITION.content(pack)
    print(json.dumps(_summary(content, reading.band)) if as_json else "\n".join(_report(content, reading)))


def _layer(path: Path) -> Layer:
    return importing.checked(at_path(path), path.resolve().name, definitions(), icon_names(), DEFINITION.id).layer


def _summary(content: Content, band: Band) -> Json:
    return {
        "points": points_of(content, band),
        "limit": band.limit,
        "models": models_in(content, band),
        "own_stats": band.has_own_stats,
        "units": [_unit(fielded(content, unit)) for unit in band.units],
    }


def _unit(unit: Fielded) -> Json:
    numbers = asdict(unit.line) | {"move": float(unit.line.move)}
    return {
        "name": unit.name,
        "count": numbers.pop("size"),
        **numbers,
        "type": unit.type.id if unit.type else None,
        "weapons": unit.weapons,
        "abilities": unit.abilities,
    }


def _report(content: Content, reading: Reading) -> list[str]:
    band = reading.band
    lines = [f"{band.name}: {points_of(content, band)} of {band.limit} points"]
    for unit in (fielded(content, each) for each in band.units):
        facts = [
            *(["leader"] if unit.line.leader else []),
            *([f"{unit.line.size} models"] if unit.line.size > 1 else []),
            f'moves {unit.line.move:g}"',
            *(content.name(id).text for id in (*unit.weapons, *unit.abilities)),
        ]
        lines.append(f"{unit.line.points:5}  {unit.name}: {', '.join(facts)}")
    lines += (tidy(ENGLISH.say(each.cause)) for each in breaches(content, band))
    if band.has_own_stats:
        lines.append("It has its own stat lines, which an opponent must accept.")
    if reading.ignored:
        lines.append(f"Columns that were not read: {', '.join(reading.ignored)}")
    return lines
