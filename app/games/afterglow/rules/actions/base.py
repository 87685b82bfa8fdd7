"""What all actions share: turning, travelling, being interrupted, and being offered."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from app.games.afterglow.about import Check, Trip
from app.games.afterglow.content.terms import ACTS, ICONS, Act, Stat
from app.games.afterglow.events.actions import ActionLost, Exposed, Moved
from app.games.afterglow.formations import after, mended, point_man
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Body, Point, bearing, gap, turned
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.walk import Walk
from app.games.afterglow.odds import passing
from app.games.afterglow.rules.dice import Trial, trial
from app.games.afterglow.steering import Steering
from app.kernel import IllegalAnswer, Option, Step, Words, _


def expose(game: Afterglow, unit: str, rule: str) -> None:
    """Its hidden marker, if it has one, ends."""
    if game.unit(unit).hidden:
        game.unit(unit).hidden = None
        game.tell(Exposed(game.name(unit)), rule)


class Action(Step[Afterglow]):
    """Paid for and declared already. Running it walks its trips, then does the rest."""

    unit: str
    trips: tuple[Trip, ...] = field(default=(), kw_only=True)
    facing: float | None = field(default=None, kw_only=True)  # wanted; by default, toward the enemy
    focused: bool = field(default=False, kw_only=True)

    act: ClassVar[Act]
    rule: ClassVar[str]
    skill: ClassVar[Stat] = Stat.WILL  # AG-40
    stealthy: ClassVar[bool] = False  # AG-25: it leaves a hidden marker in place
    is_complex: ClassVar[bool] = False  # AG-20
    fits_melee: ClassVar[bool] = False  # AG-21
    alerts: ClassVar[bool] = False  # AG-52

    @property
    def aimed_at(self) -> str:
        """The enemy unit that it is done to, if any."""
        return ""

    @property
    def harms(self) -> bool:
        return False

    def threatens(self, game: Afterglow, unit: str) -> bool:
        """AG-40: whether it is done to this enemy."""
        return unit == self.aimed_at

    def possible(self, game: Afterglow, scene: Scene) -> bool:
        """AG-40: whether it could still be done with the bases standing so."""
        return True

    def cost(self, game: Afterglow) -> int:
        return 2 if self.focused else 1

    def planned(self, game: Afterglow) -> Self:
        """Whatever was too dear to work out for every option, worked out for the one that was taken."""
        return self

    def begin(self, game: Afterglow) -> None:
        """AG-19: the turn that comes before it. AG-25: the marker that it ends."""
        unit = game.unit(self.unit)
        if not self.stealthy:
            expose(game, self.unit, "AG-25")
        if not self.trips:
            self._turn(game, game.members(self.unit))
        unit.moved |= bool(self.trips)
        game.world.trails |= {trip.model: trip.path for trip in self.trips}
        for trip in self.trips:
            if len(trip.path) > 1:
                game.face(trip.model, turned(game.model(trip.model).facing, bearing(*trip.path[:2])))

    def run(self, game: Afterglow) -> None:
        if self.trips:
            self.travel(game, self.trips)
            self._turn(game, self._movers(game.scene))
        self.finish(game)

    def finish(self, game: Afterglow) -> None:
        """What it does, once any movement is over."""

    def travel(self, game: Afterglow, trips: Iterable[Trip]) -> None:
        moving = [trip for trip in trips if len(trip.path) > 1]
        if not moving:
            return
        distance = max(game.scene.ground(game.body(trip.model)).path_cost(trip.path) for trip in moving)
        for trip in moving:
            game.place(trip.model, trip.path[-1])
            game.face(trip.model, bearing(*trip.path[-2:]))
        game.tell(
            Moved(game.name(self.unit), self.act, distance, {trip.model: trip.path for trip in moving}), self.rule
        )

    def outcome(self, game: Afterglow) -> Scene:
        """The table as this action means to leave it."""
        scene = after(game.scene, self.trips)
        return scene.with_bodies(*(self._turned(scene, body) for body in self._movers(scene)))

    def remainder(self, trips: tuple[Trip, ...], spent: float) -> Self:
        """What is left when it has been stopped on the way."""
        return replace(self, trips=trips)

    def resumed(self, game: Afterglow) -> Self | None:
        """AG-40: as it can still be done, or None if it has become illegal."""
        able = game.members(self.unit) and not game.unit(self.unit).panicked
        return self.revised(game) if able and (self.fits_melee or not game.scene.in_melee(self.unit)) else None

    def revised(self, game: Afterglow) -> Self | None:
        """The part of `resumed` that differs from one action to another."""
        return replace(self, trips=mended(game.scene, self.trips))

    def steered(self, game: Afterglow, steering: Steering) -> Self:
        """With a player's free input."""
        if self.aimed_at or self.act in (Act.CLIMB, Act.JUMP):
            raise IllegalAnswer(_("This action sets the model’s facing itself, and takes no input."), "AG-19")
        if steering.to is not None:
            raise IllegalAnswer(_("This action takes a facing, and nothing else."))
        return replace(self, facing=steering.facing)

    def trial(self, game: Afterglow, stat: Stat, bonus: Stat | None = None, harder: int = 0) -> Trial:
        """AG-50: focus makes its test easier."""
        return trial(game, self.unit, stat, bonus, harder + (game.numbers.focus if self.focused else 0))

    def _movers(self, scene: Scene) -> list[Body]:
        return [scene.bodies[trip.model] for trip in self.trips if len(trip.path) > 1]

    def _turn(self, game: Afterglow, bodies: list[Body]) -> None:
        for body in [self._turned(game.scene, body) for body in bodies]:
            game.face(body.id, body.facing)

    def _turned(self, scene: Scene, body: Body) -> Body:
        foes = scene.members(self.aimed_at) or scene.enemies(body.seat)
        foe = min(foes, key=lambda foe: gap(body, foe), default=None)
        wanted = bearing(body.at, foe.at) if foe and self.facing is None else self.facing
        return body if wanted is None else body._replace(facing=turned(body.facing, wanted))


