"""Rounds, movement, markets and trades."""

from app.games.runebound.content.land import Terrain
from app.games.runebound.content.terms import WORDS
from app.games.runebound.hexes import Hex
from app.kernel import Event, Name, Weight, Words, _, joined, ngettext


class RoundBegan(Event, kind="runebound.round-began"):
    round: int
    says = _("Round {round}")
    weight = Weight.HEADING


class HeroEntered(Event, kind="runebound.hero-entered"):
    hero: Name
    town: Name
    gold: int
    says = _("{hero} sets out from {town} with {gold} gold.")
    icon = "swap-bag"


class Moved(Event, kind="runebound.moved"):
    hero: Name
    path: tuple[Hex, ...]
    terrain: Terrain
    town: Name | None
    icon = "boots"

    def words(self) -> Words:
        hexes = len(self.path)
        if self.town is not None:
            text = ngettext("{hero} travels {n} hex to {place}.", "{hero} travels {n} hexes to {place}.", hexes)
        else:
            text = ngettext("{hero} travels {n} hex to the {place}.", "{hero} travels {n} hexes to the {place}.", hexes)
        return text.format(hero=self.hero, place=self.town or WORDS[self.terrain])


class Stayed(Event, kind="runebound.stayed"):
    hero: Name
    says = _("{hero} stays put.")
    icon = "camping-tent"


class Rested(Event, kind="runebound.rested"):
    hero: Name
    fatigue: int
    says = _("{hero} rests off {fatigue} fatigue.")
    icon = "camping-tent"


class Transported(Event, kind="runebound.transported"):
    hero: Name
    town: Name
    says = _("{hero} is carried to {town}.")
    icon = "magic-portal"


class TurnedUp(Event, kind="runebound.turned-up"):
    town: Name
    card: Name
    says = _("{town} now sells {card}.")
    icon = "shop"


class Bought(Event, kind="runebound.bought"):
    hero: Name
    card: Name
    gold: int
    says = _("{hero} buys {card} for {gold} gold.")
    icon = "two-coins"


class Sold(Event, kind="runebound.sold"):
    hero: Name
    card: Name
    gold: int
    says = _("{hero} sells {card} for {gold} gold.")
    icon = "two-coins"


class PaidHealer(Event, kind="runebound.paid-healer"):
    hero: Name
    gold: int
    says = _("{hero} pays the healer {gold} gold.")
    icon = "two-coins"


class Gave(Event, kind="runebound.gave"):
    giver: Name
    taker: Name
    cards: tuple[Name, ...]
    gold: int
    icon = "trade"

    def words(self) -> Words:
        return _(
            "{giver} hands {taker} {goods}.", giver=self.giver, taker=self.taker, goods=goods(self.cards, self.gold)
        )


class TradeRefused(Event, kind="runebound.trade-refused"):
    hero: Name
    proposer: Name
    says = _("{hero} turns down a trade with {proposer}.")
    icon = "trade"


def goods(cards: tuple[Name, ...], gold: int) -> Words:
    things: list[Words] = [*cards, *([_("{n} gold", n=gold)] if gold else [])]
    return joined(things) if things else _("nothing")
