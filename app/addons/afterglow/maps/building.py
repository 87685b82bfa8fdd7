"""Turns a plan into the game's own `Table`, and a table into a plan."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from math import cos, dist, radians
from typing import Any, get_args

import shapely

from app.addons.afterglow.maps.plan import LOWEST, THINNEST, Figure, Gap, Ground, Paint, Plan, Terrain, checked
from app.games.afterglow.content.tables import Decor, Ladder, Piece, Point, Shape, Site, Table
from app.games.afterglow.geometry.plane import ahead, along, bearing, middle
from app.kernel import ENGLISH, Name, Quote, Words

MAP = "own-map"  # the table's id, which no pack is likely to take
ROUGH = ("sludge", "rubble")
PIERCED = ("wall", "sill", "sandbags")  # what a gap cuts through
NARROWEST_GAP = 2.05  # a door of one cell is narrower than any base, and this lets a 50 mm one through
GAP_REACH = 0.3  # how far to the side of a gap a wall may lie
DOOR_THICKNESS = 0.15
LADDER_REACH = 1
SMALLEST_AREA = THINNEST**2 / 2

Segment = tuple[Point, Point]


def table_of(plan: Plan) -> Table:
    ways = [way for gap in plan.gaps if gap.open and (way := _way_through(gap))]
    doors = [
        Terrain(name=gap.name, look="wall", height=gap.height, line=gap.line, thickness=DOOR_THICKNESS)
        for gap in plan.gaps
        if not gap.open
    ]
    pieces = [piece for each in plan.terrain for piece in _pieces(each, ways if each.look in PIERCED else [])]
    pieces += [piece for door in doors for piece in _pieces(door, [])]
    edges = roof_edges(pieces)
    rungs = (rung_for(edges, mark.at) for mark in plan.ladders)
    return Table(
        id=MAP,
        name=plan.name,
        text=plan.text,
        width=plan.width,
        depth=plan.depth,
        ground=plan.ground,
        picture=plan.picture or "",
        terrain=tuple(pieces),
        ladders=tuple(Ladder(rung) for rung in rungs if rung),
        sites=tuple(Site(mark.name or str(number), mark.at) for number, mark in enumerate(plan.sites, start=1)),
        decor=tuple(Decor(look=each.look, **shape) for each in plan.decor for shape in _shapes(each, [])),
    )


def plan_of(table: Table, say: Callable[[Words], str] = ENGLISH.say) -> Plan:
    """Its names become its new owner's own text, so `say` puts them into their language."""
    return checked(
        {
            "name": say(Name(table.name)),
            "text": say(Quote(table.text)),
            "width": table.width,
            "depth": table.depth,
            "ground": table.ground if table.ground in get_args(Ground) else "dust",
            "picture": table.picture or None,
            "terrain": [asdict(piece) | {"name": say(Name(piece.name))} for piece in table.terrain],
            "decor": [asdict(each) for each in table.decor if each.look in get_args(Paint)],
            "ladders": [asdict(ladder) for ladder in table.ladders],
            "sites": [asdict(site) | {"name": say(Name(site.name))} for site in table.sites],
        }
    )


def area_of(figure: Figure) -> shapely.Polygon | None:
    """None if its outline crosses itself, or holds nothing."""
    if figure.line:
        strip = shapely.LineString(figure.line).buffer(figure.thickness / 2, cap_style="square", join_style="mitre")
        return shapely.Polygon(strip.exterior) if isinstance(strip, shapely.Polygon) and strip.area else None
    area = shapely.Polygon(Shape(box=figure.box, disc=figure.disc, outline=figure.outline).corners)
    return area if area.is_valid and area.area >= SMALLEST_AREA else None


def roof_edges(pieces: Sequence[Piece]) -> shapely.Geometry:
    return shapely.union_all([shapely.Polygon(piece.corners) for piece in pieces if piece.standable]).boundary


def rung_for(edges: shapely.Geometry | None, at: Point) -> Point | None:
    """A ladder leans on the nearest roof, if there is one in reach."""
    if edges is None or not shapely.dwithin(edges, shapely.Point(at), LADDER_REACH):
        return None
    x, y = shapely.get_coordinates(shapely.shortest_line(edges, shapely.Point(at)))[0].round(3).tolist()
    return x, y


def _pieces(terrain: Terrain, ways: list[Segment]) -> Iterator[Piece]:
    height = 0 if terrain.look in ROUGH else max(terrain.height, LOWEST)
    for shape in _shapes(terrain, ways):
        name = terrain.name or terrain.look
        yield Piece(name=name, look=terrain.look, height=height, pictured=terrain.pictured, **shape)


def _shapes(figure: Figure, ways: list[Segment]) -> Iterator[dict[str, Any]]:
    """A line is a box for each of its legs, and so is a long box that a gap cuts."""
    if figure.line:
        for start, end in pairwise(figure.line):
            if start != end:
                # Each leg overshoots, so that corners are closed to sight.
                leg = along(start, end, -figure.thickness / 2), along(end, start, -figure.thickness / 2)
                yield from _boxes(_uncut(leg, figure.thickness, ways), figure.thickness)
    elif figure.box:
        x, y, length, width, turn = figure.box
        if width > length:
            length, width, turn = width, length, turn + 90
        spine = ahead((x, y), turn, -length / 2), ahead((x, y), turn, length / 2)
        left = _uncut(spine, width, ways)
        yield from [{"box": figure.box}] if left == [spine] else _boxes(left, width)
    elif area_of(figure):
        yield {"disc": figure.disc, "outline": figure.outline}


def _boxes(legs: list[Segment], width: float) -> Iterator[dict[str, Any]]:
    for leg in legs:
        yield {"box": tuple(round(each, 3) for each in (*middle(leg), dist(*leg), width, bearing(*leg)))}


def _way_through(gap: Gap) -> Segment | None:
    if gap.line[0] == gap.line[1]:
        return None
    half, direction = max(dist(*gap.line), NARROWEST_GAP) / 2, bearing(*gap.line)
    return ahead(middle(gap.line), direction, -half), ahead(middle(gap.line), direction, half)


def _uncut(leg: Segment, width: float, ways: list[Segment]) -> list[Segment]:
    """What the gaps leave of a wall. One that runs across a gap, like a corridor's side, is left whole."""
    reach = width / 2 + GAP_REACH
    cuts = [
        shapely.LineString(way).buffer(reach, cap_style="flat")
        for way in ways
        if dist(middle(leg), middle(way)) < (dist(*leg) + dist(*way)) / 2 + reach
        and abs(cos(radians(bearing(*leg) - bearing(*way)))) > 0.5
    ]
    line = shapely.LineString(leg)
    if not any(cut.intersects(line) for cut in cuts):
        return [leg]
    parts = (part for part in shapely.get_parts(line.difference(shapely.union_all(cuts))) if part.length > width / 2)
    return [(part.coords[0], part.coords[-1]) for part in parts]
