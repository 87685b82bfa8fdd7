"""What every chapter shares: an investigator's own steps, and the moments that cards wait for."""

from typing import Any, TypeAlias

from app.games.arkham import bonuses
from app.games.arkham.game import FOR_THE_TABLE, Arkham
from app.kernel import Apply, InPlay, Option, Scope, SeatDecision, Step, triggered

Steps: TypeAlias = tuple[Step[Any], ...]


class Act(Step[Arkham]):
    """Something that an investigator is in the middle of. A collapse cuts it short."""

    seat: int


class Ask(SeatDecision[Arkham]):
    """A question that a collapse makes moot."""


def interrupt(game: Arkham, seat: int) -> None:
    """End the investigator's move, their fight, and what was left of any card for them."""

    def theirs(step: Step[Any]) -> bool:
        if isinstance(step, Apply):
            return step.scope.seat == seat and FOR_THE_TABLE not in step.scope.tags
        return isinstance(step, Act | Ask) and step.seat == seat

    game.cancel(theirs)
    you = game.investigator(seat)
    you.movement, you.under_way, you.shaken = 0, False, True


def place_option(game: Arkham, place: str, *then: Step[Any]) -> Option:
    return Option(f"place:{place}", game.content.name(place), then, icon=game.content.place[place].icon, place=place)


def seat_option(game: Arkham, seat: int, *then: Step[Any]) -> Option:
    return Option(f"seat:{seat}", game.name(seat), then, icon=game.sheet(seat).icon, about=seat)


def _set_off(game: Arkham, powers: InPlay, seat: int, moment: str, subject: str) -> None:
    if moment in powers.moments:
        game.then(*triggered(game, powers.sources, moment, Scope(seat, bonuses.NOBODY, subject)))


class Happens(Step[Arkham], kind="arkham.happens"):
    """A moment in one investigator's turn. It has happened, so a collapse does not take it back."""

    seat: int
    moment: str
    subject: str = ""

    def run(self, game: Arkham) -> None:
        if game.investigator(self.seat).devoured:
            return
        _set_off(game, bonuses.own_powers(game, self.seat), self.seat, self.moment, self.subject)
        shared = bonuses.shared_powers(game)
        if self.moment in shared.moments and self.seat in game.within_reach():
            _set_off(game, shared, self.seat, self.moment, self.subject)


class HappensInTown(Step[Arkham], kind="arkham.happens-in-town"):
    """A moment for the whole table, and then for each investigator's own cards."""

    moment: str
    subject: str = ""

    def run(self, game: Arkham) -> None:
        sources = bonuses.shared_powers(game).sources
        if self.moment == "mythos-ends" and game.world.mythos:
            just_drawn = game.content.mythos_card[game.world.mythos]
            sources = tuple((name, card) for name, card in sources if card is not just_drawn)
        game.then(*triggered(game, sources, self.moment, game.table_scope(bonuses.NOBODY, self.subject)))
        for seat in game.in_order():
            _set_off(game, bonuses.own_powers(game, seat), seat, self.moment, self.subject)
