"""Corrections to hands and decks. What a deck holds is public, and only its order is secret."""

from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import Stock
from app.games.arkham.corrections.common import Disturbance, investigator_field
from app.games.arkham.game import Arkham
from app.games.arkham.rules.collapse import Reckon
from app.games.arkham.rules.possessions import put_back
from app.games.arkham.secrets import STOCK_NAMES, encounter_deck_name
from app.games.arkham.views import View
from app.kernel import Correction, CorrectionGroup, Deck, FormField, Name, PickField, PickItem, Words, _

NOT_IN_DECK = _("That card is not in its deck just now.")
UNNAMED = _("The log names the deck, but not the card.")


def _possession_field(content: Content, view: View) -> PickField:
    """Each card of which a copy is neither held nor gone from the game."""
    taken = [*view.gone, *(card for you in view.investigators for card in you.cards)]
    free = {card.id: card for copy, card in content.card.items() if copy not in taken and card.deck in STOCK_NAMES}
    in_order = sorted(free.values(), key=lambda card: (list(Stock).index(card.deck), card.name))
    return PickField("card", _("Card"), [PickItem(card.id, card.label, STOCK_NAMES[card.deck]) for card in in_order])


def _stock_of(game: Arkham, card: str) -> Deck:
    return game.world.stocks[game.content.card[card].deck]


def _copy_in_stock(game: Arkham, card: str) -> str | None:
    return next((copy for copy in _stock_of(game, card).cards if game.content.card[copy].id == card), None)


class GiveCard(Correction[Arkham], kind="arkham.correct.give-card"):
    seat: int
    card: str
    group = CorrectionGroup.CARDS
    label = _("Give an item, a spell, a skill or an ally")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return investigator_field(view), _possession_field(content, view)

    def obstacle(self, game: Arkham) -> Words | None:
        return None if _copy_in_stock(game, self.card) else NOT_IN_DECK

    def words(self, game: Arkham) -> Words:
        return _("{who} gets {card}.", who=game.name(self.seat), card=game.content.name(self.card))

    def run(self, game: Arkham) -> None:
        copy = _copy_in_stock(game, self.card)
        assert copy is not None
        _stock_of(game, copy).cards.remove(copy)
        game.investigator(self.seat).cards.append(copy)


class TakeCard(Disturbance, kind="arkham.correct.take-card"):
    card: str
    group = CorrectionGroup.CARDS
    label = _("Take a card from an investigator")
    help = _("It goes under its deck.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        held = [PickItem(card, content.name(card), you.name) for you in view.investigators for card in you.cards]
        return (PickField("card", _("Card"), held),)

    def words(self, game: Arkham) -> Words:
        return _("{who} loses {card}.", who=game.name(self._holder(game)), card=game.content.name(self.card))

    def disturb(self, game: Arkham) -> None:
        seat = self._holder(game)
        game.investigator(seat).cards.remove(self.card)
        put_back(game, [self.card])
        game.then(Reckon(seat))

    def _holder(self, game: Arkham) -> int:
        return next(you.seat for you in game.world.investigators if self.card in you.cards)


class StackMythos(Correction[Arkham], kind="arkham.correct.stack-mythos"):
    card: str
    group = CorrectionGroup.DECKS
    label = _("Put a card on top of the mythos deck")
    help = UNNAMED

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        in_deck = (card for card in content.mythos if card.id not in (view.environment, view.rumour))
        items = [PickItem(card.id, card.label) for card in sorted(in_deck, key=lambda card: card.name)]
        return (PickField("card", _("Card"), [] if view.awake else items),)

    def words(self, game: Arkham) -> Words:
        return _("A card goes on top of the mythos deck.")

    def run(self, game: Arkham) -> None:
        game.world.mythos_deck.move_to_top(self.card)


class StackEncounters(Correction[Arkham], kind="arkham.correct.stack-encounters"):
    card: str
    group = CorrectionGroup.DECKS
    label = _("Put an encounter on top of its deck")
    help = UNNAMED

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        in_order = sorted(content.encounters, key=lambda card: (card.deck, card.name))
        items = [PickItem(card.id, Name(card.name), encounter_deck_name(content, card)) for card in in_order]
        return (PickField("card", _("Card"), [] if view.awake else items),)

    def words(self, game: Arkham) -> Words:
        card = next(card for card in game.content.encounters if card.id == self.card)
        return _("A card goes on top of this deck: {deck}.", deck=encounter_deck_name(game.content, card))

    def run(self, game: Arkham) -> None:
        next(deck for deck in game.world.encounters.values() if self.card in deck.cards).move_to_top(self.card)


class StackPossessions(Correction[Arkham], kind="arkham.correct.stack-possessions"):
    card: str
    group = CorrectionGroup.DECKS
    label = _("Put an item, a spell, a skill or an ally on top of its deck")
    help = UNNAMED

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (_possession_field(content, view),)

    def obstacle(self, game: Arkham) -> Words | None:
        return None if _copy_in_stock(game, self.card) else NOT_IN_DECK

    def words(self, game: Arkham) -> Words:
        return _("A card goes on top of this deck: {deck}.", deck=STOCK_NAMES[game.content.card[self.card].deck])

    def run(self, game: Arkham) -> None:
        copy = _copy_in_stock(game, self.card)
        assert copy is not None
        _stock_of(game, copy).move_to_top(copy)
