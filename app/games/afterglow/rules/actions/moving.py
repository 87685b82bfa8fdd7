"""AG-21, AG-24, AG-30, AG-53: moving, sneaking, withdrawing and carrying."""

from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from fractions import Fraction
from typing import Self

from app.games.afterglow.about import Trip
from app.games.afterglow.content.terms import Act, Stat, inches
from app.games.afterglow.destinations import Destination, destinations, hiding_places
from app.games.afterglow.events.actions import Carried, Hid, Waited
from app.games.afterglow.events.combat import TriedToWithdraw
from app.games.afterglow.formations import march
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Point, ahead
from app.games.afterglow.odds import beating
from app.games.afterglow.rules.actions.base import Action, Actor, expose, offer
from app.games.afterglow.rules.dice import Trial, trial
from app.games.afterglow.state import Hidden, Status, Throw
from app.games.afterglow.steering import Steering
from app.kernel import IllegalAnswer, Option, Text, _

HELD_BACK = _("Up to {distance}, as far as all can keep up")


class Movement(Action):
    """It is offered with the lead's trip alone, and the rest of a squad falls in when it is taken."""

    skill = Stat.AGILITY
    alerts = True

    @classmethod
    def allowance(cls, game: Afterglow, unit: str) -> float:
        return max(game.stat(unit, Stat.MOVE), 0)

    def planned(self, game: Afterglow) -> Self:
        return replace(self, trips=march(game.scene, self.trips[0], self.allowance(game, self.unit)))

    def steered(self, game: Afterglow, steering: Steering) -> Self:
        if steering.to is None:
            return super().steered(game, steering)
        model = steering.model or self.trips[0].model
        if model not in [body.id for body in game.members(self.unit)]:
            raise IllegalAnswer(_("That model is not a standing member of {unit}.", unit=game.name(self.unit)), "AG-48")
        body = game.body(model)
        waypoints = [_on_table(game, at, body.radius) for at in (*steering.via, steering.to)]
        path = game.scene.walk(body, self.allowance(game, self.unit)).through(waypoints)
        action = replace(self, trips=(Trip(model, path),), facing=steering.facing)
        if all(len(set(trip.path)) < 2 for trip in action.planned(game).trips):
            raise IllegalAnswer(
                _("{model} cannot get any nearer to that point.", model=game.model_name(model)), "AG-21"
            )
        return action


class Move(Movement, kind="afterglow.move"):
    """AG-21: on any path."""

    act = Act.MOVE
    rule = "AG-21"


class Sneak(Movement, kind="afterglow.sneak"):
    """AG-24: 1 + Agility inches, ending by terrain, under a hidden marker."""

    act = Act.SNEAK
    rule = "AG-24"
    stealthy = True

    @classmethod
    def allowance(cls, game: Afterglow, unit: str) -> float:
        return 1 + game.stat(unit, Stat.AGILITY)

    def begin(self, game: Afterglow) -> None:
        super().begin(game)
        game.unit(self.unit).hidden = Hidden.SNEAKING

    def finish(self, game: Afterglow) -> None:
        if not game.sheltered(self.unit):
            expose(game, self.unit, self.rule)
        elif game.unit(self.unit).hidden:
            game.tell(Hid(game.name(self.unit), sneaking=True), self.rule)

    def steered(self, game: Afterglow, steering: Steering) -> Self:
        action = super().steered(game, steering)
        ends = action.planned(game).outcome(game).members(self.unit)
        if not any(game.scene.terrain.shelters(body, game.numbers.by_terrain) for body in ends):
            raise IllegalAnswer(
                _("A sneak must end within {range} of terrain.", range=inches(game.numbers.by_terrain)), self.rule
            )
        return action


class Withdraw(Movement, kind="afterglow.withdraw"):
    """AG-30: win an opposed Agility test, then move out of melee."""

    act = Act.WITHDRAW
    rule = "AG-30"
    fits_melee = True

    def trials(self, game: Afterglow) -> tuple[Trial, Trial]:
        foes = [foe.unit for body in game.members(self.unit) for foe in game.scene.foes_next_to(body)]
        nimblest = max(foes, key=lambda foe: game.stat(foe, Stat.AGILITY))
        return self.trial(game, Stat.AGILITY), trial(game, nimblest, Stat.AGILITY)

    def decided(self, game: Afterglow, own: Throw, foe: Throw) -> Self:
        """AG-3: a tie leaves things as they are."""
        game.tell(TriedToWithdraw(own, foe), self.rule)
        return self if own.successes > foe.successes else replace(self, trips=())

    def revised(self, game: Afterglow) -> Self | None:
        reaction = game.activation.reaction
        caught = reaction and reaction.act == Act.CHARGE and game.scene.in_melee(self.unit)
        return None if caught else super().revised(game)


