"""AG-38, AG-40, AG-52: carrying a reaction out, and who goes first when it collides with the action."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.afterglow import attacks
from app.games.afterglow.about import Line, Trip
from app.games.afterglow.content.terms import Act, Deed
from app.games.afterglow.events.actions import ActionLost, ChanceGone, Raced, Reacted
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import gap
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.rules.actions.base import Action, Actor, Resume, expose
from app.games.afterglow.rules.actions.menu import ActionDecision, Taking
from app.games.afterglow.rules.actions.moving import moves
from app.games.afterglow.rules.combat import Blow, Volley
from app.games.afterglow.rules.dice import AfterContest, Contest, trial
from app.games.afterglow.rules.openings import Pause, When, in_alert_zone, may_react, reaction, watches
from app.games.afterglow.state import Taken, Throw
from app.kernel import Option, Question, Step, _


def aware(game: Afterglow, scene: Scene, unit: str, enemy: str) -> bool:
    return watches(game, scene, unit, enemy) or in_alert_zone(game, scene, unit, enemy)


def collides(game: Afterglow, answer: Action, action: Action) -> bool:
    """AG-40: either could make the other illegal, or wound its model."""
    return (
        answer.harms
        or action.threatens(game, answer.unit)
        or (bool(answer.trips) and not action.possible(game, answer.outcome(game)))
        or not aware(game, action.outcome(game), answer.unit, action.unit)
    )


def passing_blow(game: Afterglow, scene: Scene, unit: str, enemy: str) -> list[Line]:
    """AG-52: one die, from the member that is nearest."""
    guard, mover = min(((a, b) for a in scene.members(unit) for b in scene.members(enemy)), key=lambda pair: gap(*pair))
    weapon = attacks.strongest_weapon(game, guard)
    return [replace(attacks.blow(game, scene, guard, mover, charging=False, focused=False, picked=weapon), dice=1)]


class Interrupt(Step[Afterglow], kind="afterglow.interrupt"):
    """AG-39: the action runs up to the chosen point."""

    action: Action
    pause: Pause
    unit: str
    act: Act

    def run(self, game: Afterglow) -> None:
        action, pause = self.action, self.pause
        if pause.when == When.AFTER:
            game.then(action, Respond(self.unit, self.act, action.unit, None))
            return
        if pause.done:
            action.travel(game, pause.done)
            rest = (_beyond(trip, done) for trip, done in zip(action.trips, pause.done, strict=True))
            action = action.remainder(tuple(rest), pause.run)
        game.then(Respond(self.unit, self.act, action.unit, action))


class Respond(Step[Afterglow], kind="afterglow.respond"):
    """`pending` is what is left of the enemy's action. A reaction that its result has made illegal is not spent."""

    unit: str
    act: Act
    enemy: str
    pending: Action | None

    def run(self, game: Afterglow) -> None:
        unit, scene, hidden = game.unit(self.unit), game.scene, game.unit(self.enemy).hidden
        onward = (Resume(self.pending),) if self.pending else ()
        able = aware(game, scene, self.unit, self.enemy) and not unit.panicked and not scene.in_melee(self.unit)
        paid = able and may_react(game, unit) and (unit.overwatch or self.act != Act.SHOOT)
        if self.act == Act.BLOW and able and in_alert_zone(game, scene, self.unit, self.enemy):
            game.tell(Reacted(game.name(self.unit), self.act, game.name(self.enemy)), "AG-52")
            expose(game, self.unit, "AG-25")
            blows = tuple(map(Blow.of, passing_blow(game, scene, self.unit, self.enemy)))
            game.then(Volley(blows, deed=Deed.CUT_DOWN), *onward)
        elif self.act == Act.MOVE and paid:
            game.then(Dash(unit.seat, self.unit, self.enemy, self.pending))
        elif (
            self.act != Act.BLOW and paid and (answer := reaction(game, scene, self.unit, self.act, self.enemy, hidden))
        ):
            game.then(Commit(answer, self.enemy, self.pending))
        else:
            game.tell(ChanceGone(game.name(self.unit)), "AG-38")
            game.then(*onward)


class Dash(ActionDecision, kind="afterglow.dash"):
    enemy: str
    pending: Action | None
    doing = _("deciding whether to react")

    def question(self, game: Afterglow, seat: int) -> Question:
        return Question(
            _("Where does {unit} move to?", unit=game.name(self.unit)), rule="AG-38", about=self.acting(game)
        )

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        onward = (Resume(self.pending),) if self.pending else ()
        yield Option("decline", _("Stay, and keep the reaction"), onward, icon="sands-of-time")
        yield from self.actions(Actor(game, self.unit), [moves])

    def taking(self, action: Action) -> tuple[Taking]:
        return (Commit(action, self.enemy, self.pending),)


class Commit(Taking, kind="afterglow.commit"):
    """AG-38: the reaction is paid for. Nothing reacts to it."""

    enemy: str
    pending: Action | None

    def run(self, game: Afterglow) -> None:
        answer, unit = self.action.planned(game), game.unit(self.action.unit)
        if unit.overwatch:
            unit.overwatch = False
        else:
            unit.ap -= 1
        game.activation.reaction = Taken(game.name(unit.id), answer.act)
        game.record(unit.seat, Deed.REACTED)
        game.tell(Reacted(game.name(unit.id), answer.act, game.name(self.enemy)), "AG-38")
        if self.pending is None:
            game.then(Answer(answer))
        elif collides(game, answer, self.pending):
            trials = trial(game, self.enemy, self.pending.skill), trial(game, unit.id, answer.skill)
            game.then(Contest(*trials, Collision(self.pending, answer)))
        else:
            game.then(Answer(answer), Resume(self.pending))


class Answer(Step[Afterglow], kind="afterglow.answer"):
    reaction: Action

    def run(self, game: Afterglow) -> None:
        self.reaction.begin(game)
        game.then(self.reaction)


class Collision(AfterContest, kind="afterglow.collision"):
    """AG-40: more successes go first, and the active player wins ties."""

    action: Action
    reaction: Action

    def contested(self, game: Afterglow, first: Throw, second: Throw) -> None:
        if second.successes > first.successes:
            game.tell(Raced(second, first), "AG-40")
            game.then(Answer(self.reaction), Resume(self.action))
        else:
            game.tell(Raced(first, second), "AG-40")
            game.then(self.action, Belated(self.reaction, self.action.unit))


class Belated(Step[Afterglow], kind="afterglow.belated"):
    """A reaction that lost the race happens afterwards, if it still can."""

    reaction: Action
    enemy: str

    def run(self, game: Afterglow) -> None:
        unit = self.reaction.unit
        answer = self.reaction.resumed(game) if aware(game, game.scene, unit, self.enemy) else None
        if answer is None:
            game.tell(ActionLost(game.name(unit), self.reaction.act), "AG-40")
        else:
            game.then(Answer(answer))


def _beyond(whole: Trip, done: Trip) -> Trip:
    """The part of a trip that is still ahead."""
    stop, ahead = done.path[-1], whole.path[len(done.path) - 1 :]
    return Trip(whole.model, ahead if ahead[0] == stop else (stop, *ahead))
