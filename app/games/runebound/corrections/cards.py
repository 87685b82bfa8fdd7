"""Corrections to hands and decks. None of them shows, even by refusing, where a hidden card lies."""

from app.games.runebound.content.land import Colour
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import WORDS, Slot
from app.games.runebound.corrections.common import LATER, between_rolls, hero_field
from app.games.runebound.game import Runebound
from app.games.runebound.rules.hand import MakeRoom
from app.games.runebound.views import View
from app.kernel import Correction, CorrectionGroup, FormField, PickField, PickItem, Words, _

SLOTS = {Slot.WEAPON: _("Weapons"), Slot.ARMOUR: _("Armour"), Slot.ALLY: _("Allies")}


def _ware_field(content: Content, view: View) -> PickField:
    """Each market card of which a copy is in no hero's hand."""
    held = [card.id for hero in view.heroes for card in hero.cards]
    free = {content.ware[copy].id: content.ware[copy] for copy in content.market_deck() if copy not in held}
    in_order = sorted(free.values(), key=lambda ware: (list(Slot).index(ware.slot), ware.name))
    return PickField(
        "card", _("Card"), [PickItem(each.id, each.label, SLOTS.get(each.slot, _("Gear"))) for each in in_order]
    )


def _fetch(game: Runebound, ware: str) -> str:
    """Take a copy: a hidden one if there is one, leaving a besieged town as many cards as it had."""
    deck = game.world.market.cards
    stocks = {town.at: game.world.towns[town.id].stock for town in game.land.towns}
    face_down = [stock for at, stock in stocks.items() if game.besieged(at)]
    for pile in (deck, *face_down, *stocks.values()):
        if copy := next((card for card in pile if game.content.ware[card].id == ware), None):
            if deck and pile in face_down:
                pile.append(deck.pop())
            pile.remove(copy)
            return copy
    raise LookupError(ware)


def _mid_roll(game: Runebound, seat: int) -> bool:
    """A roll that is under way may be an ally's."""
    return game.in_combat(seat) and not between_rolls(game)


class GiveCard(Correction[Runebound], kind="runebound.correct.give-card"):
    seat: int
    card: str
    group = CorrectionGroup.CARDS
    label = _("Give a hero a market card")
    help = _("It comes from the deck or a market. A hero who then holds too many leaves one behind.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return hero_field(view), _ware_field(content, view)

    def obstacle(self, game: Runebound) -> Words | None:
        return LATER if _mid_roll(game, self.seat) else None

    def words(self, game: Runebound) -> Words:
        return _("{hero} gets {card}.", hero=game.name(self.seat), card=game.content.name(self.card))

    def run(self, game: Runebound) -> None:
        game.hero(self.seat).cards.append(_fetch(game, self.card))
        game.then(MakeRoom(self.seat))


class TakeCard(Correction[Runebound], kind="runebound.correct.take-card"):
    card: str
    group = CorrectionGroup.CARDS
    label = _("Take a card from a hero")
    help = _("It goes under the market deck. A rune leaves the game.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        held = [PickItem(card.id, content.name(card.id), hero.name) for hero in view.heroes for card in hero.cards]
        return (PickField("card", _("Card"), held),)

    def obstacle(self, game: Runebound) -> Words | None:
        return LATER if _mid_roll(game, self._holder(game)) else None

    def words(self, game: Runebound) -> Words:
        return _("{hero} loses {card}.", hero=game.name(self._holder(game)), card=game.content.name(self.card))

    def run(self, game: Runebound) -> None:
        game.discard(self._holder(game), self.card)

    def _holder(self, game: Runebound) -> int:
        return next(hero.seat for hero in game.world.heroes if self.card in hero.cards)


class StackAdventures(Correction[Runebound], kind="runebound.correct.stack-adventures"):
    card: str
    group = CorrectionGroup.DECKS
    label = _("Put a card on top of its adventure deck")
    help = _("The log names the deck, but not the card.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        in_play = [view.event, view.adventure and view.adventure.card, view.fight and view.fight.enemy]
        in_play += [each.enemy for each in view.undefeated]
        items = [
            PickItem(card, content.name(card), WORDS[colour])
            for colour in Colour
            for card in sorted(content.adventure_deck(colour))
            if card not in in_play
        ]
        return (PickField("card", _("Card"), items),)

    def words(self, game: Runebound) -> Words:
        return _("A card goes on top of the {colour} deck.", colour=WORDS[self._colour(game)])

    def run(self, game: Runebound) -> None:
        game.world.decks[self._colour(game)].move_to_top(self.card)

    def _colour(self, game: Runebound) -> Colour:
        return next(colour for colour, deck in game.world.decks.items() if self.card in deck.cards)


class StackMarket(Correction[Runebound], kind="runebound.correct.stack-market"):
    card: str
    group = CorrectionGroup.DECKS
    label = _("Put a card on top of the market deck")
    help = _("The log does not name the card.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (_ware_field(content, view),)

    def words(self, game: Runebound) -> Words:
        return _("A card goes on top of the market deck.")

    def run(self, game: Runebound) -> None:
        copy = _fetch(game, self.card)
        game.world.market.cards.insert(0, copy)
