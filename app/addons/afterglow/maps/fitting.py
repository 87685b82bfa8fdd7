"""Fits a pack's scenarios to a map: their zones, their markers and the storm. Slow, so run it in the worker."""

from dataclasses import replace
from functools import cached_property
from math import dist, hypot

import shapely

from app.addons.afterglow.maps import zones
from app.addons.afterglow.maps.arena import Arena
from app.addons.afterglow.maps.building import MAP, area_of, table_of
from app.addons.afterglow.maps.plan import Plan
from app.addons.afterglow.maps.zones import Pair
from app.games.afterglow.content.pack import MISSIONS_DEALT, Content
from app.games.afterglow.content.scenarios import Layout, Measure, Scenario
from app.games.afterglow.content.tables import Point
from app.games.afterglow.content.terms import Deed
from app.games.afterglow.rules.measures import Did, NearCentre, OnRoofs
from app.kernel import Json, adapter

MARKERS_APART = 2.5


class Fitting:
    def __init__(self, plan: Plan, content: Content) -> None:
        self.plan, self.content, self.table = plan, content, table_of(plan)
        self.drawn = [zones.clipped(area, self.table) for zone in plan.zones if (area := area_of(zone))]
        self.arena = self.arena_for(min(content.numbers.heights))
        self._stretched: dict[tuple[str, float, float], Pair | None] = {}

    def arena_for(self, base: int) -> Arena:
        return Arena(self.table, base, self.content.numbers.heights[base], self.drawn)

    @cached_property
    def own_zones(self) -> Pair:
        """For every scenario if they were drawn, and else for those whose own do not fit."""
        return (self.drawn[0], self.drawn[1]) if len(self.drawn) == 2 else zones.ends_of(self.arena)

    @cached_property
    def scenarios(self) -> list[Scenario]:
        """Those whose main goals can be scored here."""
        return [each for each in self.content.scenarios if self._hosts(each)]

    def zones_for(self, scenario: Scenario) -> Pair:
        return self._kept_zones(scenario) or self.own_zones

    def layer(self, data: Json) -> Json:
        """The sections that move every battle of a pack to this map. `data` is what `content` was read from."""
        written = {each["id"]: each for each in data["scenarios"]}
        missions = [each.id for each in self.content.missions if not self._possible(each.count)]
        enough = len(self.content.missions) - len(missions) >= 2 * MISSIONS_DEALT
        return {
            "remove": {"scenarios": "all", "missions": missions if enough else []},
            "tables": [_written(self.table)],
            "layouts": [_written(self._layout(each)) for each in self.scenarios],
            "scenarios": [self._scenario(each, written[each.id]) for each in self.scenarios],
        }

    def _hosts(self, scenario: Scenario) -> bool:
        sheltered = scenario.storm is None or self._near_centre(min(scenario.storm.radii) * self._shrinking(scenario))
        return sheltered and all(goal.side or self._possible(goal.count) for goal in scenario.goals)

    def _possible(self, measure: Measure) -> bool:
        match measure:
            case OnRoofs():
                return any(roof.height >= measure.height for roof in self.arena.roofs)
            case Did(deed=Deed.SCAVENGED):
                return bool(self.table.sites)
            case NearCentre():
                return self._near_centre(measure.range)
        return True

    def _near_centre(self, distance: float) -> bool:
        return bool(self.arena.floor.distance(shapely.Point(self.table.width / 2, self.table.depth / 2)) < distance)

    def _shrinking(self, scenario: Scenario) -> float:
        source = self.content.table[scenario.table]
        return hypot(self.table.width, self.table.depth) / hypot(source.width, source.depth)

    def _kept_zones(self, scenario: Scenario) -> Pair | None:
        source = self.content.table[scenario.table]
        key = scenario.layout, source.width, source.depth
        if not self.drawn and key not in self._stretched:
            layout = self.content.layout[scenario.layout]
            self._stretched[key] = zones.stretched(layout, source, self.arena, self.own_zones)
        return self._stretched.get(key)

    def _layout(self, scenario: Scenario) -> Layout:
        if kept := self._kept_zones(scenario):
            first, second = (
                replace(zone, box=None, disc=None, outline=zones.corners_of(area))
                for zone, area in zip(self.content.layout[scenario.layout].zones, kept, strict=True)
            )
        else:
            names = (self.plan.zones[0].name, self.plan.zones[1].name) if self.drawn else ("", "")
            first, second = zones.named(self.own_zones, self.table, names)
        return Layout(id=f"{MAP}-{scenario.id}", zones=(first, second))

    def _scenario(self, scenario: Scenario, written: Json) -> Json:
        goals = zip(scenario.goals, written["goals"], strict=True)
        places = self._places([self._carried_over(scenario, marker.at) for marker in scenario.markers])
        fitted = written | {
            "table": MAP,
            "layout": f"{MAP}-{scenario.id}",
            "markers": [_written(replace(marker, at=at)) for marker, at in zip(scenario.markers, places, strict=True)],
            "goals": [as_written for goal, as_written in goals if self._possible(goal.count)],
        }
        if storm := scenario.storm:
            radii = tuple(round(radius * self._shrinking(scenario), 1) for radius in storm.radii)
            fitted["storm"] = _written(replace(storm, centre=self._stretch(scenario, storm.centre), radii=radii))
        return fitted

    def _stretch(self, scenario: Scenario, at: Point) -> Point:
        source = self.content.table[scenario.table]
        return at[0] * self.table.width / source.width, at[1] * self.table.depth / source.depth

    def _carried_over(self, scenario: Scenario, at: Point) -> Point:
        """As far along the way from one zone to the other as it was, and as far to the side."""
        if self._kept_zones(scenario):
            return self._stretch(scenario, at)
        source = self.content.table[scenario.table]
        old = [shapely.Polygon(zone.corners) for zone in self.content.layout[scenario.layout].zones]
        old_start, old_way, old_breadth = _axis(old[0], old[1], (source.width, source.depth))
        west, north, east, south = self.arena.region.bounds
        start, way, breadth = _axis(*self.own_zones, (east - west, south - north))
        share = (complex(*at) - old_start) / old_way
        aside = share.imag * abs(old_way) / old_breadth * breadth
        place = start + way * share.real + 1j * way / abs(way) * aside
        return place.real, place.imag

    def _places(self, wanted: list[Point]) -> list[Point]:
        """Markers take the map's own objectives, the nearest pairs first. The rest go where they can be reached."""
        places: dict[int, Point] = {}
        pairs = [(index, mark.at) for index in range(len(wanted)) for mark in self.plan.objectives]
        for index, at in sorted(pairs, key=lambda pair: dist(wanted[pair[0]], pair[1])):
            if index not in places and at not in places.values():
                places[index] = at
        for index, at in enumerate(wanted):
            if index not in places:
                places[index] = self._free_near(at, list(places.values()))
        return [places[index] for index in range(len(wanted))]

    def _free_near(self, at: Point, taken: list[Point]) -> Point:
        crowded = shapely.MultiPoint(taken).buffer(MARKERS_APART)
        free = self.arena.floor.difference(crowded)
        way = shapely.shortest_line(self.arena.floor if free.is_empty else free, shapely.Point(at))
        x, y = shapely.get_coordinates(way)[0].round(2).tolist()
        return x, y


def _axis(first: shapely.Polygon, second: shapely.Polygon, size: Point) -> tuple[complex, complex, float]:
    """The middle of one zone, the way to the other's, and how broad the ground is across that way."""
    start, end = (complex(zone.centroid.x, zone.centroid.y) for zone in (first, second))
    way = end - start or 1
    return start, way, hypot(size[0] * way.imag, size[1] * way.real) / abs(way)


def _written(record: object) -> Json:
    written: Json = adapter(type(record)).dump_python(record, mode="json", exclude_defaults=True)
    return written
