"""What a player's pointing would come to. The page asks as the pointer moves, so that it needs no rule of its own."""

from dataclasses import dataclass
from math import dist

import shapely
from shapely.geometry.base import BaseGeometry

from app.games.afterglow.about import Acting, Deploying, Placement, Trip
from app.games.afterglow.content.terms import Act
from app.games.afterglow.formations import after, march, point_man
from app.games.afterglow.geometry.plane import Body, Point, bearing, gap, turned
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.placing import forward, line_up, nearest_in, room
from app.games.afterglow.steering import Steering
from app.games.afterglow.views import View
from app.kernel import Option

SHORT_OF_IT = 0.25  # a move that ends this far from the pointer is said to have stopped


@dataclass(frozen=True)
class Plan:
    steering: Steering  # the free input that carries it out
    ghosts: tuple[Body, ...]  # where each model would stand, the steered one first
    trips: tuple[Trip, ...] = ()
    cost: float = 0
    allowance: float = 0
    stops_short: bool = False
    exposed: bool = False  # a sneak that would not end by terrain


def allowance_for(acting: Acting, act: str) -> float:
    return {Act.SNEAK: acting.sneak, Act.CARRY: acting.carry}.get(Act(act), acting.allowance)


def moving(scene: Scene, acting: Acting, option: Option, steering: Steering, by_terrain: float) -> Plan | None:
    """None if the model would not move at all."""
    assert steering.to is not None
    members = {body.id: body for body in scene.members(acting.unit)}
    dragged = None if option.group == Act.CARRY else members.get(steering.model or "")
    body, allowance = dragged or members[option.about.model], allowance_for(acting, option.group)
    *via, to = (_on_table(scene, at, body.radius) for at in (*steering.via, steering.to))
    walk = scene.walk(body, allowance)
    trips = march(scene, Trip(body.id, walk.through([*via, to])), allowance)
    if not trips or len(trips[0].path) < 2:
        return None
    later = after(scene, trips)
    sheltered = any(scene.terrain.shelters(each, by_terrain) for each in later.members(acting.unit))
    return Plan(
        Steering(to=to, via=via, model=body.id, facing=steering.facing),
        tuple(_facing(later, later.bodies[trip.model], steering.facing) for trip in trips),
        trips,
        walk.ground.path_cost(trips[0].path),
        allowance,
        stops_short=dist(trips[0].path[-1], to) > SHORT_OF_IT,
        exposed=option.group == Act.SNEAK and not sheltered,
    )


def turning(scene: Scene, acting: Acting, steering: Steering) -> Plan:
    lead = point_man(scene, acting.unit)
    members = sorted(scene.members(acting.unit), key=lambda body: body.id != lead.id)
    return Plan(Steering(facing=steering.facing), tuple(_facing(scene, body, steering.facing) for body in members))


def placing(scene: Scene, view: View, deploying: Deploying, placement: Placement, steering: Steering) -> Plan | None:
    """The unit slides to the nearest ground that it may take, and forms up there."""
    assert steering.to is not None
    members = [model.body for model in view.units[placement.unit].models]
    at = nearest_in(room(scene, deploying, members[0]), steering.to)
    if at is None:
        return None
    facing = forward(deploying) if steering.facing is None else steering.facing
    return Plan(Steering(to=at, facing=facing), tuple(line_up(scene, deploying, members, at, facing)))


def deployment_area(scene: Scene, deploying: Deploying, seat: int) -> BaseGeometry:
    zone = shapely.Polygon(deploying.zone)
    if not deploying.scouts:
        return zone
    table, enemies = scene.terrain.table, scene.enemies(seat)
    watched = [shapely.Point(enemy.at).buffer(enemy.radius + deploying.keep_away) for enemy in enemies]
    return zone.union(shapely.box(0, 0, table.width, table.depth).difference(shapely.union_all(watched)))


def _facing(scene: Scene, body: Body, wanted: float | None) -> Body:
    foe = min(scene.enemies(body.seat), key=lambda foe: gap(body, foe), default=None)
    if wanted is None:
        wanted = bearing(body.at, foe.at) if foe else body.facing
    return body._replace(facing=turned(body.facing, wanted))


def _on_table(scene: Scene, at: Point, margin: float) -> Point:
    table = scene.terrain.table
    return min(max(at[0], margin), table.width - margin), min(max(at[1], margin), table.depth - margin)
