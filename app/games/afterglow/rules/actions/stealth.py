"""AG-25, AG-26: hiding and spotting."""

from collections.abc import Iterator
from dataclasses import field
from typing import Self

from app.games.afterglow.content.terms import Act, Stat, inches
from app.games.afterglow.events.actions import Hid, LookedFor
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.odds import STANDARD_TARGET
from app.games.afterglow.rules.actions.base import Action, Actor, Resume, offer, offer_test
from app.games.afterglow.rules.actions.fighting import Shoot, sees_unit
from app.games.afterglow.rules.dice import AfterTest, RollTest, Trial
from app.games.afterglow.state import Hidden, Throw
from app.kernel import Option, _


class Hide(Action, kind="afterglow.hide"):
    """AG-25: no move, and a marker that is harder to spot."""

    act = Act.HIDE
    rule = "AG-25"
    stealthy = True

    def finish(self, game: Afterglow) -> None:
        game.unit(self.unit).hidden = Hidden.HIDING
        game.tell(Hid(game.name(self.unit)), self.rule)


class Spot(Action, kind="afterglow.spot"):
    """AG-26: a Will test, in sight and within range. AG-34: from overwatch, a shot follows if it passes."""

    target: str
    shot: Shoot | None = field(default=None, kw_only=True)
    act = Act.SPOT
    rule = "AG-26"
    stealthy = True

    @property
    def aimed_at(self) -> str:
        return self.target

    @property
    def harms(self) -> bool:
        return self.shot is not None

    def test(self, game: Afterglow, marker: Hidden | None) -> Trial:
        harder = game.numbers.hiding_target - STANDARD_TARGET if marker == Hidden.HIDING else 0
        return self.trial(game, Stat.WILL, harder=harder)

    def finish(self, game: Afterglow) -> None:
        game.then(RollTest(self.test(game, game.unit(self.target).hidden), Spotted(self)))

    def possible(self, game: Afterglow, scene: Scene) -> bool:
        return sees_unit(game, scene, self.unit, self.target, game.watch_range(self.unit, game.numbers.spotting_range))

    def revised(self, game: Afterglow) -> Self | None:
        return self if self.possible(game, game.scene) else None


class Spotted(AfterTest, kind="afterglow.spotted"):
    spot: Spot

    def tested(self, game: Afterglow, throw: Throw) -> None:
        game.tell(LookedFor(throw, game.name(self.spot.target)), self.spot.rule)
        if throw.successes:
            game.unit(self.spot.target).hidden = None
            if self.spot.shot:
                self.spot.shot.begin(game)
                game.then(Resume(self.spot.shot))


def hides(actor: Actor) -> Iterator[Option]:
    game, barred = actor.game, None
    if game.unit(actor.unit).hidden == Hidden.HIDING:
        barred = _("It is hiding already.")
    elif not game.sheltered(actor.unit):
        barred = _("It must be within {range} of terrain.", range=inches(game.numbers.by_terrain))
    yield offer(Hide(actor.unit), barred=barred, detail=_("It cannot be attacked until it is spotted."))


def spots(actor: Actor) -> Iterator[Option]:
    game = actor.game
    for enemy in game.standing_units(other(actor.seat)):
        if enemy.hidden:
            action, barred = Spot(actor.unit, enemy.id, focused=actor.focused), None
            if not action.revised(game):
                watch = game.watch_range(actor.unit, game.numbers.spotting_range)
                barred = _("It must be in sight and within {range}.", range=inches(watch))
            label, test = _("Spot {unit}", unit=game.name(enemy.id)), action.test(game, enemy.hidden)
            yield offer_test(action, enemy.id, label, test, enemy.id, barred=barred, place=f"unit:{enemy.id}")