class Carry(Movement, kind="afterglow.carry"):
    """AG-53: an unconscious friend is carried Strength + 1 inches, and put down next to the carrier."""

    friend: str = field(kw_only=True)
    act = Act.CARRY
    rule = "AG-53"

    @classmethod
    def allowance(cls, game: Afterglow, unit: str) -> float:
        return game.stat(unit, Stat.STRENGTH) + 1

    def steered(self, game: Afterglow, steering: Steering) -> Self:
        return super().steered(game, steering.model_copy(update={"model": self.trips[0].model}))

    def finish(self, game: Afterglow) -> None:
        if not self.trips or game.model(self.friend).status != Status.UNCONSCIOUS:
            return
        scene, carrier, friend = game.scene, game.body(self.trips[0].model), game.body(self.friend)
        walk = scene.walk(friend, 0)
        for swing in (180, 135, 225, 90, 270, 45, 315, 0):
            at = ahead(carrier.at, carrier.facing + swing, carrier.radius + friend.radius)
            if walk.is_free(at) and scene.next_to(carrier, scene.put(friend, at)):
                game.place(self.friend, at)
                game.tell(Carried(game.name(self.unit), game.model_name(self.friend)), self.rule)
                return


class Wait(Action, kind="afterglow.wait"):
    """AG-17: an action that does nothing, so that nobody is stuck."""

    act = Act.WAIT
    rule = "AG-17"
    stealthy = True
    fits_melee = True

    def finish(self, game: Afterglow) -> None:
        game.tell(Waited(game.name(self.unit)), self.rule)


def moves(actor: Actor) -> Iterator[Option]:
    places = destinations(actor.game, actor.walk(Move.allowance(actor.game, actor.unit)))
    return _offers(actor, Move(actor.unit), _("Move {where}"), places)


def sneaks(actor: Actor) -> Iterator[Option]:
    places = hiding_places(actor.game, actor.walk(Sneak.allowance(actor.game, actor.unit)))
    return _offers(actor, Sneak(actor.unit), _("Sneak {where}"), places)


def withdrawals(actor: Actor) -> Iterator[Option]:
    game, action = actor.game, Withdraw(actor.unit, focused=actor.focused)
    own, foe = action.trials(game)
    lead = next(body for body in actor.members if game.scene.foes_next_to(body))
    places = destinations(game, game.scene.walk(lead, Withdraw.allowance(game, actor.unit)))
    for option in _offers(actor, action, _("Withdraw {where}"), places):
        option.odds = Fraction(beating(own.dice, foe.dice, own.target))
        yield option


def carries(actor: Actor) -> Iterator[Option]:
    game = actor.game
    for friend in game.scene.bodies.values() if game.world.advanced else ():
        if friend.seat == actor.seat and not friend.standing and (carrier := actor.next_to(friend)):
            places = list(destinations(game, game.scene.walk(carrier, Carry.allowance(game, actor.unit))))
            label = _("Carry {friend} {where}", friend=game.model_name(friend.id))
            safe = [place for place in places if place.course.aim in ("cover", "friend", "back")]
            yield from _offers(actor, Carry(actor.unit, friend=friend.id), label, safe or places, f"{friend.id}:")


def _offers(
    actor: Actor, action: Movement, label: Text, places: Iterable[Destination], prefix: str = ""
) -> Iterator[Option]:
    alone = len(actor.members) == 1
    for place in places:
        course, key = place.course, prefix + place.id
        yield offer(
            replace(action, trips=(Trip(course.model, course.path),)),
            key,
            label.format(where=place.label),
            detail=inches(course.cost) if alone else HELD_BACK.format(distance=inches(course.cost)),
            place=f"spot:{action.act}:{key}",
            about=course,
        )


def _on_table(game: Afterglow, at: Point, margin: float) -> Point:
    return min(max(at[0], margin), game.table.width - margin), min(max(at[1], margin), game.table.depth - margin)
