"""AG-38 to AG-40, AG-52: the one prompt for a reaction, and what follows from the answer."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from app.games.afterglow import attacks
from app.games.afterglow.about import Attack, Chance, Declared
from app.games.afterglow.content.terms import ACTS, ICONS, Act, inches
from app.games.afterglow.events.actions import Declined
from app.games.afterglow.events.battle import StandingAnswerSet
from app.games.afterglow.formations import point_man
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.odds import beating
from app.games.afterglow.rules.actions.base import Action
from app.games.afterglow.rules.actions.fighting import Charge, Shoot
from app.games.afterglow.rules.actions.moving import Move
from app.games.afterglow.rules.actions.stealth import Spot
from app.games.afterglow.rules.dice import trial
from app.games.afterglow.rules.interruptions import Interrupt, collides, passing_blow
from app.games.afterglow.rules.openings import Opening, When, may_react, openings, reaction, scene_at
from app.games.afterglow.state import Hidden, Standing
from app.kernel import Option, Question, SeatDecision, Step, Tell, Words, _

STANDING = {
    Standing.ASK: _("Ask me about each reaction"),
    Standing.SHOOT: _("From now on, shoot when you can"),
    Standing.NEVER: _("From now on, never react"),
}
DEEDS = {
    Act.SHOOT: _("{unit} shoots"),
    Act.CHARGE: _("{unit} charges"),
    Act.SPOT: _("{unit} tries to spot it"),
    Act.HIDE: _("{unit} hides"),
    Act.MOVE: _("{unit} moves"),
    Act.BLOW: _("{unit} strikes a passing blow"),
}


class OfferReaction(Step[Afterglow], kind="afterglow.offer-reaction"):
    """AG-39: the prompt appears only when a reaction is legal, and a standing answer takes its place."""

    action: Action

    def run(self, game: Afterglow) -> None:
        seat = other(game.unit(self.action.unit).seat)
        standing = game.side(seat).standing
        react = React(seat, self.action, tuple(openings(game, self.action)))
        if next(react.chances(game), None) is None:
            game.then(self.action)
        elif standing == Standing.ASK:
            game.then(react)
        else:
            game.then(*react.answered_by(game, standing))


class React(SeatDecision[Afterglow], kind="afterglow.react"):
    action: Action
    openings: tuple[Opening, ...]
    doing = _("deciding whether to react")

    def question(self, game: Afterglow, seat: int) -> Question:
        action = self.action
        title = _("React to {unit}?", unit=game.name(action.unit))
        help = _("Its action: {act}. Declining does not use your reaction up.", act=ACTS[action.act])
        if action.aimed_at:
            text = _("Its action: {act}, at {target}. Declining does not use your reaction up.")
            help = text.format(act=ACTS[action.act], target=game.name(action.aimed_at))
        return Question(title, help, "AG-38", Declared(action.unit, action.act, action.aimed_at, action.trips))

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        yield Option("decline", _("Do not react"), self._declined(game), icon="sands-of-time")
        yield from self.chances(game)
        yield from standing_answers(game, seat, OfferReaction(self.action))

    def chances(self, game: Afterglow) -> Iterator[Option]:
        points = sorted(
            {opening.pause for opening in self.openings}, key=lambda pause: (pause.run, pause.when == When.AFTER)
        )
        for opening in self.openings:
            scene = scene_at(game, self.action, opening.pause)
            if not scene.in_melee(opening.unit):
                for act in self._acts(game, opening):
                    yield from self._chance(game, scene, opening, act, points.index(opening.pause))

    def answered_by(self, game: Afterglow, standing: Standing) -> tuple[Step[Afterglow], ...]:
        """“Shoot when you can” takes the shot that is likeliest to wound, and the earliest of equals."""
        shots = [option for option in self.chances(game) if option.about.act == Act.SHOOT]
        if standing == Standing.SHOOT and shots:
            return max(shots, key=lambda option: option.odds or 0).then
        return self._declined(game)

    def _declined(self, game: Afterglow) -> tuple[Step[Any], ...]:
        return Tell(Declined(game.band(self.seat)), "AG-38"), self.action

    def _acts(self, game: Afterglow, opening: Opening) -> Iterator[Act]:
        """AG-38: it may move, charge, hide or spot, and shoot only on overwatch."""
        unit = game.unit(opening.unit)
        if opening.alerted and game.can_act(unit.id):
            yield Act.BLOW
        if may_react(game, unit) and unit.overwatch:
            yield Act.SHOOT
        elif may_react(game, unit):
            yield Act.CHARGE
            if opening.first_or_last or opening.alerted:
                yield from (Act.SPOT, Act.HIDE, Act.MOVE)

    def _chance(self, game: Afterglow, scene: Scene, opening: Opening, act: Act, point: int) -> Iterator[Option]:
        unit, pause, enemy = opening.unit, opening.pause, self.action.unit
        hides = self.action.act == Act.HIDE and pause.when == When.AFTER
        hidden = Hidden.HIDING if hides else game.unit(enemy).hidden
        first = None
        if act == Act.BLOW:
            if hidden:
                return
            attack: Attack | None = attacks.attack(game, enemy, 0, passing_blow(game, scene, unit, enemy))
        else:
            answer = Move(unit) if act == Act.MOVE else reaction(game, scene, unit, act, enemy, hidden)
            if answer is None:
                return
            attack = _attack(game, scene, answer)
            if pause.when != When.AFTER and collides(game, answer, self.action):
                first = beating(trial(game, unit, answer.skill).dice, trial(game, enemy, self.action.skill).dice)
        deed = _("{unit} tries to spot it, then shoots") if hidden and act == Act.SHOOT else DEEDS[act]
        yield Option(
            f"{act}:{unit}:{point}",
            _("{deed}, {when}", deed=deed.format(unit=game.name(unit)), when=_timing(opening)),
            then=(Interrupt(self.action, pause, unit, act),),
            detail=None if first is None else _("Goes first {share}% of the time.", share=round(100 * first)),
            rule="AG-52" if act == Act.BLOW else "AG-34" if act == Act.SHOOT else "AG-38",
            odds=Fraction(attack.odds.wound) if attack and attack.odds else None,
            icon=ICONS[act],
            group="reaction",
            place=f"point:{point}",
            about=Chance(
                unit, act, pause.when, scene.bodies[point_man(game.scene, enemy).id].at, pause.run, first, attack
            ),
        )


class SetStanding(Step[Afterglow], kind="afterglow.set-standing"):
    seat: int
    answer: Standing

    def run(self, game: Afterglow) -> None:
        game.side(self.seat).standing = self.answer
        game.tell(StandingAnswerSet(self.answer), "AG-39", audience=(self.seat,))


def standing_answers(game: Afterglow, seat: int, back_to: Step[Afterglow]) -> Iterator[Option]:
    for answer, label in STANDING.items():
        if answer != game.side(seat).standing:
            then = SetStanding(seat, answer), back_to
            yield Option(
                f"standing:{answer}", label, then, rule="AG-39", icon="eye-target", group="standing", aside=True
            )


def _attack(game: Afterglow, scene: Scene, answer: Action) -> Attack | None:
    shot = answer.shot if isinstance(answer, Spot) else answer
    if isinstance(shot, Shoot):
        lines = shot.lines(game, scene)
        return attacks.attack(game, shot.target, min(line.distance for line in lines), lines)
    return answer.attack(game, scene) if isinstance(answer, Charge) else None


def _timing(opening: Opening) -> Words:
    if opening.pause.when == When.DURING:
        return _("{distance} along its path", distance=inches(opening.pause.run))
    return _("as it is declared") if opening.pause.when == When.DECLARED else _("after it")
