"""What Arkham's verbs share."""

from fractions import Fraction
from typing import Any, cast

from app.games.arkham.content.stories import Atlas
from app.games.arkham.game import Arkham
from app.kernel import Condition, Effect, Effects, Glossary, Scope, Words, _


class Verb(Effect[Arkham]):
    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        """Why this would do nothing now, so that a service or a card is not wasted on it."""
        return None


class OnYou(Verb):
    """Acts on the investigator in scope, unless they have been devoured."""

    def apply(self, game: Arkham, scope: Scope) -> None:
        if not game.investigator(scope.seat).devoured:
            self.affect(game, scope.seat, scope)

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        raise NotImplementedError


class WhileItSleeps(OnYou):
    """Moves an investigator about, which means nothing once the final battle is joined."""

    def apply(self, game: Arkham, scope: Scope) -> None:
        if not game.world.awake:
            super().apply(game, scope)


def where(terms: Glossary, area: str) -> Words:
    return cast(Atlas, terms).where(area)


def why_barred(game: Arkham, scope: Scope, needs: Condition[Any] | None, effects: Effects) -> Words | None:
    if needs is not None and not needs.holds(game, scope):
        return _("Only if {when}.", when=needs.describe(game.content))
    return next(filter(None, (effect.obstacle(game, scope) for effect in effects)), None)


def why_futile(game: Arkham, scope: Scope, effects: Effects) -> Words | None:
    return next(filter(None, (effect.futile(game, scope) for effect in effects if isinstance(effect, Verb))), None)


def first_odds(game: Arkham, scope: Scope, effects: Effects) -> Fraction | None:
    return next((odds for effect in effects if (odds := effect.odds(game, scope)) is not None), None)
