"""AG-38, AG-39, AG-52: who may react to an action, at which points of it, and with what. Changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from math import ceil, dist

from app.games.afterglow import attacks
from app.games.afterglow.about import Trip
from app.games.afterglow.content.terms import Act, Stat
from app.games.afterglow.formations import after
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import TOLERANCE, gap, within
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.rules.actions.base import Action
from app.games.afterglow.rules.actions.fighting import Charge, Shoot, sees_unit
from app.games.afterglow.rules.actions.stealth import Hide, Spot
from app.games.afterglow.state import Hidden, Unit

ALERT_ZONE = 1  # AG-52
PACE = 0.5  # a path is looked at this often


class When(StrEnum):
    DECLARED = "declared"
    DURING = "during"
    AFTER = "after"


@dataclass(frozen=True, slots=True)
class Pause:
    """A point of an action: when it comes, and the part of each path that lies behind it."""

    when: When
    done: tuple[Trip, ...] = ()
    run: float = 0


@dataclass(frozen=True, slots=True)
class Opening:
    """A unit that may react at a pause."""

    unit: str
    pause: Pause
    alerted: bool  # the enemy has come into its alert zone
    first_or_last: bool  # of this unit's openings


def scene_at(game: Afterglow, action: Action, pause: Pause) -> Scene:
    return action.outcome(game) if pause.when == When.AFTER else after(game.scene, pause.done)


def watches(game: Afterglow, scene: Scene, unit: str, enemy: str) -> bool:
    """AG-38: in sight, without turning, and within 8″ + Shooting."""
    return sees_unit(game, scene, unit, enemy, game.watch_range(unit), turning=False)


def in_alert_zone(game: Afterglow, scene: Scene, unit: str, enemy: str) -> bool:
    pairs = ((guard, body) for guard in scene.members(unit) for body in scene.members(enemy))
    return game.world.advanced and any(scene.next_to(guard, body, ALERT_ZONE) for guard, body in pairs)


def may_react(game: Afterglow, unit: Unit) -> bool:
    """AG-34, AG-38: one reaction an activation, paid with 1 AP or an overwatch marker."""
    return game.activation.reaction is None and (unit.ap > 0 or unit.overwatch)


def openings(game: Afterglow, action: Action) -> Iterator[Opening]:
    """For each unit: as it is declared, after it, and the first, nearest and last points of the path that it sees."""
    guards = [unit for unit in game.standing_units(other(game.unit(action.unit).seat)) if _on_guard(game, unit, action)]
    timeline = [(pause, scene_at(game, action, pause)) for pause in _pauses(game, action)] if guards else []
    for unit in guards:
        ready = game.can_act(unit.id) or unit.overwatch
        may_alert = action.alerts and ready and not in_alert_zone(game, game.scene, unit.id, action.unit)
        found: list[tuple[Pause, bool, float]] = []
        for pause, scene in timeline:
            alerted = may_alert and in_alert_zone(game, scene, unit.id, action.unit)
            if alerted or (may_react(game, unit) and watches(game, scene, unit.id, action.unit)):
                distance = min(gap(a, b) for a in scene.members(unit.id) for b in scene.members(action.unit))
                found.append((pause, alerted, distance))
        during = [each for each in found if each[0].when == When.DURING]
        alerts = [each for each in found if each[1]]
        chosen = [*during[:1], *during[-1:], *sorted(during, key=lambda each: each[2])[:1], *alerts[:1]]
        for each in found:
            if each[0].when != When.DURING or each in chosen:
                yield Opening(unit.id, each[0], each in alerts[:1], each is found[0] or each is found[-1])


def reaction(game: Afterglow, scene: Scene, unit: str, act: Act, enemy: str, hidden: Hidden | None) -> Action | None:
    """The reaction of this kind to an enemy with this marker, if there is one. A move has its own decision."""
    if act == Act.SHOOT:
        shot = _best_shot(game, scene, unit, enemy)
        return Spot(unit, enemy, shot=shot) if shot and hidden else shot
    if act == Act.SPOT:
        return Spot(unit, enemy) if hidden else None
    if act == Act.HIDE:
        return Hide(unit) if game.sheltered(unit) and game.unit(unit).hidden != Hidden.HIDING else None
    allowance = game.stat(unit, Stat.MOVE) + game.numbers.charge_bonus
    if hidden or not sees_unit(game, scene, unit, enemy, allowance):
        return None
    return Charge(unit, enemy, allowance).aimed(scene)


def _best_shot(game: Afterglow, scene: Scene, unit: str, enemy: str) -> Shoot | None:
    best, most = None, 0.0
    for gun in attacks.unit_guns(game, unit):
        shot = Shoot(unit, enemy, gun.id)
        odds = attacks.attack(game, enemy, 0, shot.lines(game, scene)).odds
        if odds and odds.wounds > most:
            best, most = shot, odds.wounds
    return best


def _on_guard(game: Afterglow, unit: Unit, action: Action) -> bool:
    """Whether it is worth looking along the path for this unit at all."""
    reach = game.watch_range(unit.id) if may_react(game, unit) else ALERT_ZONE if game.world.advanced else None
    if reach is None or unit.panicked:
        return False
    longest = max((game.scene.ground(game.body(trip.model)).path_cost(trip.path) for trip in action.trips), default=0)
    leap = 2 * game.numbers.widest_gap if action.act in (Act.CLIMB, Act.JUMP) else 0
    return within(game.between(unit.id, action.unit), reach + longest + leap) and not game.scene.in_melee(unit.id)


def _pauses(game: Afterglow, action: Action) -> Iterator[Pause]:
    yield Pause(When.DECLARED)
    walks = [game.scene.walk(game.body(trip.model), 0) for trip in action.trips]
    costs = [walk.ground.path_cost(trip.path) for walk, trip in zip(walks, action.trips, strict=True)]
    longest, last = max(costs, default=0), tuple(Trip(trip.model, trip.path[:1]) for trip in action.trips)
    count = ceil(longest / PACE - TOLERANCE)
    for step in range(1, count):
        plans = zip(walks, action.trips, costs, strict=True)
        done = tuple(Trip(trip.model, walk.cut(trip.path, cost * step / count)) for walk, trip, cost in plans)
        ends = [trip.path[-1] for trip in done]
        if done != last and all(dist(a, b) >= 2 * walks[0].body.radius for a, b in combinations(ends, 2)):
            yield Pause(When.DURING, done, longest * step / count)
            last = done
    yield Pause(When.AFTER, action.trips, longest)
