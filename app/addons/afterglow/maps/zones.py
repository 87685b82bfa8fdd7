"""Deployment zones for a map: those that its maker drew, else the scenario's stretched to fit, else its two ends."""

import numpy as np
import shapely
from shapely.affinity import scale

from app.addons.afterglow.maps.arena import ELBOW_ROOM, Arena
from app.games.afterglow.content.scenarios import Edge, Layout, Zone
from app.games.afterglow.content.tables import Table

ROOMY = 14  # bases: a large band, and room to choose
FEWEST = 6
USUAL_DEPTH, GREATEST_DEPTH = 1 / 6, 0.4  # of the arena's length
FAR_APART = 16
MOSTLY = 0.75
NEAR_EDGE = 3

Pair = tuple[shapely.Polygon, shapely.Polygon]


def ends_of(arena: Arena) -> Pair:
    """Two strips across the arena, as far apart as they can be while each holds a band."""

    def merit(pair: Pair) -> tuple[int, float]:
        return min(arena.room_in(zone, FEWEST) for zone in pair), round(pair[0].distance(pair[1]), 1)

    return max(((_end(arena, "north"), _end(arena, "south")), (_end(arena, "west"), _end(arena, "east"))), key=merit)


def stretched(layout: Layout, source: Table, arena: Arena, ends: Pair) -> Pair | None:
    """None if a zone would be cramped, largely walled off, or much nearer the other than need be."""
    factors = arena.table.width / source.width, arena.table.depth / source.depth
    first, second = (scale(shapely.Polygon(zone.corners), *factors, origin=(0, 0)) for zone in layout.zones)
    usable = all(
        zone.intersection(arena.region).area >= MOSTLY * zone.area and arena.room_in(zone, ROOMY) == ROOMY
        for zone in (first, second)
    )
    apart = first.distance(second) >= min(FAR_APART, MOSTLY * ends[0].distance(ends[1]))
    return (first, second) if usable and apart else None


def clipped(zone: shapely.Polygon, table: Table) -> shapely.Polygon:
    """Its largest part on the table, which may be empty."""
    parts = shapely.get_parts(zone.intersection(shapely.box(0, 0, table.width, table.depth)))
    return max((part for part in parts if part.area), key=lambda part: part.area, default=shapely.Polygon())


def named(pair: Pair, table: Table, names: tuple[str, str] = ("", "")) -> tuple[Zone, Zone]:
    """A zone without a name is called after its side of the table, and its band flees that way."""
    first, second = (_zone(zone, other, table, name) for zone, other, name in zip(pair, pair[::-1], names, strict=True))
    return first, second


def corners_of(zone: shapely.Polygon) -> tuple[tuple[float, float], ...]:
    return tuple((round(x, 3), round(y, 3)) for x, y in zone.exterior.coords[:-1])


def _zone(zone: shapely.Polygon, other: shapely.Polygon, table: Table, name: str) -> Zone:
    across, down = zone.centroid.x - other.centroid.x, zone.centroid.y - other.centroid.y
    side: Edge = ("east" if across > 0 else "west") if abs(across) > abs(down) else ("south" if down > 0 else "north")
    west, north, east, south = zone.bounds
    margin = {"west": west, "north": north, "east": table.width - east, "south": table.depth - south}[side]
    return Zone(name=name or f"the {side}", edge=side if margin <= NEAR_EDGE else None, outline=corners_of(zone))


def _end(arena: Arena, side: Edge) -> shapely.Polygon:
    west, north, east, south = arena.region.bounds
    for share in np.linspace(USUAL_DEPTH, GREATEST_DEPTH, 6).tolist():
        across, down = share * (east - west), share * (south - north)
        strip = {
            "north": shapely.box(west, north, east, north + down),
            "south": shapely.box(west, south - down, east, south),
            "west": shapely.box(west, north, west + across, south),
            "east": shapely.box(east - across, north, east, south),
        }[side]
        if arena.room_in(strip, ROOMY) == ROOMY:
            break
    used = strip.intersection(arena.region).buffer(ELBOW_ROOM)
    return shapely.box(*used.intersection(strip).bounds) if used.area else strip
