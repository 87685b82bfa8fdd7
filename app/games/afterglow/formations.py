"""Paths for a whole unit: a squad that follows its dragged member (AG-49), and a charge (AG-28). Changes nothing."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from math import dist, inf

from app.games.afterglow.about import Trip
from app.games.afterglow.geometry.plane import (
    TOLERANCE,
    Body,
    Path,
    Point,
    ahead,
    bearing,
    breaks_in_chain,
    gap,
    middle,
    within,
)
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.walk import Walk

COHERENCE = 3  # AG-49
ELBOW_ROOM = 0.6
SWINGS = (0, 40, -40, 80, -80, 130, -130, 180)  # round the foe's base, from the side that faces the charger
SPOTS_TRIED = 12
FOLLOWERS_SPOTS = 3
CLOSE_ENOUGH = 0.1


def point_man(scene: Scene, unit: str) -> Body:
    """The member that listed moves are measured from: the one in the middle."""
    members = scene.members(unit)
    centre = middle([body.at for body in members])
    return min(members, key=lambda body: round(dist(body.at, centre), 6))


def after(scene: Scene, trips: Iterable[Trip]) -> Scene:
    """The scene with each mover at the end of its trip, facing along its last leg (AG-19)."""
    moved = [trip for trip in trips if len(trip.path) > 1]
    bodies = (
        scene.put(scene.bodies[trip.model], trip.path[-1])._replace(facing=bearing(*trip.path[-2:])) for trip in moved
    )
    return scene.with_bodies(*bodies)


def holds_together(before: Scene, later: Scene, unit: str) -> bool:
    """AG-49: one chain, or at least less split than it was."""
    short = breaks_in_chain(later.members(unit), COHERENCE)
    return short == 0 or short < breaks_in_chain(before.members(unit), COHERENCE) - TOLERANCE


def march(scene: Scene, lead: Trip, allowance: float) -> tuple[Trip, ...]:
    """A squad keeps its shape if it can, or closes up. The lead goes only as far as lets the others keep up."""
    body = scene.bodies[lead.model]
    if len(scene.members(body.unit)) == 1:
        return (lead,)
    walk = scene.walk(body, allowance)
    cost = walk.ground.path_cost(lead.path)
    for share, closing_up in ((1, False), *((share, True) for share in (1, 0.75, 0.5, 0.25, 0.1, 0))):
        trips = [Trip(body.id, walk.cut(lead.path, cost * share))]
        for mate in scene.members(body.unit):
            if mate.id != body.id:
                trips.append(_follow(after(scene, trips).walk(mate, allowance), trips[0].path, closing_up))
        if holds_together(scene, after(scene, trips), body.unit):
            return tuple(trips)
    return ()


def charge(scene: Scene, unit: str, target: str, allowance: float) -> tuple[Trip, ...]:
    """AG-28: every member that can makes contact, the nearest first, and the rest follow. Empty if none can."""
    foes = scene.members(target)
    trips: list[Trip] = []
    stragglers = []
    for body in sorted(scene.members(unit), key=lambda body: min(gap(body, foe) for foe in foes)):
        path = _contact(after(scene, trips), body, foes, allowance, following=bool(trips))
        if path:
            trips.append(Trip(body.id, path))
        else:
            stragglers.append(body)
    if not trips:
        return ()
    for follow in (_head_for, partial(_follow, closing_up=True)):
        everyone = list(trips)
        for body in stragglers:
            everyone.append(follow(after(scene, everyone).walk(body, allowance), trips[0].path))
        if holds_together(scene, after(scene, everyone), unit):
            return tuple(everyone)
    return ()


def mended(scene: Scene, trips: Iterable[Trip]) -> tuple[Trip, ...]:
    """AG-40: what is left of a move, led round anyone who has got in its way, at no more than its old cost."""
    left = [trip for trip in trips if trip.model in scene.bodies and scene.bodies[trip.model].standing]
    planned = after(scene, left)

    def walk(on: Scene, trip: Trip) -> Walk:
        body = scene.bodies[trip.model]
        return on.walk(body, scene.ground(body).path_cost(trip.path))

    if all(walk(planned, trip).passes(trip.path) and walk(planned, trip).is_free(trip.path[-1]) for trip in left):
        return tuple(left)
    detours: list[Trip] = []
    for trip in left:
        detours.append(Trip(trip.model, walk(after(scene, detours), trip).toward(trip.path[-1]) or trip.path[:1]))
    return tuple(detours)


def _head_for(walk: Walk, lead: Path) -> Trip:
    """Straight for the lead, which is quick to work out and usually enough."""
    return Trip(walk.body.id, walk.straight_at(lead[-1]))


def _follow(walk: Walk, lead: Path, closing_up: bool) -> Trip:
    """Keep this member's side of the lead if there is room, and otherwise take any spot beside it."""
    body, end = walk.body, lead[-1]
    spacing = min(dist(lead[0], body.at), 2 * body.radius + ELBOW_ROOM if closing_up else inf)

    def beside_lead(at: Point) -> bool:
        return walk.is_free(at) and walk.ground.cost(end, at) < inf

    goal = ahead(end, bearing(lead[0], body.at), spacing)
    if not beside_lead(goal):
        goal = next(filter(beside_lead, walk.free_near(end, SPOTS_TRIED)), end)
    return Trip(body.id, walk.toward(goal) or (body.at,))


def _contact(scene: Scene, body: Body, foes: list[Body], allowance: float, following: bool) -> Path | None:
    """The first member to make contact looks for any way round. The others try only a few spots."""
    walk = scene.walk(body, allowance, charging=foes[0].unit)
    spots = [
        (ahead(foe.at, bearing(foe.at, body.at) + swing, body.radius + foe.radius), foe)
        for foe in foes
        if within(gap(body, foe), allowance)
        for swing in SWINGS
    ]
    near = sorted(
        (spot for spot in spots if within(dist(body.at, spot[0]), allowance)), key=lambda spot: dist(body.at, spot[0])
    )
    best, best_cost = None, inf
    for at, foe in islice((spot for spot in near if walk.is_free(spot[0])), FOLLOWERS_SPOTS if following else None):
        if dist(body.at, at) >= best_cost - CLOSE_ENOUGH:
            break
        path = walk.to(at) if scene.next_to(scene.put(body, at), foe) else None
        if path and (cost := walk.ground.path_cost(path)) < best_cost:
            best, best_cost = path, cost
    return best
