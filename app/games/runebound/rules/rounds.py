"""RB-4: the order of a round."""

from app.games.runebound.events.travel import RoundBegan
from app.games.runebound.game import Runebound
from app.games.runebound.rules.adventure import AdventurePhase
from app.games.runebound.rules.dragons import DragonPhase
from app.games.runebound.rules.margath import MargathPhase
from app.games.runebound.rules.market import GoToMarket
from app.games.runebound.rules.moments import SetOff, expire_boosts
from app.games.runebound.rules.movement import Meet, SetOut
from app.games.runebound.rules.track import InevitabilityPhase, ResolveResets
from app.games.runebound.state import Lasts, Stage
from app.kernel import Step, Together


class Round(Step[Runebound], kind="runebound.round"):
    def run(self, game: Runebound) -> None:
        world = game.world
        world.round += 1
        world.stage = Stage.MOVEMENT
        world.used.clear()
        expire_boosts(game, Lasts.ROUND)
        for hero in world.heroes:
            hero.dice = ()
            hero.moved = hero.adventured = hero.must_fight = False
        game.tell(RoundBegan(world.round), "RB-4")
        game.then(
            *(SetOff(seat, "round-start") for seat in game.seats),
            ResolveResets(),
            Together({seat: (SetOut(seat), GoToMarket(seat), Meet(seat)) for seat in game.seats}),
            AdventurePhase(),
            InevitabilityPhase(),
            DragonPhase(),
            MargathPhase(),
            Round(),
        )
