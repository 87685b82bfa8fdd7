"""AG-35 to AG-37: orders, healing, and abilities that cost AP."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from app.games.afterglow.content.terms import Act, Deed, Knack, Stat, inches
from app.games.afterglow.events.actions import AbilityUsed, Ordered, TokenGiven, Treated
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import within
from app.games.afterglow.rules.actions.base import Action, Actor, offer, offer_test
from app.games.afterglow.rules.dice import AfterTest, RollTest
from app.games.afterglow.rules.effects import AreaEffect
from app.games.afterglow.state import Status, Throw, Unit
from app.kernel import Option, Question, SeatDecision, Step, Words, _, applying, joined, ngettext

ORDER_RANGE = 10  # AG-35


def in_earshot(game: Afterglow, leader: str) -> list[Unit]:
    friends = (unit for unit in game.units_of(game.unit(leader).seat) if unit.id != leader)
    return [unit for unit in friends if game.can_act(unit.id) and within(game.between(leader, unit.id), ORDER_RANGE)]


def why_no_order(game: Afterglow, leader: str) -> Words | None:
    if not game.side(game.unit(leader).seat).orders:
        return _("The leader has no order tokens left.")
    if not in_earshot(game, leader):
        return _("Nobody within {range} can take an order.", range=inches(ORDER_RANGE))
    return None


class Order(Action, kind="afterglow.order"):
    """AG-35: the leader tests Will, and each success moves a token to a friend within 10″, as extra AP."""

    act = Act.ORDER
    rule = "AG-35"

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.trial(game, Stat.WILL), OrderGiven(self.unit, quick=False), counted=True))


class OrderGiven(AfterTest, kind="afterglow.order-given"):
    leader: str
    quick: bool

    def tested(self, game: Afterglow, throw: Throw) -> None:
        game.tell(Ordered(throw, self.quick), "AG-36" if self.quick else "AG-35")
        seat = game.unit(self.leader).seat
        if tokens := min(throw.successes, game.side(seat).orders):
            game.then(GiveOrder(seat, self.leader, tokens))


class GiveOrder(SeatDecision[Afterglow], kind="afterglow.give-order"):
    leader: str
    tokens: int
    doing = _("giving orders")

    def question(self, game: Afterglow, seat: int) -> Question:
        help = ngettext("{n} token may be given, as 1 AP.", "{n} tokens may be given, as 1 AP each.", self.tokens)
        return Question(_("Who gets an order token?"), help, "AG-35")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        more = (replace(self, tokens=self.tokens - 1),) if self.tokens > 1 else ()
        for unit in in_earshot(game, self.leader):
            yield Option(
                f"unit:{unit.id}",
                game.name(unit.id),
                then=(GiveToken(unit.id), *more),
                detail=_("{ap} AP now", ap=unit.ap),
                icon=game.profile(unit.id).icon,
                group="unit",
                place=f"unit:{unit.id}",
                about=unit.id,
            )
        yield Option("keep", _("Keep the rest"), icon="rank-3")


class GiveToken(Step[Afterglow], kind="afterglow.give-token"):
    unit: str

    def run(self, game: Afterglow) -> None:
        unit = game.unit(self.unit)
        game.side(unit.seat).orders -= 1
        unit.ap += 1
        game.record(unit.seat, Deed.ORDERED)
        game.tell(TokenGiven(game.name(self.unit)), "AG-35")


class Heal(Action, kind="afterglow.heal"):
    """AG-37: a Will test in contact, and the patient stands."""

    patient: str
    act = Act.HEAL
    rule = "AG-37"

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.trial(game, Stat.WILL), Healed(self)))

    def revised(self, game: Afterglow) -> Self | None:
        return self if Actor(game, self.unit).next_to(game.body(self.patient)) else None


class Healed(AfterTest, kind="afterglow.healed"):
    action: Heal

    def tested(self, game: Afterglow, throw: Throw) -> None:
        patient = self.action.patient
        game.tell(Treated(throw, game.model_name(patient)), "AG-37")
        if throw.successes:
            game.model(patient).toughness = game.numbers.healed_toughness
            game.set_status(patient, Status.STANDING)
            game.record(game.unit(self.action.unit).seat, Deed.HEALED)


class UseAbility(Action, kind="afterglow.use-ability"):
    """AG-37: an ability that costs AP, once a turn."""

    ability: str
    act = Act.ABILITY
    rule = "AG-37"

    def cost(self, game: Afterglow) -> int:
        return game.content.ability[self.ability].cost

    def threatens(self, game: Afterglow, unit: str) -> bool:
        areas = (effect for effect in game.content.ability[self.ability].action if isinstance(effect, AreaEffect))
        return any(game.unit(unit) in effect.touched(game, game.scope(self.unit)) for effect in areas)

    def finish(self, game: Afterglow) -> None:
        ability = game.content.ability[self.ability]
        game.unit(self.unit).used.append(ability.id)
        game.tell(AbilityUsed(game.name(self.unit), ability.label), self.rule)
        game.then(*applying(ability.action, replace(game.scope(self.unit), source=ability.label)))


def orders(actor: Actor) -> Iterator[Option]:
    game = actor.game
    if game.leader(actor.seat) is game.unit(actor.unit):
        action = Order(actor.unit, focused=actor.focused)
        yield offer_test(
            action, "", _("Give an order"), action.trial(game, Stat.WILL), barred=why_no_order(game, actor.unit)
        )


def heals(actor: Actor) -> Iterator[Option]:
    game = actor.game
    for body in game.scene.bodies.values() if game.has_knack(actor.unit, Knack.HEAL) else ():
        if body.seat == actor.seat and not body.standing and actor.next_to(body):
            action, label = (
                Heal(actor.unit, body.id, focused=actor.focused),
                _("Heal {model}", model=game.model_name(body.id)),
            )
            yield offer_test(action, body.id, label, action.trial(game, Stat.WILL), body.id)


def abilities(actor: Actor) -> Iterator[Option]:
    game, unit = actor.game, actor.game.unit(actor.unit)
    for ability in (game.content.ability[id] for id in dict.fromkeys(unit.abilities)):
        if not ability.action:
            continue
        areas, barred = [effect for effect in ability.action if isinstance(effect, AreaEffect)], None
        if ability.id in unit.used:
            barred = _("It has been used this turn.")
        elif unit.ap < ability.cost:
            barred = _("It costs {cost} AP.", cost=ability.cost)
        elif areas and not any(effect.touched(game, game.scope(unit.id)) for effect in areas):
            barred = _("Nobody is near enough for it to matter.")
        detail = joined(ability.describe(game.content), "space")
        yield offer(
            UseAbility(unit.id, ability.id), ability.id, ability.label, detail=detail, barred=barred, about=ability.id
        )
