"""RB-10: heroes on one hex trade gold, items and allies, both agreeing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from app.games.runebound import bonuses
from app.games.runebound.events.travel import Gave, TradeRefused, goods
from app.games.runebound.game import Runebound
from app.games.runebound.rules.hand import HAND_FULL, TOO_TIRED
from app.kernel import Option, Question, SeatDecision, Step, Tell, Words, _


@dataclass(frozen=True, slots=True)
class Deal:
    """What both questions of a trade are `about`."""

    proposer: int
    partner: int
    give: tuple[str, ...] = ()
    take: tuple[str, ...] = ()
    gold: int = 0  # from the proposer; below 0, to them

    def sides(self) -> tuple[tuple[int, int, tuple[str, ...], int], ...]:
        """Giver, taker, cards and gold, in each direction."""
        return (
            (self.proposer, self.partner, self.give, max(self.gold, 0)),
            (self.partner, self.proposer, self.take, max(-self.gold, 0)),
        )

    def hand_after(self, game: Runebound, seat: int) -> list[str]:
        gone, gained = (self.give, self.take) if seat == self.proposer else (self.take, self.give)
        return [card for card in game.hero(seat).cards if card not in gone] + list(gained)

    def possible(self, game: Runebound) -> bool:
        """The partner plays on while a deal is drawn up, and may leave or spend what it names."""
        return game.hero(self.proposer).at == game.hero(self.partner).at and all(
            game.hero(giver).gold >= gold and all(card in game.hero(giver).cards for card in cards)
            for giver, _taker, cards, gold in self.sides()
        )

    def obstacle(self, game: Runebound) -> tuple[Words | None, str]:
        """Why the deal cannot be struck, if it cannot, and the rule."""
        if not (self.give or self.take or self.gold):
            return _("Put something on the table first."), "RB-10"
        for giver, _taker, cards, _gold in self.sides():
            if slot := game.too_many(self.hand_after(game, giver)):
                return HAND_FULL[slot], "RB-9"
            if bonuses.leans_on(game, giver, *cards):
                return TOO_TIRED, "RB-20"
        return None, "RB-10"

    def terms(self, game: Runebound, seat: int) -> Words:
        handed = {giver: goods(tuple(map(game.content.name, cards)), gold) for giver, _to, cards, gold in self.sides()}
        return _("You give {given}, and get {taken}.", given=handed.pop(seat), taken=handed.popitem()[1])


def trade_options(game: Runebound, seat: int, again: Step[Any]) -> Iterator[Option]:
    for other in game.heroes_at(game.hero(seat).at):
        if other != seat:
            yield Option(
                f"trade:{other}",
                _("Trade with {hero}", hero=game.name(other)),
                then=(Bargain(seat, Deal(seat, other)), again),
                rule="RB-10",
                icon="trade",
                group="trade",
                aside=True,
                about=other,
            )


class Bargain(SeatDecision[Runebound], kind="runebound.bargain"):
    deal: Deal
    doing = _("drawing up a trade")

    def question(self, game: Runebound, seat: int) -> Question:
        title = _("Trade with {hero}", hero=game.name(self.deal.partner))
        return Question(title, self.deal.terms(game, seat), "RB-10", self.deal)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        deal = self.deal
        if not deal.possible(game):
            return
        barred, rule = deal.obstacle(game)
        yield Option(
            "propose",
            _("Propose this trade"),
            then=(ConsiderTrade(deal.partner, deal),),
            barred=barred,
            rule=rule,
            icon="trade",
        )
        yield Option("cancel", _("Never mind"), icon="halt")
        for card in game.hero(seat).cards:
            label = _("Keep {card}") if card in deal.give else _("Give {card}")
            yield self._card(
                game, "give", card, label.format(card=game.content.name(card)), give=_toggled(deal.give, card)
            )
        for card in game.hero(deal.partner).cards:
            label = _("Leave {card}") if card in deal.take else _("Ask for {card}")
            yield self._card(
                game, "take", card, label.format(card=game.content.name(card)), take=_toggled(deal.take, card)
            )
        if deal.gold < game.hero(seat).gold:
            label = _("Offer 1 gold more") if deal.gold >= 0 else _("Ask for 1 gold less")
            yield Option("gold:more", label, then=self._with(gold=deal.gold + 1), icon="two-coins", group="gold")
        if -deal.gold < game.hero(deal.partner).gold:
            label = _("Offer 1 gold less") if deal.gold > 0 else _("Ask for 1 gold more")
            yield Option("gold:less", label, then=self._with(gold=deal.gold - 1), icon="two-coins", group="gold")

    def _with(self, **changes: Any) -> tuple[Step[Any], ...]:
        return (Bargain(self.seat, replace(self.deal, **changes)),)

    def _card(self, game: Runebound, side: str, card: str, label: Words, **changes: Any) -> Option:
        icon = game.content.ware[card].icon
        return Option(f"{side}:{card}", label, then=self._with(**changes), icon=icon, group=side, about=card)


def _toggled(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(each for each in cards if each != card) if card in cards else (*cards, card)


class ConsiderTrade(SeatDecision[Runebound], kind="runebound.consider-trade"):
    deal: Deal
    doing = _("considering a trade")

    def question(self, game: Runebound, seat: int) -> Question:
        title = _("{hero} proposes a trade", hero=game.name(self.deal.proposer))
        return Question(title, self.deal.terms(game, seat), "RB-10", self.deal)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        if self.deal.possible(game) and self.deal.obstacle(game)[0] is None:
            yield Option("accept", _("Accept"), then=(Exchange(self.deal),), icon="trade")
        refusal = TradeRefused(game.name(seat), game.name(self.deal.proposer))
        yield Option("refuse", _("Refuse"), then=(Tell(refusal, "RB-10"),), icon="halt")


class Exchange(Step[Runebound], kind="runebound.exchange"):
    deal: Deal

    def run(self, game: Runebound) -> None:
        for giver, taker, cards, gold in self.deal.sides():
            for card in cards:
                game.hero(giver).cards.remove(card)
                game.hero(taker).cards.append(card)
            game.hero(giver).gold -= gold
            game.hero(taker).gold += gold
            if cards or gold:
                game.tell(Gave(game.name(giver), game.name(taker), tuple(map(game.content.name, cards)), gold), "RB-10")
