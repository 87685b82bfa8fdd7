"""The places that a move is offered to, so that a battle can be played without a pointer. Changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import dist

import numpy as np
import shapely

from app.games.afterglow.about import Course
from app.games.afterglow.content.scenarios import MarkerKind
from app.games.afterglow.content.terms import Knack
from app.games.afterglow.game import LEADERSHIP_RANGE, Afterglow, other
from app.games.afterglow.geometry.ground import Ground, closest
from app.games.afterglow.geometry.plane import Body, Point, ahead, along, bearing, gap, middle, point, vectors
from app.games.afterglow.geometry.walk import Walk
from app.games.afterglow.state import Status
from app.kernel import Name, Words, _

SHORTEST_MOVE = 0.25
COVER_LISTED = 3
ENEMIES_LISTED = 2
MARKERS_LISTED = 4
STAND_OFF = 1.5
HUG = 0.03  # near enough to count as touching the cover

COMPASS = {270: _("north"), 0: _("east"), 90: _("south"), 180: _("west")}
TOWARD_MARKER = {
    MarkerKind.OBJECTIVE: _("toward objective {marker}"),
    MarkerKind.LOOT: _("toward loot {marker}"),
    MarkerKind.SWITCH: _("toward switch {marker}"),
    MarkerKind.CACHE: _("toward cache {marker}"),
}


@dataclass(frozen=True, slots=True)
class Destination:
    id: str
    label: Words
    course: Course


@dataclass(frozen=True, slots=True)
class Lure:
    id: str
    label: Words
    aim: str
    at: Point
    if_short: Words | None = None  # the label of a move that does not get there


def destinations(game: Afterglow, walk: Walk) -> Iterator[Destination]:
    lured = list(_lured(game, walk))  # first, so that the search for cover can use the same tree
    found = [*cover(game, walk), *lured]
    yield from found
    if walk.body.z or not found:
        yield from _straight_ahead(walk)


def _straight_ahead(walk: Walk) -> Iterator[Destination]:
    """For a model on a roof or in a pocket, from which the usual places may all be out of reach."""
    for direction, label in COMPASS.items():
        path = walk.straight_at(ahead(walk.body.at, direction, walk.allowance))
        if dist(path[0], path[-1]) >= SHORTEST_MOVE:
            yield Destination(
                f"compass-{direction}",
                label,
                Course(walk.body.id, path, walk.ground.path_cost(path), "compass", path[-1]),
            )


def _lured(game: Afterglow, walk: Walk) -> Iterator[Destination]:
    for lure in _lures(game, walk):
        end = walk.settle(lure.at)
        route = walk.route(end) if end else None
        if route:
            path = walk.cut(route, walk.allowance)
            if dist(path[0], path[-1]) >= SHORTEST_MOVE:
                cost = walk.ground.path_cost(path)
                left = max(walk.ground.path_cost(route) - cost, 0)
                label = lure.if_short if lure.if_short and left > HUG else lure.label
                yield Destination(lure.id, label, Course(walk.body.id, path, cost, lure.aim, lure.at, left))


def cover(game: Afterglow, walk: Walk, any_side: bool = False) -> Iterator[Destination]:
    """A spot at each of a few pieces: on the side away from the nearest enemy, and by a low part if there is one."""
    spots = cover_spots(walk.ground)
    enemy = game.nearest_enemy(walk.body)
    threat = complex(*(enemy.at if enemy else middle(game.zone(other(walk.body.seat)).corners))) - spots.at
    shelter = -(spots.outward.conjugate() * threat).real / np.maximum(np.abs(threat), 1e-9)
    run = np.abs(spots.at - complex(*walk.body.at))
    useful = np.flatnonzero((run >= 2 * SHORTEST_MOVE) & (run <= walk.allowance) & ((shelter > 0.3) | any_side))
    merit = 3 * shelter + 2 * spots.low - np.abs(threat) / 2
    taken: list[str] = []
    for index in useful[np.argsort(-merit[useful], kind="stable")][: 3 * COVER_LISTED].tolist():
        name, at = spots.names[index], point(spots.at[index])
        if name not in taken and len(taken) < COVER_LISTED and (path := walk.to(at)):
            taken.append(name)
            course = Course(walk.body.id, path, walk.ground.path_cost(path), "cover", at)
            yield Destination(f"cover-{index}", _("to cover by {terrain}", terrain=Name(name)), course)


def hiding_places(game: Afterglow, walk: Walk) -> list[Destination]:
    """AG-24: cover or, with none in reach, any spot near enough to terrain."""
    return list(cover(game, walk, any_side=True)) or list(islice(_near_terrain(game, walk), 1))


def _near_terrain(game: Afterglow, walk: Walk) -> Iterator[Destination]:
    body, terrain, margin = walk.body, game.scene.terrain, game.numbers.by_terrain
    solids = terrain.near(body.at, walk.allowance + body.radius + margin)
    aims = [closest(solid.shape, shapely.Point(body.at))[0] for solid in solids if solid.height > body.z]
    around = (ahead(body.at, direction, 2 * SHORTEST_MOVE) for direction in COMPASS if aims)
    for aim in (*aims, *around):
        path = walk.straight_at(aim)
        if dist(path[0], path[-1]) >= SHORTEST_MOVE and terrain.shelters(game.scene.put(body, path[-1]), margin):
            course = Course(body.id, path, walk.ground.path_cost(path), "cover", path[-1])
            yield Destination("terrain", _("toward the nearest terrain"), course)


class CoverSpots:
    """Where a base touches the side of a piece."""

    def __init__(self, ground: Ground) -> None:
        spots = [
            (ahead(along(start, end, dist(start, end) * share), outward, ground.radius + HUG), outward, solid)
            for solid in ground.terrain.solids
            for start, end in solid.edges
            for outward in [bearing(start, end) - 90]
            for share in ((0.5,) if dist(start, end) < 3 else (0.1, 0.5, 0.9))
            if dist(start, end) > 0.8
        ]
        spots = [spot for spot in spots if ground.can_stand(spot[0])]
        self.at = vectors(at for at, _outward, _solid in spots)
        self.outward = np.exp(1j * np.radians([outward for _at, outward, _solid in spots]))
        self.low = np.array([solid.height < ground.height for _at, _outward, solid in spots])
        self.names = [solid.name for _at, _outward, solid in spots]


@lru_cache(64)
def cover_spots(ground: Ground) -> CoverSpots:
    return CoverSpots(ground)


def _lures(game: Afterglow, walk: Walk) -> Iterator[Lure]:
    body = walk.body

    def nearest(lures: Iterator[Lure], count: int) -> list[Lure]:
        return sorted(lures, key=lambda lure: dist(body.at, lure.at))[:count]

    yield from nearest(_markers(game), MARKERS_LISTED)
    yield from islice(_enemies(game, body), ENEMIES_LISTED)
    yield from nearest(_sites(game), 1)
    yield from nearest(_fallen(game, body, other(body.seat)), 1)
    if game.has_knack(body.unit, Knack.HEAL) or game.world.advanced:
        yield from nearest(_fallen(game, body, body.seat), 1)
    yield from nearest(_ladders(walk), 1)
    leader = game.leader(body.seat)
    if leader and game.between(body.unit, leader.id) > LEADERSHIP_RANGE:
        yield Lure("leader", _("toward {unit}", unit=game.name(leader.id)), "friend", game.members(leader.id)[0].at)
    centre = game.table.width / 2, game.table.depth / 2
    if all(dist(marker.at, centre) > 2 or marker.gone for marker in game.world.markers.values()):
        yield Lure("centre", _("toward the middle of the table"), "centre", centre)
    yield Lure("forward", _("toward the enemy’s zone"), "zone", deep_in(game.zone(other(body.seat)).corners, body.at))
    yield Lure("back", _("back toward your own zone"), "back", deep_in(game.zone(body.seat).corners, body.at))


def _markers(game: Afterglow) -> Iterator[Lure]:
    for marker in game.world.markers.values():
        if not marker.gone and not marker.carrier:
            label = TOWARD_MARKER[marker.kind].format(marker=game.marker_name(marker.id))
            yield Lure(f"marker-{marker.id}", label, "marker", marker.at)


def _enemies(game: Afterglow, body: Body) -> Iterator[Lure]:
    nearest: dict[str, Body] = {}
    for enemy in sorted(game.scene.enemies(body.seat), key=lambda enemy: gap(body, enemy)):
        nearest.setdefault(enemy.unit, enemy)
    carriers = {marker.carrier for marker in game.world.markers.values()}
    for enemy in sorted(nearest.values(), key=lambda enemy: enemy.id not in carriers):
        if gap(body, enemy) > STAND_OFF:
            short = along(enemy.at, body.at, enemy.radius + body.radius + STAND_OFF)
            yield Lure(enemy.unit, _("toward {unit}", unit=game.name(enemy.unit)), "enemy", short)


def _sites(game: Afterglow) -> Iterator[Lure]:
    for index, site in enumerate(game.table.sites):
        if index not in game.world.scavenged:
            yield Lure(f"site-{index}", _("toward {site}", site=Name(site.name)), "site", site.at)


def _fallen(game: Afterglow, body: Body, seat: int) -> Iterator[Lure]:
    for model in game.models_of(seat):
        unlooted = seat != body.seat and model.status == Status.DEAD and not model.looted
        if model.status == Status.UNCONSCIOUS or unlooted:
            fallen = game.body(model.id)
            spots = (
                ahead(model.at, bearing(model.at, body.at) + swing, body.radius + fallen.radius + HUG)
                for swing in (0, 60, -60, 120, -120, 180)
            )
            beside = next(filter(game.scene.walk(body, 0).is_free, spots), model.at)
            label = _("toward the fallen {model}", model=game.model_name(model.id))
            yield Lure(f"fallen-{model.id}", label, "patient" if seat == body.seat else "fallen", beside)


def _ladders(walk: Walk) -> Iterator[Lure]:
    for index, (foot, top, roof) in enumerate(walk.ground.ladders):
        name = Name(roof.name)
        toward = _("toward the ladder of {roof}", roof=name)
        if not walk.body.z:
            yield Lure(f"ladder-{index}", _("up the ladder of {roof}", roof=name), "roof", top, toward)
        elif roof.height == walk.body.z:
            yield Lure(f"ladder-{index}", _("down the ladder of {roof}", roof=name), "ground", foot, toward)


@lru_cache(1024)
def deep_in(zone: tuple[Point, ...], start: Point) -> Point:
    """The nearest point that is far enough into a zone for a squad to be wholly inside it."""
    return closest(_core(zone), shapely.Point(start))[0]


@lru_cache(64)
def _core(zone: tuple[Point, ...]) -> shapely.Polygon:
    core = shapely.Polygon(zone).buffer(-2.5, join_style="mitre")
    return shapely.Polygon(zone) if core.is_empty else core
