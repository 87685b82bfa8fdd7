"""AG-27 to AG-31, AG-34, AG-44: shooting, charging, fighting, finishing off and overwatch."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Self

from app.games.afterglow import attacks
from app.games.afterglow.about import Attack, Line, Trip
from app.games.afterglow.content.terms import Act, Deed, Stat, inches
from app.games.afterglow.events.actions import WentOnOverwatch
from app.games.afterglow.events.combat import Charged, FinishedOff, MeleeStarted, Unjammed
from app.games.afterglow.formations import after, charge
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import gap, in_front, within
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.rules.actions.base import Action, Actor, offer
from app.games.afterglow.rules.combat import Blow, Volley
from app.games.afterglow.rules.melee import foes
from app.games.afterglow.rules.nerve import CountLosses
from app.games.afterglow.state import Status
from app.kernel import Option, Words, _

HIDDEN = _("Hidden: it must be spotted first.")


def sees_unit(game: Afterglow, scene: Scene, unit: str, target: str, distance: float, turning: bool = True) -> bool:
    """AG-5, AG-6, AG-48: whether any member sees any of the target, this near."""
    return any(
        within(gap(viewer, body), distance) and (turning or in_front(viewer, body)) and game.sees(scene, viewer, body)
        for viewer in scene.members(unit)
        for body in scene.members(target)
    )


class Assault(Action):
    target: str

    @property
    def aimed_at(self) -> str:
        return self.target

    @property
    def harms(self) -> bool:
        return True


class Shoot(Assault, kind="afterglow.shoot"):
    """AG-27: a target in range and sight, not into or out of melee."""

    gun: str
    act = Act.SHOOT
    rule = "AG-27"
    skill = Stat.SHOOTING

    def lines(self, game: Afterglow, scene: Scene) -> list[Line]:
        if scene.in_melee(self.target):
            return []
        return attacks.shot(game, scene, self.unit, self.target, self.gun, self.focused)

    def finish(self, game: Afterglow) -> None:
        game.then(Volley(tuple(map(Blow.of, self.lines(game, game.scene))), deed=Deed.SHOT_DOWN))

    def possible(self, game: Afterglow, scene: Scene) -> bool:
        return bool(self.lines(game, scene))

    def revised(self, game: Afterglow) -> Self | None:
        return self if not game.unit(self.target).hidden and self.possible(game, game.scene) else None


class Charge(Assault, kind="afterglow.charge"):
    """AG-28: by the straightest path to an enemy that it sees. The melee is fought when the activation ends."""

    allowance: float
    act = Act.CHARGE
    rule = "AG-28"
    skill = Stat.MELEE

    def finish(self, game: Afterglow) -> None:
        game.tell(Charged(game.name(self.unit), game.name(self.target)), self.rule)
        game.record(game.unit(self.unit).seat, Deed.CHARGED)
        game.activation.chargers.append(self.unit)
        _start_melee(game, self)

    def remainder(self, trips: tuple[Trip, ...], spent: float) -> Self:
        return replace(self, trips=trips, allowance=self.allowance - spent)

    def revised(self, game: Afterglow) -> Self | None:
        return self.aimed(game.scene) if game.members(self.target) and not game.unit(self.target).hidden else None

    def possible(self, game: Afterglow, scene: Scene) -> bool:
        return self.aimed(scene) is not None

    def aimed(self, scene: Scene) -> Self | None:
        trips = charge(scene, self.unit, self.target, self.allowance)
        return replace(self, trips=trips) if trips else None

    def attack(self, game: Afterglow, scene: Scene) -> Attack:
        lines = attacks.blows(game, after(scene, self.trips), self.unit, charging=True, focused=self.focused)
        distance = scene.ground(scene.members(self.unit)[0]).path_cost(self.trips[0].path)
        return attacks.attack(game, self.target, distance, lines, self.trips)


class Fight(Assault, kind="afterglow.fight"):
    """AG-29: a unit in contact starts a melee."""

    act = Act.FIGHT
    rule = "AG-29"
    skill = Stat.MELEE
    fits_melee = True

    def finish(self, game: Afterglow) -> None:
        game.tell(MeleeStarted(game.name(self.unit)), self.rule)
        _start_melee(game, self)


class FinishOff(Action, kind="afterglow.finish-off"):
    """AG-31: 1 AP kills an adjacent unconscious enemy."""

    victim: str
    act = Act.FINISH
    rule = "AG-31"

    def finish(self, game: Afterglow) -> None:
        game.model(self.victim).toughness = -1
        game.set_status(self.victim, Status.DEAD)
        game.tell(FinishedOff(game.name(self.unit), game.model_name(self.victim)), self.rule)
        game.record(game.unit(self.unit).seat, Deed.FINISHED)
        game.then(CountLosses((self.victim,)))

    def revised(self, game: Afterglow) -> Self | None:
        return self if Actor(game, self.unit).next_to(game.body(self.victim)) else None


class Overwatch(Action, kind="afterglow.overwatch"):
    """AG-34: a marker that pays for one shot as a reaction."""

    act = Act.OVERWATCH
    rule = "AG-34"
    is_complex = True

    def finish(self, game: Afterglow) -> None:
        game.unit(self.unit).overwatch = True
        game.tell(WentOnOverwatch(game.name(self.unit)), self.rule)


class Unjam(Action, kind="afterglow.unjam"):
    """AG-44: 1 AP clears a jam."""

    act = Act.UNJAM
    rule = "AG-44"

    def finish(self, game: Afterglow) -> None:
        for body in game.members(self.unit):
            for arm in game.model(body.id).arms:
                arm.jammed = False
        game.tell(Unjammed(game.name(self.unit)), self.rule)


def _start_melee(game: Afterglow, action: Action) -> None:
    game.activation.fighters.append(action.unit)
    if action.focused:
        game.activation.focused.append(action.unit)


def attack_offer(action: Assault, key: str, label: Words, attack: Attack) -> Option:
    line = attack.lines[0]
    text = _("{distance}: {dice}d10 at TN {target}")
    detail = text.format(
        distance=inches(attack.distance), dice=sum(each.dice for each in attack.lines), target=line.target
    )
    odds = Fraction(attack.odds.wound) if attack.odds else None
    return offer(action, key, label, detail=detail, odds=odds, place=f"unit:{attack.unit}", about=attack)


def _barred(action: Assault, key: str, label: Words, distance: float, why: Words, rule: str) -> Option:
    return offer(
        action, key, label, barred=why, rule=rule, place=f"unit:{action.target}", about=Attack(action.target, distance)
    )


def shots(actor: Actor) -> Iterator[Option]:
    game, guns = actor.game, attacks.unit_guns(actor.game, actor.unit)
    for distance, target in _targets(actor) if guns else ():
        label, offered = _("Shoot {unit}", unit=game.name(target)), False
        for gun in guns if not game.unit(target).hidden else ():
            action = Shoot(actor.unit, target, gun.id, focused=actor.focused)
            lines = action.lines(game, game.scene) if within(distance, gun.range) else []
            if any(line.weapon_id == gun.id and line.dice for line in lines):
                named = _("{shoot} ({gun})", shoot=label, gun=gun.label) if len(guns) > 1 else label
                yield attack_offer(action, f"{target}:{gun.id}", named, attacks.attack(game, target, distance, lines))
                offered = True
        if not offered:
            longest = max(guns, key=lambda gun: gun.range)
            why, rule = _why_no_shot(actor, target, distance, longest.range)
            yield _barred(Shoot(actor.unit, target, longest.id), f"{target}:{longest.id}", label, distance, why, rule)


def _why_no_shot(actor: Actor, target: str, distance: float, longest: float) -> tuple[Words, str]:
    game = actor.game
    if game.unit(target).hidden:
        return HIDDEN, "AG-26"
    if not within(distance, longest):
        return _(
            "Out of range: {distance} away, and the gun reaches {range}.",
            distance=inches(distance),
            range=inches(longest),
        ), "AG-27"
    if game.scene.in_melee(target):
        return _("It is in melee, and nobody shoots into one."), "AG-27"
    if sees_unit(game, game.scene, actor.unit, target, longest):
        return _("Nobody who sees it has the skill and a gun that reaches."), "AG-27"
    return attacks.why_unseen(game, actor.unit, target), "AG-6"


def charges(actor: Actor) -> Iterator[Option]:
    game = actor.game
    allowance = actor.move + game.numbers.charge_bonus
    for distance, target in _targets(actor):
        if not within(distance, allowance):
            return
        action, label = (
            Charge(actor.unit, target, allowance, focused=actor.focused),
            _("Charge {unit}", unit=game.name(target)),
        )
        if game.unit(target).hidden:
            yield _barred(action, target, label, distance, HIDDEN, "AG-26")
        elif not sees_unit(game, game.scene, actor.unit, target, allowance):
            yield _barred(action, target, label, distance, attacks.why_unseen(game, actor.unit, target), "AG-6")
        elif planned := action.revised(game):
            yield attack_offer(planned, target, label, planned.attack(game, game.scene))
        else:
            why = _("No path of {range} or less makes contact.", range=inches(allowance))
            yield _barred(action, target, label, distance, why, "AG-28")


def fights(actor: Actor) -> Iterator[Option]:
    game = actor.game
    target = next((foe.unit for body in actor.members for foe in foes(game, body)), None)
    if target is None:
        return
    action, label = Fight(actor.unit, target, focused=actor.focused), _("Fight {unit}", unit=game.name(target))
    if actor.unit in game.activation.fighters:
        yield _barred(action, "", label, 0, _("Its melee is already set for the end of this activation."), "AG-29")
    else:
        lines = attacks.blows(game, game.scene, actor.unit, charging=False, focused=actor.focused)
        yield attack_offer(action, "", label, attacks.attack(game, target, 0, lines))


def finishes(actor: Actor) -> Iterator[Option]:
    for body in actor.game.scene.bodies.values():
        if body.seat != actor.seat and not body.standing and actor.next_to(body):
            label = _("Finish off {model}", model=actor.game.model_name(body.id))
            yield offer(FinishOff(actor.unit, body.id), body.id, label)


def gun_drills(actor: Actor) -> Iterator[Option]:
    game = actor.game
    if attacks.unit_guns(game, actor.unit):
        yield offer(Overwatch(actor.unit), detail=_("Takes all its AP, and allows one shot as a reaction."))
    if any(arm.jammed for body in actor.members for arm in game.model(body.id).arms):
        yield offer(Unjam(actor.unit))


def _targets(actor: Actor) -> list[tuple[float, str]]:
    enemies = actor.game.standing_units(other(actor.seat))
    return sorted((actor.game.between(actor.unit, enemy.id), enemy.id) for enemy in enemies)
