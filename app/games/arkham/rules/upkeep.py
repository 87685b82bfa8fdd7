"""AH-4, AH-7: phase I, which everyone plays at once."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.arkham.content.town import LOST
from app.games.arkham.events.travel import FoundAgain
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask, Happens, Steps, place_option
from app.games.arkham.rules.arrivals import Replace
from app.games.arkham.rules.collapse import Reckon
from app.games.arkham.rules.sliders import Upkeep
from app.games.arkham.rules.statuses import KeepUpStatuses
from app.kernel import Option, Question, Step, Together, _


class UpkeepPhase(Step[Arkham], kind="arkham.upkeep-phase"):
    def run(self, game: Arkham) -> None:
        game.world.exhausted.clear()
        for you in game.world.investigators:
            you.sitting_out = you.shaken = False
        seats = game.in_order() if game.world.awake else game.seats
        game.then(Together({seat: self._steps_for(game, seat) for seat in seats}))

    def _steps_for(self, game: Arkham, seat: int) -> Steps:
        you = game.investigator(seat)
        if you.devoured:
            return (Replace(seat),)
        comes_back = (ComeBack(seat),) if you.at == LOST and not you.down else ()
        return (Reckon(seat), *comes_back, KeepUpStatuses(seat), Happens(seat, "upkeep"), Upkeep(seat))


class ComeBack(Ask, kind="arkham.come-back"):
    """AH-20: after the missed turn, to any open space in town."""

    doing = _("finding the way back to town")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Where in town do you come back?"), rule="AH-20")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for place in game.open_places():
            yield place_option(game, place, TumbleOut(seat, place))


class TumbleOut(Act, kind="arkham.tumble-out"):
    place: str

    def run(self, game: Arkham) -> None:
        game.put(self.seat, self.place)
        game.tell(FoundAgain(game.name(self.seat), game.content.name(self.place)), "AH-20")


def wear_off_boons(game: Arkham) -> None:
    for you in game.world.investigators:
        you.boons = [replace(boon, turns=boon.turns - 1) for boon in you.boons if boon.turns > 1]
