"""Gaining and losing cards and trophies."""

from collections.abc import Iterable
from typing import Literal

from app.games.arkham.content.ids import CardId, SortId
from app.games.arkham.content.terms import SORTS, Ability, Stock
from app.games.arkham.events.checks import TrophyFound
from app.games.arkham.events.investigators import NothingLeft
from app.games.arkham.game import Arkham
from app.games.arkham.rules import shopping
from app.games.arkham.rules.possessions import acquire, discard, discard_some, find
from app.games.arkham.verbs.base import OnYou
from app.kernel import Count, Effects, Glossary, Scope, Shift, Words, _, applying, describe


def counted(sort: str, count: int = 1) -> Words:
    return SORTS[sort].format(n=count)


def if_empty(game: Arkham, stock: Stock) -> Words | None:
    return None if game.stock(stock) else _("There are none left.")


class FromDeck(OnYou):
    deck: Stock

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return if_empty(game, self.deck)


class Draw(FromDeck, kind="arkham.draw"):
    count: Count = 1
    trait: Literal["weapon", "tome"] | None = None

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        for _number in range(self.count):
            if card := find(game, seat, game.stock(self.deck), self.trait or self.deck):
                acquire(game, seat, card)
            else:
                game.tell(NothingLeft(game.name(seat)), "AH-15")
                return

    def describe(self, terms: Glossary) -> Words:
        phrase = {None: _("draw {cards}"), "weapon": _("draw {cards} (a weapon)"), "tome": _("draw {cards} (a tome)")}
        return phrase[self.trait].format(cards=counted(self.deck, self.count))


class Take(OnYou, kind="arkham.take"):
    card: CardId
    otherwise: Effects = ()

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        if card := find(game, seat, game.stock(game.content.card[self.card].deck), self.card):
            acquire(game, seat, card)
        elif self.otherwise:
            game.then(*applying(self.otherwise, scope))
        else:
            game.tell(NothingLeft(game.name(seat)), "AH-15")

    def inner(self) -> Iterable[Effects]:
        return (self.otherwise,)

    def describe(self, terms: Glossary) -> Words:
        card = terms.name(self.card)
        if self.otherwise:
            return _(
                "gain {card} (or, failing that, {otherwise})", card=card, otherwise=describe(self.otherwise, terms)
            )
        return _("gain {card}", card=card)


class Browse(FromDeck, kind="arkham.browse"):
    cards: Count = 2

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        shopping.lay_out(game, seat, self.deck, self.cards)
        game.then(shopping.KeepOne(seat))

    def describe(self, terms: Glossary) -> Words:
        return _("look at {cards} and keep one", cards=counted(self.deck, self.cards))


def priced(markup: int) -> Words:
    if not markup:
        return _("its price")
    return (_("its price plus ${n}") if markup > 0 else _("its price less ${n}")).format(n=abs(markup))


class Shop(FromDeck, kind="arkham.shop"):
    cards: Count = 3
    markup: Shift = 0
    must: bool = False

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        shopping.lay_out(game, seat, self.deck, self.cards)
        game.then(shopping.Buy(seat, self.markup, self.must))

    def describe(self, terms: Glossary) -> Words:
        must = _("look at {cards} and buy one for {price}, as you must if you can afford it")
        may = _("look at {cards} and buy one for {price} if you like")
        return (must if self.must else may).format(cards=counted(self.deck, self.cards), price=priced(self.markup))


class Recruit(OnYou, kind="arkham.recruit"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(shopping.Recruit(seat))

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return if_empty(game, Stock.ALLY)

    def describe(self, terms: Glossary) -> Words:
        return _("gain an ally of your choice")


class Discard(OnYou, kind="arkham.discard"):
    sort: SortId
    count: Count = 1

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        discard_some(game, seat, self.sort, self.count)

    def describe(self, terms: Glossary) -> Words:
        return _("discard {cards}", cards=counted(self.sort, self.count))


class GiveUp(OnYou, kind="arkham.give-up"):
    is_cost = True

    sort: SortId

    def obstacle(self, game: Arkham, scope: Scope) -> Words | None:
        return None if game.held(scope.seat, self.sort) else _("You would need {card}.", card=counted(self.sort))

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        discard_some(game, seat, self.sort, 1)

    def describe(self, terms: Glossary) -> Words:
        return _("give up {card}", card=counted(self.sort))


class Sell(OnYou, kind="arkham.sell"):
    sort: SortId
    markup: Shift = 0

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.then(shopping.Sell(seat, self.sort, self.markup))

    def describe(self, terms: Glossary) -> Words:
        return _("you may sell {card} for {price}", card=counted(self.sort), price=priced(self.markup))


class UseUp(OnYou, kind="arkham.use-up"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        copies = [id for id, card in game.having(seat) if card.label == scope.source]
        if copies:
            discard(game, seat, max(copies, key=lambda card: card in game.world.exhausted))

    def describe(self, terms: Glossary) -> Words:
        return _("discard this")


class Trophy(OnYou, kind="arkham.trophy"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        lasting = [id for id in game.world.pool if Ability.ENDLESS not in game.monster(id).abilities]
        if lasting:
            monster = game.pick(lasting, "monster")
            game.world.pool.remove(monster)
            game.investigator(seat).monster_trophies.append(monster)
            game.tell(TrophyFound(game.name(seat), game.content.name(monster)))

    def describe(self, terms: Glossary) -> Words:
        return _("take a monster from the pool as a trophy")
