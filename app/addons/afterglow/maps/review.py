"""Says what would make a map unplayable, and what its maker may want to know. Slow, so run it in the worker."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app.addons.afterglow.maps.building import area_of, roof_edges, rung_for
from app.addons.afterglow.maps.fitting import Fitting
from app.addons.afterglow.maps.plan import Figure, Plan
from app.addons.afterglow.maps.zones import FEWEST, ROOMY, corners_of
from app.games.afterglow.content.map_layer import FITTED_TO, MAP_LAYER, battles_digest
from app.games.afterglow.content.tables import Point, Table
from app.games.afterglow.content.terms import inches
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.drawing.scenery import Scenery
from app.kernel import BadSetup, Json, Name, Pack, Words, _, joined

# The search for paths grows with the square of the corners, and it runs between moves.
MOST_CORNERS = 1200
MOST_DRAWN = 2000
CHARGE = 7
MOST_FINDINGS = 12


@dataclass(frozen=True)
class Finding:
    words: Words
    thing: str = ""  # as the editor names it: "objectives.2"


@dataclass(frozen=True)
class Review:
    table: Table
    scenery: Scenery | None  # None if there is too much to draw
    faults: list[Finding]  # any one of them bars a battle
    advice: list[Finding]
    left_out: list[str]  # the ids of scenarios that cannot be scored here
    zones: list[tuple[Point, ...]]  # those that a battle would get, if none were drawn


def reviewed(plan: Plan) -> Review:
    fitting = Fitting(plan, DEFINITION.content())
    table, faults = fitting.table, list(islice(_faults(fitting), MOST_FINDINGS))
    advice = [] if faults else list(islice(_advice(fitting), MOST_FINDINGS))
    zones = [] if faults or plan.zones else [corners_of(zone) for zone in fitting.zones_for(fitting.scenarios[0])]
    scenery = Scenery.of(table) if len(table.terrain) + len(table.decor) <= MOST_DRAWN else None
    left_out = [] if faults else [each.id for each in fitting.content.scenarios if each not in fitting.scenarios]
    return Review(table, scenery, faults, advice, left_out, zones)


def layer_for(pack: Pack, plan: Plan) -> Json:
    """What moves this pack's battles to the map. Or BadSetup, with the map's first fault."""
    plain = with_layer(pack, None)
    fitting = Fitting(plan, DEFINITION.content(plain))
    if fault := next(_faults(fitting), None):
        raise BadSetup(_("No battle can be fought on “{map}” yet. {fault}", map=plan.name, fault=fault.words))
    return fitting.layer(plain.data) | {FITTED_TO: battles_digest(plain.data)}


def with_layer(pack: Pack, layer: Json | None) -> Pack:
    """With None, each scenario is on its own table again."""
    data = DEFINITION.current_data(pack)
    data.pop(MAP_LAYER, None)
    plain = Pack(data, DEFINITION.format)
    return plain if layer is None else DEFINITION.with_additions(plain, {MAP_LAYER: layer})


def _faults(fitting: Fitting) -> Iterator[Finding]:
    plan = fitting.plan
    corners = sum(len(piece.corners) for piece in fitting.table.terrain)
    if corners > MOST_CORNERS:
        words = _("The terrain has too many corners: {count}, where a battle can take {most}. Delete some of it.")
        yield Finding(words.format(count=corners, most=MOST_CORNERS))
        return
    sections: dict[str, tuple[Figure, ...]] = {"terrain": plan.terrain, "zones": plan.zones}
    for section, figures in sections.items():
        for index, figure in enumerate(figures):
            if not area_of(figure):
                words = _("An outline crosses itself, or holds nothing. Move its corners.")
                yield Finding(words, f"{section}.{index}")
    if fitting.arena.floor.is_empty:
        yield Finding(_("The terrain leaves no ground to stand on."))
        return
    yield from _zone_faults(fitting)
    for index, mark in enumerate(plan.objectives):
        if not fitting.arena.reaches(mark.at):
            words = _("Objective {number} cannot be reached. Move it, or make a gap in the walls around it.")
            yield Finding(words.format(number=index + 1), f"objectives.{index}")
    if not fitting.scenarios:
        yield Finding(_("None of the scenarios can be scored on this map."))


def _zone_faults(fitting: Fitting) -> Iterator[Finding]:
    if len(fitting.plan.zones) == 1:
        yield Finding(_("There is only one deployment zone. Draw a second, or delete this one."), "zones.0")
    elif not fitting.plan.zones:
        if any(fitting.arena.room_in(zone, FEWEST) < FEWEST for zone in fitting.own_zones):
            yield Finding(_("There is no room to deploy two bands. Enlarge the map, or make gaps in its walls."))
    elif len(fitting.drawn) == 2:
        if fitting.drawn[0].intersection(fitting.drawn[1]).area > 0.01:
            yield Finding(_("The deployment zones overlap."), "zones.1")
        for index, zone in enumerate(fitting.drawn):
            if (room := fitting.arena.room_in(zone, FEWEST)) < FEWEST:
                words = _(
                    "Zone {number} has no room to deploy, or is walled off from the other. "
                    "Bases that fit in it and can leave: {room} of the {needed} needed."
                )
                yield Finding(words.format(number=index + 1, room=room, needed=FEWEST), f"zones.{index}")


def _advice(fitting: Fitting) -> Iterator[Finding]:
    plan, arena, (first, second) = fitting.plan, fitting.arena, fitting.own_zones
    if first.distance(second) < CHARGE:
        words = _("The bands start only {distance} apart, within a charge. A larger scale gives them room.")
        yield Finding(words.format(distance=inches(first.distance(second))))
    if any(arena.room_in(zone, ROOMY) < ROOMY for zone in fitting.own_zones):
        yield Finding(_("A large band will not fit in its zone. Models without room deploy just outside it."))
    for base in sorted(fitting.content.numbers.heights)[1:]:
        wider = fitting.arena_for(base)
        if not all(wider.room_in(zone, 1) for zone in fitting.own_zones):
            yield Finding(_("A base of {size} mm is too wide to walk from one zone to the other.", size=base))
            break
    edges = roof_edges(fitting.table.terrain)
    for index, mark in enumerate(plan.ladders):
        if not rung_for(edges, mark.at):
            words = _("Ladder {number} is left out, since it leans on nothing. Move it to the edge of a roof.")
            yield Finding(words.format(number=index + 1), f"ladders.{index}")
    for index, mark in enumerate(plan.sites):
        if not arena.reaches(mark.at):
            words = _("Scavenging site {number} can be reached only by climbing a wall, if at all.", number=index + 1)
            yield Finding(words, f"sites.{index}")
    if left_out := [Name(each.name) for each in fitting.content.scenarios if each not in fitting.scenarios]:
        words = _("Scenarios left out for want of roofs, scavenging sites or an open centre: {scenarios}.")
        yield Finding(words.format(scenarios=joined(left_out)))
