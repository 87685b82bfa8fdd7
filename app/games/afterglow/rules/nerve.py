"""AG-46, AG-47: losses, nerve, panic and flight."""

from math import dist

from app.games.afterglow.content.scenarios import Edge
from app.games.afterglow.content.terms import Deed, Role, Stat
from app.games.afterglow.events.actions import Dropped
from app.games.afterglow.events.combat import (
    BandShaken,
    Fled,
    LeaderLost,
    NerveTested,
    SawLeaderDie,
    SquadShaken,
    TriedToRally,
)
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import Body, Path, Point, bearing, within
from app.games.afterglow.rules.dice import AfterTest, RollTest, trial
from app.games.afterglow.rules.scoring import ScoreTurn
from app.games.afterglow.state import Status, Throw, Unit
from app.kernel import Step

LEADERS_DEATH_RANGE = 10  # AG-47
EXITS_TRIED = (0, -2, 2, -5, 5, -9, 9, -15, 15)  # inches along the edge, from the point straight ahead


def take_out(game: Afterglow, id: str, status: Status) -> None:
    """A model stops standing on the table, for whatever reason."""
    unit = game.unit(game.model(id).unit)
    led = game.leader(unit.seat) is unit
    drop_loot(game, id)
    game.set_status(id, status)
    if not game.members(unit.id):
        unit.ap, unit.hidden, unit.overwatch, unit.panicked = 0, None, False, False
    if led:
        game.side(unit.seat).orders = 0
        game.tell(LeaderLost(game.name(unit.id)), "AG-47")


def drop_loot(game: Afterglow, model: str) -> None:
    """AG-9: a carrier who falls or flees drops it."""
    for marker in game.world.markers.values():
        if marker.carrier == model:
            marker.carrier, marker.at = None, game.model(model).at
            game.tell(Dropped(game.model_name(model), game.marker_name(marker.id)), "AG-9")


class CountLosses(Step[Afterglow], kind="afterglow.count-losses"):
    """A wiped-out band ends the battle. Otherwise each unit that has cause tests its nerve, once."""

    died: tuple[str, ...] = ()

    def run(self, game: Afterglow) -> None:
        if not all(game.standing_units(seat) for seat in game.seats):
            game.cancel(lambda step: True)
            game.then(ScoreTurn(last=True))
            return
        for seat in game.seats:
            everyone = self._band_breaks(game, seat)
            witnesses = [unit.id for unit in game.standing_units(seat) if self._saw_leader_die(game, unit)]
            if steady := [id for id in witnesses if not game.unit(id).panicked]:
                game.tell(SawLeaderDie(tuple(map(game.name, steady))), "AG-47")
            for unit in game.standing_units(seat):
                if self._squad_breaks(game, unit) or everyone or unit.id in witnesses:
                    game.then(CheckNerve(unit.id))

    def _band_breaks(self, game: Afterglow, seat: int) -> bool:
        side, models = game.side(seat), game.models_of(seat)
        left = sum(model.status in (Status.STANDING, Status.ESCAPED) for model in models)
        if side.shaken or 2 * left > len(models):
            return False
        side.shaken = True
        game.tell(BandShaken(game.band(seat)), "AG-46")
        return True

    def _squad_breaks(self, game: Afterglow, unit: Unit) -> bool:
        if unit.shaken or 2 * len(game.members(unit.id)) > len(unit.models):
            return False
        unit.shaken = True
        if not unit.panicked:
            game.tell(SquadShaken(game.name(unit.id)), "AG-46")
        return True

    def _saw_leader_die(self, game: Afterglow, unit: Unit) -> bool:
        return any(
            body.seat == unit.seat
            and game.profile(body.unit).role == Role.LEADER
            and within(game.distance(unit.id, body), LEADERS_DEATH_RANGE)
            for body in map(game.body, self.died)
        )


class CheckNerve(AfterTest, kind="afterglow.check-nerve"):
    """AG-46: a failed Will test gives a panic marker, and a panicked unit has no AP."""

    unit: str

    def run(self, game: Afterglow) -> None:
        if game.members(self.unit) and not game.unit(self.unit).panicked:
            game.then(RollTest(trial(game, self.unit, Stat.WILL, Stat.NERVE), self))

    def tested(self, game: Afterglow, throw: Throw) -> None:
        game.tell(NerveTested(throw), "AG-46")
        if not throw.successes:
            unit = game.unit(self.unit)
            unit.panicked, unit.ap, unit.overwatch = True, 0, False
            game.record(other(unit.seat), Deed.PANICKED)


class Regroup(AfterTest, kind="afterglow.regroup"):
    """AG-18: a panicked unit tests Will to lose its marker."""

    unit: str

    def run(self, game: Afterglow) -> None:
        if game.unit(self.unit).panicked:
            game.then(RollTest(trial(game, self.unit, Stat.WILL, Stat.NERVE), self))

    def tested(self, game: Afterglow, throw: Throw) -> None:
        game.tell(TriedToRally(throw), "AG-18")
        game.unit(self.unit).panicked = not throw.successes


class Flee(Step[Afterglow], kind="afterglow.flee"):
    """AG-46: one move toward its own edge, by the shortest path that needs no test."""

    unit: str

    def run(self, game: Afterglow) -> None:
        game.unit(self.unit).hidden = None
        for body in game.members(self.unit):
            drop_loot(game, body.id)
            walk = game.scene.walk(body, game.stat(self.unit, Stat.MOVE))
            routes = [way for at in _exits(game, body) if walk.ground.can_stand(at) and (way := walk.route(at))]
            route: Path = min(routes, key=walk.ground.path_cost, default=(body.at,))
            leaves = bool(routes) and within(walk.ground.path_cost(route), walk.allowance)
            path = route if leaves else walk.cut(route, walk.allowance)
            game.tell(Fled(game.model_name(body.id), walk.ground.path_cost(path), leaves), "AG-46")
            if len(path) > 1:
                game.place(body.id, path[-1])
                game.face(body.id, bearing(*path[-2:]))
                game.unit(self.unit).moved = True
            if leaves:
                take_out(game, body.id, Status.FLED)
        game.then(CountLosses())


def _exits(game: Afterglow, body: Body) -> list[Point]:
    """Where a base touches its own edge, or the nearest edge if it has none."""
    (x, y), margin = body.at, body.radius
    feet: dict[Edge, Point] = {
        "north": (x, margin),
        "south": (x, game.table.depth - margin),
        "west": (margin, y),
        "east": (game.table.width - margin, y),
    }
    edge = game.zone(body.seat).edge or min(feet, key=lambda edge: dist(body.at, feet[edge]))
    x, y = feet[edge]
    return [(x + shift, y) if edge in ("north", "south") else (x, y + shift) for shift in EXITS_TRIED]
