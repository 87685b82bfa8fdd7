"""When cards go off, and when what they lent runs out."""

from app.games.runebound import bonuses
from app.games.runebound.game import Runebound
from app.games.runebound.state import Lasts
from app.kernel import Step


class SetOff(Step[Runebound], kind="runebound.set-off"):
    """Whatever waits for this moment on one hero's behalf."""

    seat: int
    moment: str

    def run(self, game: Runebound) -> None:
        game.then(*bonuses.set_off(game, self.seat, self.moment))


class SetOffInCombat(SetOff, kind="runebound.set-off-in-combat"):
    """The same, unless the fight is over for that hero by now."""

    def run(self, game: Runebound) -> None:
        if game.fight_goes_on and game.in_combat(self.seat):
            super().run(game)


def expire_boosts(game: Runebound, *spans: Lasts) -> None:
    for hero in game.world.heroes:
        hero.boosts = [boost for boost in hero.boosts if boost.lasts not in spans]
