"""RB-24, RB-26 to RB-28: phase 4, and what a reset of the track does."""

from app.games.runebound.events.doom import DragonsWoke
from app.games.runebound.game import Runebound
from app.games.runebound.routes import nearest_town
from app.games.runebound.rules.marker import MoveMarker
from app.games.runebound.rules.siege import Burn, Fly
from app.games.runebound.state import Dragon, Stage
from app.kernel import Step


class InevitabilityPhase(Step[Runebound], kind="runebound.inevitability-phase"):
    def run(self, game: Runebound) -> None:
        game.world.stage = Stage.INEVITABILITY
        game.then(MoveMarker("RB-24"), ResolveResets())


class ResolveResets(Step[Runebound], kind="runebound.resolve-resets"):
    """Follows everything that can move the marker, so that a reset never cuts into an adventure or a flight."""

    def run(self, game: Runebound) -> None:
        world = game.world
        if not world.resets_due:
            return
        world.resets_due -= 1
        if world.awake:
            game.then(*(Fly(dragon.id, "RB-28") for dragon in world.dragons), BurnBesiegedTowns())
        else:
            game.then(WakeDragons())
        game.then(self)


class WakeDragons(Step[Runebound], kind="runebound.wake-dragons"):
    def run(self, game: Runebound) -> None:
        game.world.awake = True
        for dragon, lair in zip(game.content.dragons, game.land.lairs, strict=True):
            game.world.dragons.append(Dragon(dragon.id, lair, nearest_town(game, lair).id))
        game.tell(DragonsWoke(), "RB-27")


class BurnBesiegedTowns(Step[Runebound], kind="runebound.burn-besieged-towns"):
    def run(self, game: Runebound) -> None:
        game.then(*(Burn(town.id, "RB-28") for town in game.land.towns if game.besieged(town.at)))
