"""RB-22, RB-23: a hero whose wounds reach their life."""

from collections.abc import Iterator

from app.games.runebound.content.terms import Slot
from app.games.runebound.events.heroes import CameTo, GoldChanged, KnockedOut
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex, distance
from app.games.runebound.places import place_option
from app.games.runebound.rules.hand import losing
from app.games.runebound.rules.marker import MoveMarker
from app.kernel import Apply, Option, Question, SeatDecision, Step, _


def withdraw(game: Runebound, seat: int) -> None:
    """The hero, with their allies, is out of the fight and the adventure."""
    if game.in_combat(seat):
        game.fight.fighting.remove(seat)
    if game.world.adventure and seat in game.world.adventure.party:
        game.world.adventure.party.remove(seat)


class KnockOut(Step[Runebound], kind="runebound.knock-out"):
    seat: int

    def run(self, game: Runebound) -> None:
        game.hero(self.seat).knock_outs += 1
        game.tell(KnockedOut(game.name(self.seat)), "RB-20")
        withdraw(game, self.seat)
        # The rest of the card that did this does not follow the hero to town.
        game.cancel(lambda step: isinstance(step, Apply) and step.scope.seat == self.seat)
        game.then(LoseDearest(self.seat), LoseHalfGold(self.seat), ChooseRefuge(self.seat), MoveMarker("RB-25"))


class LoseDearest(SeatDecision[Runebound], kind="runebound.lose-dearest"):
    doing = _("choosing which card to lose")

    def question(self, game: Runebound, seat: int) -> Question:
        help = _("You were knocked out. These cost the same, so the choice is yours.")
        return Question(_("Lose your dearest card"), help, "RB-23")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        ware = game.content.ware
        cards = game.held(seat, Slot.RUNE) or game.hero(seat).cards
        highest = max((ware[card].price for card in cards), default=0)
        # Twins are one choice, unless wounds tell them apart.
        different = {(ware[card].id, game.world.ally_wounds.get(card)): card for card in cards}
        for card in different.values():
            if ware[card].price == highest:
                yield losing(game, seat, card, "RB-23")


class LoseHalfGold(Step[Runebound], kind="runebound.lose-half-gold"):
    seat: int

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        if lost := hero.gold // 2:
            hero.gold -= lost
            game.tell(GoldChanged(game.name(self.seat), -lost), "RB-23")


def refuges(game: Runebound, hex: Hex) -> list[Hex]:
    """The nearest open towns or, with none left, the free hexes beside the capital."""
    if towns := [town.at for town in game.open_towns()]:
        nearest = min(distance(hex, town) for town in towns)
        return [town for town in towns if distance(hex, town) == nearest]
    beside = game.land.neighbours[game.land.capital.at]
    return [near for near in beside if not game.dragons_at(near)] or list(beside)


class ChooseRefuge(SeatDecision[Runebound], kind="runebound.choose-refuge"):
    doing = _("choosing where to come to")

    def question(self, game: Runebound, seat: int) -> Question:
        return Question(_("Where do you come to?"), _("These are equally near."), "RB-22")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        for hex in refuges(game, game.hero(seat).at):
            yield place_option(game, seat, "go", hex, ComeTo(seat, hex))


class ComeTo(Step[Runebound], kind="runebound.come-to"):
    seat: int
    at: Hex

    def run(self, game: Runebound) -> None:
        hero, town = game.hero(self.seat), game.land.town_at.get(self.at)
        hero.at = self.at
        hero.wounds = hero.fatigue = 0
        game.tell(CameTo(game.name(self.seat), town.label if town else None), "RB-22")
