"""What is hidden in Arkham, in words: only the order of its decks."""

from collections.abc import Iterable, Iterator

from app.games.arkham.content.pack import Content
from app.games.arkham.content.stories import Encounter
from app.games.arkham.content.terms import Stock
from app.games.arkham.game import Arkham
from app.kernel import Secret, Words, _, joined

STOCK_NAMES = {
    Stock.COMMON: _("Common items"),
    Stock.UNIQUE: _("Unique items"),
    Stock.SPELL: _("Spells"),
    Stock.SKILL: _("Skills"),
    Stock.ALLY: _("Allies"),
}


def encounter_deck_name(content: Content, card: Encounter) -> Words:
    return _("{place}, for members", place=content.name(card.at)) if card.inner else content.name(card.at)


def secrets(game: Arkham) -> Iterator[Secret]:
    world, content = game.world, game.content
    yield _deck("mythos", _("Mythos"), (content.mythos_card[card].label for card in world.mythos_deck.cards))
    yield _deck("gates", _("Gates"), (content.gate[gate].label for gate in world.gate_stack.cards))
    for stock, name in STOCK_NAMES.items():
        yield _deck(stock, name, map(content.name, game.stock(stock)))
    entries = (content.gate_card[card].tales for card in world.gate_cards.cards)
    yield _deck("gate-cards", _("Gate cards"), (joined(map(content.tale_name, each), "or") for each in entries))
    yield Secret("encounters", _("the next encounter at each location"), tuple(_next_encounters(game)))


def _deck(id: str, name: Words, cards: Iterable[Words]) -> Secret:
    return Secret(f"deck:{id}", _("the order of a deck ({deck})", deck=name), tuple(cards))


def _next_encounters(game: Arkham) -> Iterator[Words]:
    tops = [deck.cards[0] for deck in game.world.encounters.values()]
    for card in game.content.encounters:
        if card.id in tops:
            deck = encounter_deck_name(game.content, card)
            yield _("{deck}: {card}", deck=deck, card=game.content.tale_name(card.id))
