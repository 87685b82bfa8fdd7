"""RB-29, RB-31, RB-36: phase 5."""

from app.games.runebound.events.doom import DeadDragonRolled, DragonDiceRolled
from app.games.runebound.game import Runebound
from app.games.runebound.rules.siege import Burn, Fly
from app.games.runebound.rules.track import ResolveResets
from app.games.runebound.state import Stage
from app.kernel import D10, AfterRoll, Roll, Step, Words, _


class DragonPhase(Step[Runebound], kind="runebound.dragon-phase"):
    def run(self, game: Runebound) -> None:
        if game.world.awake:
            game.world.stage = Stage.DRAGONS
            game.then(Roll(len(game.seats) * D10, CallDragons(), purpose="dragons"))


class CallDragons(AfterRoll[Runebound], kind="runebound.call-dragons"):
    def occasion(self, game: Runebound) -> Words:
        return _("The dragon dice. Each stirs the dragon whose number it shows.")

    def rolled(self, game: Runebound, faces: tuple[int, ...]) -> None:
        game.world.last_roll = roll = DragonDiceRolled(tuple(sorted(faces)))
        game.tell(roll, "RB-29")
        for number in roll.faces:
            if number <= len(game.content.dragons):
                game.then(Stir(number), ResolveResets())


class Stir(Step[Runebound], kind="runebound.stir"):
    """One die that shows a dragon's number."""

    number: int

    def run(self, game: Runebound) -> None:
        enemy = game.content.dragons[self.number - 1]
        dragon = game.dragon(enemy.id)
        if dragon is None:
            game.tell(DeadDragonRolled(enemy.label), "RB-31")
            game.then(Fly(game.content.margath.id, "RB-31"))
        elif game.besieged(dragon.at):
            game.then(Burn(dragon.target, "RB-36"))
        else:
            game.then(Fly(dragon.id, "RB-29"))
