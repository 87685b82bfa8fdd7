"""AG-11, AG-12: where a model may be deployed, and where it might well be. Changes nothing."""

from collections.abc import Iterable
from math import dist, inf

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.about import Deploying
from app.games.afterglow.content.terms import Knack, Role
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.ground import closest
from app.games.afterglow.geometry.plane import TOUCH, Body, Point, ahead, bearing, middle
from app.games.afterglow.geometry.scene import Scene

SCOUT_DISTANCE = 15  # AG-12
CURVE_MARGIN = 0.025  # a circle is drawn as a polygon that lies just inside it
FILE_WIDTH = 3.2


def terms_for(game: Afterglow, seat: int, scouts: bool) -> Deploying:
    return Deploying(game.zone(seat).corners, game.zone(other(seat)).corners, scouts, SCOUT_DISTANCE)


def room(scene: Scene, terms: Deploying, body: Body, anywhere: bool = False) -> BaseGeometry:
    """Where the centre of this base may be put: in its zone or, for a Scout, far enough from the enemy."""
    floors, others = scene.ground(body).floors, scene.bodies.values()
    region: BaseGeometry = shapely.Polygon(terms.zone).buffer(-body.radius, join_style="mitre")
    if terms.scouts:
        watched = [_around(body, enemy, terms.keep_away) for enemy in others if enemy.seat != body.seat]
        region = region.union(floors.envelope.difference(shapely.union_all(watched)))
    taken = shapely.union_all([_around(body, each, TOUCH) for each in others])
    return (floors if anywhere else floors.intersection(region)).difference(taken)


def nearest_in(area: BaseGeometry, wanted: Point) -> Point | None:
    return None if area.is_empty else closest(area, shapely.Point(wanted))[0]


def line_up(
    scene: Scene, terms: Deploying, members: Iterable[Body], wanted: Point, facing: float, by_hand: bool = True
) -> list[Body]:
    """A squad forms up on its first model. With no room in the zone, a model takes the nearest free spot outside it."""
    placed: list[Body] = []
    on_a_roof = scene.terrain.height_at(wanted) > 0
    for rank, body in enumerate(members):
        area = room(scene, terms, body)
        area = room(scene, terms, body, anywhere=True) if area.is_empty else area
        if not by_hand or (rank and not on_a_roof):
            area = open_ground(scene, terms, body, area) if rank else good_ground(scene, terms, body, area)
        in_rank = ahead(wanted, facing + (135 if rank % 2 else -135), (rank + 1) // 2 * 2.4 * body.radius)
        at = _beside(scene, body, area, wanted, in_rank) if rank else nearest_in(area, wanted)
        if at is not None:
            placed.append(scene.put(body, at)._replace(facing=facing, standing=True))
            scene, wanted = scene.with_bodies(placed[-1]), placed[0].at
    return placed


def _beside(scene: Scene, body: Body, area: BaseGeometry, lead: Point, wanted: Point) -> Point | None:
    """A squad member's spot: as near to its place in the rank as it can be with no wall between it and the lead."""
    ring = (ahead(lead, direction, 2.4 * body.radius) for direction in range(0, 360, 45))
    spots = [at for aim in (wanted, *ring) if (at := nearest_in(area, aim))]
    ground = scene.ground(body)
    return next((at for at in spots if ground.cost(lead, at) < inf), spots[0] if spots else None)


def open_ground(scene: Scene, terms: Deploying, body: Body, area: BaseGeometry) -> BaseGeometry:
    """The part of an area that is neither a roof nor a pocket with no way out, if it has one."""
    pieces = shapely.get_parts(scene.ground(body).floor)
    zones = [shapely.Polygon(terms.zone), shapely.Polygon(terms.enemy_zone)]
    # On a walled map, the largest piece may be the moat.
    joining = [piece for piece in pieces if all(map(piece.intersects, zones))] or list(pieces)
    street = area.intersection(max(joining, key=lambda piece: piece.area)) if joining else area
    return area if street.is_empty else street


def good_ground(scene: Scene, terms: Deploying, body: Body, area: BaseGeometry) -> BaseGeometry:
    """Where a default spot is looked for: open ground that is not rough, which would halve the first move."""
    street = open_ground(scene, terms, body, area)
    firm = street.difference(scene.ground(body).rough.buffer(body.radius))
    return street if firm.is_empty else firm


def forward(terms: Deploying) -> float:
    return bearing(middle(terms.zone), middle(terms.enemy_zone))


def front_line(game: Afterglow, seat: int, across: float) -> Point:
    """A point on the zone's front, this far to the right of its middle."""
    zone, facing = game.zone(seat).corners, forward(terms_for(game, seat, scouts=False))
    aimed = ahead(ahead(middle(zone), facing + 90, across), facing, game.table.depth / 3)
    return closest(shapely.Polygon(zone), shapely.Point(aimed))[0]


def suggested(game: Afterglow, unit: str) -> Point:
    """The leader in the middle and the rest to either side, within earshot. A Scout makes for an objective."""
    seat = game.unit(unit).seat
    if game.has_knack(unit, Knack.SCOUT):
        home = middle(game.zone(seat).corners)
        prizes = [marker.at for marker in game.world.markers.values()] or [site.at for site in game.table.sites]
        midfield = front_line(game, seat, 0), front_line(game, other(seat), 0)
        return min(prizes, key=lambda at: dist(at, middle([home, *midfield])), default=middle(midfield))
    line = [each.id for each in game.units_of(seat) if not game.has_knack(each.id, Knack.SCOUT)]
    rank = sorted(line, key=lambda id: game.profile(id).role != Role.LEADER).index(unit)
    return front_line(game, seat, FILE_WIDTH * ((rank + 1) // 2) * (1 if rank % 2 else -1))


def _around(body: Body, other: Body, distance: float) -> BaseGeometry:
    return shapely.Point(other.at).buffer(body.radius + other.radius + distance + CURVE_MARGIN)
