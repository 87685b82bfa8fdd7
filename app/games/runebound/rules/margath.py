"""RB-40, RB-41: phase 6."""

from app.games.runebound.events.doom import MargathWoke
from app.games.runebound.game import Runebound
from app.games.runebound.rules.siege import Burn, Fly
from app.games.runebound.rules.track import ResolveResets
from app.games.runebound.state import Dragon, Stage
from app.kernel import Step


class MargathPhase(Step[Runebound], kind="runebound.margath-phase"):
    def run(self, game: Runebound) -> None:
        world, margath, capital = game.world, game.content.margath, game.land.capital
        if all(game.standing(town) for town in game.land.towns):
            return
        world.stage = Stage.MARGATH
        if world.margath_awake:
            game.then(Fly(margath.id, "RB-41"), ResolveResets(), MargathBurns())
        else:
            world.margath_awake = True
            world.dragons.append(Dragon(margath.id, game.land.margath_wakes, capital.id))
            game.tell(MargathWoke(margath.label, capital.label), "RB-40")


class MargathBurns(Step[Runebound], kind="runebound.margath-burns"):
    def run(self, game: Runebound) -> None:
        margath = game.dragon(game.content.margath.id)
        if margath is not None and margath.at == game.land.capital.at:
            game.then(Burn(game.land.capital.id, "RB-41"))