class Resume(Step[Afterglow], kind="afterglow.resume"):
    """AG-40: an action goes on with what is left of it, or is lost if it has become illegal."""

    action: Action

    def run(self, game: Afterglow) -> None:
        action = self.action.resumed(game)
        if action is None:
            game.tell(ActionLost(game.name(self.action.unit), self.action.act), "AG-40")
        else:
            game.then(action)


@dataclass
class Actor:
    """A unit whose actions are being listed."""

    game: Afterglow
    unit: str
    focused: bool = False
    may_combine: bool = False  # AG-51

    def __post_init__(self) -> None:
        self.seat = self.game.unit(self.unit).seat
        self.members = self.game.members(self.unit)
        self.lead = point_man(self.game.scene, self.unit)
        self.move = self.game.stat(self.unit, Stat.MOVE)

    def walk(self, allowance: float) -> Walk:
        return self.game.scene.walk(self.lead, allowance)

    def next_to(self, body: Body) -> Body | None:
        return next((member for member in self.members if self.game.scene.next_to(member, body)), None)

    def at_token(self, token: Point) -> Body | None:
        return next((member for member in self.members if self.game.touches(member, token)), None)


def offer(action: Action, key: str = "", label: Words | None = None, **details: Any) -> Option:
    """The option for an action. Its id is the act, then the key."""
    details.setdefault("rule", action.rule)
    id = f"{action.act}:{key}" if key else str(action.act)
    return Option(id, label or ACTS[action.act], (action,), icon=ICONS[action.act], group=str(action.act), **details)


def offer_test(action: Action, key: str, label: Words, test: Trial, subject: str = "", **details: Any) -> Option:
    details.setdefault("about", Check(test.dice, test.target, subject))
    details.setdefault("detail", _("{dice}d10 at TN {target}", dice=test.dice, target=test.target))
    return offer(action, key, label, odds=passing(test.dice, test.target), **details)
