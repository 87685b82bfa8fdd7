"""What is hidden in Runebound, in words: the order of the decks, and the stock of a besieged town."""

from collections.abc import Iterator

from app.games.runebound.content.terms import WORDS
from app.games.runebound.game import Runebound
from app.kernel import Secret, _


def secrets(game: Runebound) -> Iterator[Secret]:
    world, name = game.world, game.content.name
    for colour, deck in world.decks.items():
        label = _("the {colour} deck, from the top", colour=WORDS[colour])
        yield Secret(f"deck:{colour}", label, tuple(map(name, deck.cards)))
    yield Secret("deck:market", _("the market deck, from the top"), tuple(map(name, world.market.cards)))
    for town in game.land.towns:
        if game.besieged(town.at):
            label = _("the face-down market of {town}", town=town.label)
            yield Secret(f"stock:{town.id}", label, tuple(map(name, world.towns[town.id].stock)))
