"""AH-10: trading money, items and spells, both agreeing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from app.games.arkham.events.investigators import Traded, TradeRefused, amounts
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Ask, Steps
from app.games.arkham.rules.possessions import Ware, card_option, keep_within_maximums
from app.kernel import IllegalAnswer, Option, Question, SeatDecision, Step, Tell, Text, Words, _, joined


@dataclass(frozen=True, slots=True)
class Offer:
    seat: int
    partner: int
    gives: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    money: int = 0  # to the partner, or from them if negative

    @property
    def is_empty(self) -> bool:
        return not (self.gives or self.takes or self.money)

    def can_be_met(self, game: Arkham) -> bool:
        """In the final battle everyone trades at once, so an offer can go stale."""
        return (
            self.partner in game.company(self.seat)
            and all(card in game.held(self.seat, "item") for card in self.gives)
            and all(card in game.held(self.partner, "item") for card in self.takes)
            and -game.investigator(self.partner).money <= self.money <= game.investigator(self.seat).money
        )

    def describe(self, game: Arkham) -> Words:
        return _(
            "{who} gives {gives}. {partner} gives {takes}.",
            who=game.name(self.seat),
            gives=_goods(game, self.gives, self.money),
            partner=game.name(self.partner),
            takes=_goods(game, self.takes, -self.money),
        )


def _goods(game: Arkham, cards: tuple[str, ...], money: int) -> Words:
    goods: list[Words] = [*map(game.content.name, cards), *([amounts(money=money)] if money > 0 else [])]
    return joined(goods) if goods else _("nothing")


def partners(game: Arkham, seat: int) -> list[int]:
    """Those in the same space, if either side has anything to trade."""

    def has_goods(trader: int) -> bool:
        return bool(game.investigator(trader).money or game.held(trader, "item"))

    return [partner for partner in game.company(seat) if has_goods(seat) or has_goods(partner)]


def trade_options(game: Arkham, seat: int, again: Step[Any]) -> Iterator[Option]:
    for partner in partners(game, seat):
        label = _("Trade with {partner}", partner=game.name(partner))
        steps = (Trade(seat, Offer(seat, partner)), again)
        yield Option(f"trade:{partner}", label, steps, rule="AH-10", icon="trade", group="trade", about=partner)


def _toggled(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(each for each in cards if each != card) if card in cards else (*cards, card)


class Trade(Ask, kind="arkham.trade"):
    """`propose` also takes the input `money`, in place of counting out dollars one by one."""

    offer: Offer
    doing = _("making an offer")

    def question(self, game: Arkham, seat: int) -> Question:
        title = _("Trade with {partner}", partner=game.name(self.offer.partner))
        return Question(title, self.offer.describe(game), "AH-10", self.offer)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        offer = self.offer
        if not offer.can_be_met(game):
            return
        for card in game.held(seat, "item"):
            label = _("Keep {card}") if card in offer.gives else _("Give {card}")
            yield self._toggle(game, "give", card, label, replace(offer, gives=_toggled(offer.gives, card)))
        for card in game.held(offer.partner, "item"):
            label = _("Leave {card}") if card in offer.takes else _("Ask for {card}")
            yield self._toggle(game, "take", card, label, replace(offer, takes=_toggled(offer.takes, card)))
        for id, label, step in (("more", _("Give $1"), 1), ("less", _("Ask for $1"), -1)):
            if (changed := replace(offer, money=offer.money + step)).can_be_met(game):
                yield Option(id, label, (Trade(seat, changed),), icon="two-coins", group="money")
        yield Option("propose", _("Make the offer"), self._proposing(offer))
        yield Option("cancel", _("Never mind"))

    def accept(self, game: Arkham, seat: int, option: Option, free_input: Any) -> Steps:
        if option.id != "propose" or not isinstance(free_input, dict):
            raise IllegalAnswer(_("Only “Make the offer” takes input, as an object with “money”."))
        try:
            offer = replace(self.offer, money=int(str(free_input.get("money", self.offer.money))))
        except ValueError:
            raise IllegalAnswer(_("The money must be a whole number of dollars."), "AH-10") from None
        if not offer.can_be_met(game):
            raise IllegalAnswer(_("There is not that much money to hand over."), "AH-10")
        return self._proposing(offer)

    def _proposing(self, offer: Offer) -> Steps:
        return () if offer.is_empty else (Agree(offer.partner, offer),)

    def _toggle(self, game: Arkham, verb: str, card: str, label: Text, offer: Offer) -> Option:
        steps = (Trade(self.seat, offer),)
        option = card_option(game, verb, Ware(card), steps, label.format(card=game.content.name(card)))
        option.group = verb
        return option


class Agree(SeatDecision[Arkham], kind="arkham.agree"):
    offer: Offer
    doing = _("considering an offer")

    def question(self, game: Arkham, seat: int) -> Question:
        title = _("{who} offers a trade", who=game.name(self.offer.seat))
        return Question(title, self.offer.describe(game), "AH-10", self.offer)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        if self.offer.can_be_met(game):
            yield Option("agree", _("Agree"), (Exchange(self.offer),), icon="trade")
            yield Option("refuse", _("Refuse"), (Tell(TradeRefused(game.name(seat)), "AH-10"),))


class Exchange(Step[Arkham], kind="arkham.exchange"):
    offer: Offer

    def run(self, game: Arkham) -> None:
        offer = self.offer
        _hand(game, offer.seat, offer.partner, offer.gives, max(offer.money, 0))
        _hand(game, offer.partner, offer.seat, offer.takes, max(-offer.money, 0))


def _hand(game: Arkham, giver: int, taker: int, cards: tuple[str, ...], money: int) -> None:
    for card in cards:
        game.investigator(giver).cards.remove(card)
        game.investigator(taker).cards.append(card)
    game.investigator(giver).money -= money
    game.investigator(taker).money += money
    keep_within_maximums(game, giver)
    if cards or money:
        game.tell(Traded(game.name(giver), game.name(taker), tuple(map(game.content.name, cards)), money), "AH-10")
