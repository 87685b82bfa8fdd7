"""AG-22, AG-23, AG-51: jumps and climbs, alone or combined with a move or a charge."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import ceil, dist
from typing import Self

from app.games.afterglow.about import Course, Trip
from app.games.afterglow.content.terms import Act, Stat, inches
from app.games.afterglow.events.actions import Climbed, Jumped
from app.games.afterglow.formations import after, charge, holds_together
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.hops import Hop, Way, hops
from app.games.afterglow.geometry.plane import TOLERANCE, Body, Point, bearing, within
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.rules.actions.base import Action, Actor, Resume, offer_test
from app.games.afterglow.rules.actions.fighting import Charge, sees_unit
from app.games.afterglow.rules.combat import Hits, Volley
from app.games.afterglow.rules.dice import AfterTest, RollTest, Trial
from app.games.afterglow.state import Throw
from app.kernel import Name, Option, _

LEAPS_LISTED = 3
LABELS = {
    Way.UP: _("Climb onto {terrain}"),
    Way.OVER: _("Climb over the wall of {terrain}"),
    Way.DOWN: _("Jump down from {terrain}"),
    Way.ACROSS: _("Jump across to {terrain}"),
}


@dataclass(frozen=True, slots=True)
class Landing:
    model: str
    at: Point


class Leap(Action):
    """Its trips, if it has any, are a combined action's run to the take-off."""

    hop: Hop
    landings: tuple[Landing, ...]
    left: float  # of the movement, on landing
    charging: str = field(default="", kw_only=True)
    skill = Stat.AGILITY
    alerts = True

    @property
    def aimed_at(self) -> str:
        return self.charging

    def begin(self, game: Afterglow) -> None:
        super().begin(game)
        game.unit(self.unit).combined |= bool(self.trips or self.charging)

    def test(self, game: Afterglow) -> Trial:
        """AG-23: harder for each inch above the model's height."""
        above = self.hop.span - game.members(self.unit)[0].height if self.hop.climbs else 0
        return self.trial(game, Stat.AGILITY, Stat.CLIMBING, ceil(above - TOLERANCE) * game.numbers.climb_step)

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.test(game), Landed(self)))

    def outcome(self, game: Afterglow) -> Scene:
        return game.scene.moved({landing.model: landing.at for landing in self.landings})

    def possible(self, game: Afterglow, scene: Scene) -> bool:
        landed = scene.moved({landing.model: landing.at for landing in self.landings})
        return all(landed.walk(landed.bodies[landing.model], 0).is_free(landing.at) for landing in self.landings)

    def revised(self, game: Afterglow) -> Self | None:
        action = super().revised(game)
        assert action is not None
        landings = tuple(landing for landing in self.landings if game.body(landing.model).standing)
        action = replace(action, landings=landings)
        arrives = all(trip in self.trips for trip in action.trips)
        return action if arrives and action.possible(game, game.scene) else None


class Climb(Leap, kind="afterglow.climb"):
    act = Act.CLIMB
    rule = "AG-23"


class Jump(Leap, kind="afterglow.jump"):
    act = Act.JUMP
    rule = "AG-22"


class Landed(AfterTest, kind="afterglow.landed"):
    """A failed climb wastes the action. A failed jump comes down all the same, and hurts."""

    leap: Leap

    def tested(self, game: Afterglow, throw: Throw) -> None:
        leap, hop = self.leap, self.leap.hop
        game.tell((Climbed if hop.climbs else Jumped)(throw, Name(hop.name)), leap.rule)
        if throw.successes:
            for landing in leap.landings:
                self._land(game, landing.model, landing.at)
            if leap.charging:
                allowance = leap.left + game.numbers.charge_bonus
                game.then(Resume(Charge(leap.unit, leap.charging, allowance, focused=leap.focused)))
        elif not hop.climbs:
            game.then(Volley(hits=tuple(self._fall(game, landing) for landing in leap.landings)))

    def _fall(self, game: Afterglow, landing: Landing) -> Hits:
        """AG-22: one hit for each started 2″ fallen."""
        body, hop = game.body(landing.model), self.leap.hop
        self._land(
            game, body.id, game.scene.walk(body, 0).settle(landing.at if hop.way == Way.DOWN else hop.fall) or body.at
        )
        fallen = body.z - game.body(body.id).z
        return Hits(body.id, max(ceil(fallen / game.numbers.fall_step - TOLERANCE), 1), game.numbers.fall_strength)

    def _land(self, game: Afterglow, model: str, at: Point) -> None:
        game.face(model, bearing(self.leap.hop.takeoff, self.leap.hop.landing))
        game.place(model, at)
        game.unit(self.leap.unit).moved = True


