"""AH-7, AH-8: using cards and casting spells."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.games.arkham import bonuses
from app.games.arkham.arms import casting_trial
from app.games.arkham.content.cards import Asset, Use
from app.games.arkham.content.terms import Phase, Vital
from app.games.arkham.events.checks import Cast
from app.games.arkham.events.investigators import Paid
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Happens, Steps
from app.games.arkham.rules.checks import Check, Stakes, asset_name, spend
from app.games.arkham.rules.possessions import card_text, deduct
from app.games.arkham.verbs.base import first_odds, why_barred, why_futile
from app.kernel import Option, Scope, Step, Words, _, applying


@dataclass(frozen=True, slots=True)
class Usable:
    asset: str
    use: Use
    sanity: int  # to cast it


class CastSpell(Act, kind="arkham.cast-spell"):
    """A spell costs its sanity even when it fails."""

    spell: str
    worked: Steps
    fizzled: Steps = ()

    def run(self, game: Arkham) -> None:
        casting, name = game.content.asset[self.spell].casting, asset_name(game, self.spell)
        assert casting is not None
        game.tell(Cast(game.name(self.seat), name), "AH-8")
        deduct(game, self.seat, Paid, sanity=bonuses.spell_cost(game, self.seat, casting), rule="AH-8")
        stakes = Stakes((Happens(self.seat, "spell-cast"), *self.worked), self.fizzled, "AH-8")
        game.then(Check(casting_trial(self.seat, name, casting.modifier), stakes))


class UseAsset(Act, kind="arkham.use-asset"):
    asset: str

    def run(self, game: Arkham) -> None:
        you, asset = game.investigator(self.seat), game.content.asset[self.asset]
        assert asset.use is not None
        you.movement -= asset.use.movement
        you.set_out = you.set_out or bool(asset.use.movement)
        spend(game, self.seat, self.asset, asset.use.spend)
        effects = applying(asset.use.then, Scope(self.seat, asset_name(game, self.asset)))
        game.then(*((CastSpell(self.seat, self.asset, effects),) if asset.casting else effects))


def use_options(game: Arkham, seat: int, phase: Phase, again: Step[Any]) -> Iterator[Option]:
    for id in game.assets(seat):
        asset = game.content.asset[id]
        if asset.use and asset.use.phase == phase:
            scope = Scope(seat, asset_name(game, id))
            sanity = bonuses.spell_cost(game, seat, asset.casting) if asset.casting else 0
            usable = Usable(id, asset.use, sanity)
            yield Option(
                f"use:{id}",
                (_("Cast {card}") if asset.casting else _("Use {card}")).format(card=scope.source),
                (UseAsset(seat, id), again),
                detail=card_text(asset, game.content),
                barred=_why_not(game, scope, usable, is_spell=asset.casting is not None),
                odds=_odds(game, scope, asset, asset.use),
                icon=asset.icon,
                group="use",
                about=usable,
            )


def _odds(game: Arkham, scope: Scope, asset: Asset, use: Use) -> Fraction | None:
    if asset.casting:
        return bonuses.pool_for(game, casting_trial(scope.seat, scope.source, asset.casting.modifier)).odds
    return first_odds(game, scope, use.then)


def _why_not(game: Arkham, scope: Scope, usable: Usable, *, is_spell: bool) -> Words | None:
    you, use = game.investigator(scope.seat), usable.use
    if usable.asset in game.world.exhausted:
        return _("You have used it this turn.")
    if use.movement > you.movement:
        return _("It takes {n} movement.", n=use.movement)
    if is_spell and bonuses.bonus(game, scope.seat, "no-spells"):
        return _("Spells cannot be cast now.")
    if usable.sanity >= you.points[Vital.SANITY]:
        return _("It would take the last of your sanity.")
    return why_barred(game, scope, use.needs, use.then) or why_futile(game, scope, use.then)
