"""Which actions a unit is offered, and the decisions that offer them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from app.games.afterglow.about import Acting
from app.games.afterglow.attacks import unit_guns
from app.games.afterglow.game import Afterglow
from app.games.afterglow.rules.actions.base import Action, Actor, offer
from app.games.afterglow.rules.actions.command import abilities, heals, orders
from app.games.afterglow.rules.actions.fighting import charges, fights, finishes, gun_drills, shots
from app.games.afterglow.rules.actions.leaping import leaps
from app.games.afterglow.rules.actions.moving import Carry, Move, Sneak, Wait, carries, moves, sneaks, withdrawals
from app.games.afterglow.rules.actions.salvage import lootings, pickups, scavenges, works
from app.games.afterglow.rules.actions.stealth import hides, spots
from app.games.afterglow.steering import Steering
from app.kernel import IllegalAnswer, Option, SeatDecision, Step, _

Source = Callable[[Actor], Iterator[Option]]


def waits(actor: Actor) -> Iterator[Option]:
    yield offer(Wait(actor.unit), detail=_("Spends 1 AP, and may turn."))


AT_LARGE: tuple[Source, ...] = (
    *(shots, charges, spots, pickups, works, heals, scavenges, finishes, lootings, orders, abilities),
    *(moves, sneaks, leaps, carries, hides, gun_drills, waits),
)
IN_MELEE: tuple[Source, ...] = (fights, withdrawals, waits)  # AG-21
WITH_A_TEST: tuple[Source, ...] = (shots, charges, spots, works, heals, scavenges, orders, leaps, fights, withdrawals)
SKIRMISHING: tuple[Source, ...] = (moves, sneaks, leaps, hides)  # AG-12


def sources(actor: Actor) -> list[Source]:
    allowed = IN_MELEE if actor.game.scene.in_melee(actor.unit) else AT_LARGE
    return [source for source in allowed if not actor.focused or source in WITH_A_TEST]


class Taking(Step[Afterglow]):
    """The step that an action's option leads to."""

    action: Action


class ActionDecision(SeatDecision[Afterglow]):
    """A choice among one unit's actions, any of which may be steered by free input."""

    unit: str
    always_ask = True

    def taking(self, action: Action) -> tuple[Taking, *tuple[Step[Any], ...]]:
        raise NotImplementedError

    def actions(self, actor: Actor, sources: Iterable[Source]) -> Iterator[Option]:
        for source in sources:
            for option in source(actor):
                (action,) = option.then
                assert isinstance(action, Action)
                option.then = self.taking(action)
                yield option

    def accept(self, game: Afterglow, seat: int, option: Option, free_input: Any) -> tuple[Step[Any], ...]:
        if not option.then or not isinstance(first := option.then[0], Taking):
            raise IllegalAnswer(_("This option takes no input."))
        return replace(first, action=first.action.steered(game, Steering.read(free_input))), *option.then[1:]

    def acting(self, game: Afterglow, focused: bool = False) -> Acting:
        move = Move.allowance(game, self.unit)
        return Acting(
            unit=self.unit,
            allowance=move,
            sneak=Sneak.allowance(game, self.unit),
            carry=Carry.allowance(game, self.unit),
            charge=move + game.numbers.charge_bonus,
            ranges=tuple(gun.range for gun in unit_guns(game, self.unit)),
            watch=game.watch_range(self.unit),
            focused=focused,
        )
