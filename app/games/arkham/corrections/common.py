"""The fields that several corrections share, and the moments at which the town may be disturbed."""

from collections.abc import Iterable
from typing import Any

from app.games.arkham.content.pack import Content
from app.games.arkham.game import Arkham
from app.games.arkham.rules.battle import Assail, BattleRound, Retaliate, RoundEnds
from app.games.arkham.rules.closing import CloseGate
from app.games.arkham.rules.encounters import ArkhamEncounter, Deeds, LookAround, OtherWorldEncounter, Visit
from app.games.arkham.rules.movement import Move, Roam
from app.games.arkham.rules.mythos import DrawMythos, WeighRumour
from app.games.arkham.rules.sliders import Upkeep
from app.games.arkham.rules.turn import PlayPhase, Turn, TurnEnds
from app.games.arkham.rules.worlds import Wander
from app.games.arkham.views import View
from app.kernel import Correction, PickField, PickItem, Step, Together, Words, _

# Steps that have not begun, and questions asked with nothing half done. None remembers how things stood.
RESTING = (
    *(Turn, PlayPhase, TurnEnds, WeighRumour, DrawMythos, Together, Move, ArkhamEncounter, OtherWorldEncounter),
    *(BattleRound, Assail, Retaliate, RoundEnds),
    *(Upkeep, Roam, Wander, Deeds, LookAround, Visit, CloseGate),
)

LATER = _("Wait until this check, fight or card is over.")


def at_rest(game: Arkham) -> bool:
    return all(isinstance(step, RESTING) for step in game.pending())


class Disturbance(Correction[Arkham]):
    """A correction that could pull the ground from under a fight or a card, and so waits for them."""

    timing = _("It cannot be made during a check, a fight or a card.")

    def obstacle(self, game: Arkham) -> Words | None:
        return None if at_rest(game) else LATER

    def disturb(self, game: Arkham) -> None:
        raise NotImplementedError

    def run(self, game: Arkham) -> None:
        """Whoever was choosing what to do at a place looks around again, since it may have changed."""
        lookers = [step.seat for step in game.pending() if isinstance(step, Visit | CloseGate)]
        game.cancel(_depends_on_place)
        game.stack.steps.extend(map(LookAround, lookers))
        self.disturb(game)


def _depends_on_place(step: Step[Any]) -> bool:
    return isinstance(step, Visit | CloseGate)


def investigator_field(view: View) -> PickField:
    living = [PickItem(str(you.seat), you.name) for you in view.investigators if not you.devoured]
    return PickField("seat", _("Investigator"), living)


def place_field(content: Content, view: View, places: Iterable[str]) -> PickField:
    """In the final battle the map no longer counts, so it offers nothing."""
    items = [PickItem(place, content.name(place), _heading(content, place), place) for place in places]
    return PickField("at", _("Place"), [] if view.awake else items)


def _heading(content: Content, place: str) -> Words:
    if place in content.town:
        return _("Streets") if place in content.street else _("Locations")
    return _("Other worlds") if place in content.world else _("Elsewhere")
