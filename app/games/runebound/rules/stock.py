"""RB-3, RB-8: cards come to a town's market."""

from app.games.runebound.content.land import Town
from app.games.runebound.events.travel import TurnedUp
from app.games.runebound.game import Runebound


def turn_up(game: Runebound, town: Town, seat: int | None = None, rule: str = "RB-8") -> None:
    if card := game.draw(game.world.market, seat):
        game.world.towns[town.id].stock.append(card)
        game.tell(TurnedUp(town.label, game.content.name(card)), rule)