def leaps(actor: Actor) -> Iterator[Option]:
    game, numbers = actor.game, actor.game.numbers
    run_up = actor.move if actor.may_combine else numbers.run_up
    nearby = hops(game.scene.ground(actor.lead), actor.lead, run_up, numbers.widest_gap, actor.move)
    for index, hop in enumerate(list(nearby.values())[:LEAPS_LISTED]):
        leap = _plan(actor, hop)
        if leap is None:
            continue
        label, key = LABELS[hop.way].format(terrain=Name(hop.name)), f"{hop.way}-{index}"
        if leap.trips:
            label = _("{leap}, after a move", leap=label)
        lead = next(landing for landing in leap.landings if landing.model == actor.lead.id)
        run = next((trip.path for trip in leap.trips if trip.model == lead.model), (actor.lead.at,))
        course = Course(
            lead.model, (*run, lead.at), actor.move - leap.left, "roof" if hop.way == Way.UP else "hop", lead.at
        )
        test, rule = leap.test(game), "AG-51" if leap.trips else leap.rule
        detail = _("{span}: {dice}d10 at TN {target}", span=inches(hop.span), dice=test.dice, target=test.target)
        yield offer_test(leap, key, label, test, about=course, detail=detail, rule=rule, place=f"spot:{leap.act}:{key}")
        for target in _chargeable(game, leap) if actor.may_combine else ():
            onward = _("{leap}, and charge {unit}", leap=label, unit=game.name(target))
            yield offer_test(
                replace(leap, charging=target), f"{key}:{target}", onward, test, about=course, rule="AG-51"
            )


def _plan(actor: Actor, hop: Hop) -> Leap | None:
    """AG-48: every member makes the hop, each at its own nearest point, or none does."""
    game, numbers = actor.game, actor.game.numbers
    runs, landed, left = game.scene, game.scene, float(actor.move)
    trips, landings = [], []
    for body in sorted(actor.members, key=lambda body: body != actor.lead):
        own = hop if body == actor.lead else _same_hop(actor, body, hop)
        approach = runs.walk(body, actor.move).to(own.takeoff) if own else None
        if own is None or approach is None:
            return None
        spent, at = runs.ground(body).path_cost(approach) + own.cost, _room(landed, body, own.landing)
        if at is None or not within(spent, actor.move):
            return None
        if not within(dist(actor.lead.at, hop.takeoff), numbers.run_up):
            trips.append(Trip(body.id, approach))
            runs = after(runs, trips[-1:])
        landings.append(Landing(body.id, at))
        landed, left = landed.moved({body.id: at}), min(left, actor.move - spent)
    if not holds_together(game.scene, landed, actor.unit):
        return None
    kind = Climb if hop.climbs else Jump
    return kind(actor.unit, hop, tuple(landings), left, trips=tuple(trips), focused=actor.focused)


def _same_hop(actor: Actor, body: Body, hop: Hop) -> Hop | None:
    ground, widest = actor.game.scene.ground(body), actor.game.numbers.widest_gap
    return hops(ground, body, actor.move, widest, actor.move).get((hop.way, hop.name))


def _room(scene: Scene, body: Body, landing: Point) -> Point | None:
    """The landing itself, or the nearest free spot on the same level that is a plain step from it."""
    walk, level = scene.walk(body, 0), scene.terrain.height_at(landing)
    if walk.is_free(landing):
        return landing
    near = (at for at in walk.free_near(landing, 24) if scene.terrain.height_at(at) == level)
    return next((at for at in near if within(walk.ground.cost(landing, at), 3 * body.radius)), None)


def _chargeable(game: Afterglow, leap: Leap) -> Iterator[str]:
    scene, allowance = leap.outcome(game), leap.left + game.numbers.charge_bonus
    for enemy in game.standing_units(other(game.unit(leap.unit).seat)):
        if (
            not enemy.hidden
            and sees_unit(game, scene, leap.unit, enemy.id, allowance)
            and charge(scene, leap.unit, enemy.id, allowance)
        ):
            yield enemy.id
