"""AH-4: the five phases of a turn."""

from collections.abc import Callable
from typing import Any

from app.games.arkham.content.terms import Phase
from app.games.arkham.content.town import JAIL, POLICE_STATION
from app.games.arkham.events.town import TurnBegan
from app.games.arkham.events.travel import Released
from app.games.arkham.game import Arkham
from app.games.arkham.rules.encounters import ArkhamEncounter, OtherWorldEncounter
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import DrawMythos, WeighRumour
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import Step

PHASES = (Phase.UPKEEP, Phase.MOVEMENT, Phase.ENCOUNTERS, Phase.OTHER_WORLDS, Phase.MYTHOS)
IN_TURN: dict[Phase, Callable[[int], Step[Any]]] = {
    Phase.MOVEMENT: Move,
    Phase.ENCOUNTERS: ArkhamEncounter,
    Phase.OTHER_WORLDS: OtherWorldEncounter,
}


class Turn(Step[Arkham], kind="arkham.turn"):
    def run(self, game: Arkham) -> None:
        game.world.turn += 1
        game.tell(TurnBegan(game.world.turn, game.name(game.world.first_player)), "AH-4")
        game.then(*map(PlayPhase, PHASES), TurnEnds(), self)


class PlayPhase(Step[Arkham], kind="arkham.play-phase"):
    """Everyone finishes a phase, in order from the first player, before the next."""

    phase: Phase

    def run(self, game: Arkham) -> None:
        game.world.phase = self.phase
        if self.phase in IN_TURN:
            game.then(*map(IN_TURN[self.phase], game.in_order()))
        else:
            game.then(UpkeepPhase() if self.phase == Phase.UPKEEP else DrawMythos())
        game.then(WeighRumour())


class TurnEnds(Step[Arkham], kind="arkham.turn-ends"):
    """AH-21: whoever has missed their turn in the cell moves to the station. Then the first player changes."""

    def run(self, game: Arkham) -> None:
        for seat in game.seats_at(JAIL):
            if not game.investigator(seat).down:
                station = game.doorstep(POLICE_STATION)
                game.put(seat, station)
                game.tell(Released(game.name(seat), game.content.name(station)), "AH-21")
        game.world.first_player = (game.world.first_player + 1) % game.players
