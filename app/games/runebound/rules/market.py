"""RB-8, RB-9: buying, selling and healing in a town."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.games.runebound import bonuses
from app.games.runebound.content.cards import MarketCard
from app.games.runebound.content.terms import STATS, Slot
from app.games.runebound.events.travel import Bought, PaidHealer, Sold
from app.games.runebound.game import Runebound
from app.games.runebound.rules import harm
from app.games.runebound.rules.at_will import at_will
from app.games.runebound.rules.hand import HAND_FULL, TOO_TIRED
from app.games.runebound.rules.moments import SetOff
from app.games.runebound.rules.stock import turn_up
from app.kernel import Option, Question, SeatDecision, Step, Words, _, joined, ngettext, signed

_summary = lru_cache(maxsize=256)(MarketCard.summary)


@dataclass(frozen=True, slots=True)
class Tag:
    """What an option to buy or sell is `about`."""

    card: str
    gold: int


def stock_for(game: Runebound, seat: int) -> list[str]:
    return game.world.towns[game.land.town_at[game.hero(seat).at].id].stock


def too_dear(game: Runebound, seat: int, price: int) -> Words | None:
    gold = game.hero(seat).gold
    return _("It costs {price} gold, and you have {gold}.", price=price, gold=gold) if price > gold else None


def _unsaleable(game: Runebound, seat: int, card: str) -> tuple[Words | None, str]:
    if game.content.ware[card].slot == Slot.RUNE:
        return _("A dragon rune cannot be sold."), "RB-38"
    if bonuses.leans_on(game, seat, card):
        return TOO_TIRED, "RB-20"
    return None, "RB-8"


class GoToMarket(Step[Runebound], kind="runebound.go-to-market"):
    seat: int

    def run(self, game: Runebound) -> None:
        at = game.hero(self.seat).at
        if game.has_market(at):
            turn_up(game, game.land.town_at[at], self.seat)
            game.then(SetOff(self.seat, "market"), Shop(self.seat))


class Shop(SeatDecision[Runebound], kind="runebound.shop"):
    doing = _("at the market")
    always_ask = True  # even a hero with no gold may look, level and trade

    def question(self, game: Runebound, seat: int) -> Question:
        hero = game.hero(seat)
        town = game.land.town_at[hero.at]
        changes = [
            _("{source}: {change}.", source=part.source, change=STATS["price"].format(amount=signed(part.amount)))
            for part in bonuses.modifiers(game, seat, "price")
        ]
        shift, wares = bonuses.total(game, seat, "price"), game.content.ware
        if any(bonuses.price(game, seat, card) > wares[card].price + shift for card in stock_for(game, seat)):
            changes.append(_("No discount takes a card below what it sells for, or below 1 gold."))
        help = joined((_("You have {n} gold.", n=hero.gold), *changes), "space")
        return Question(_("The market of {town}", town=town.label), help, "RB-8", town.id)

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        if not game.has_market(game.hero(seat).at):
            return
        yield Option("done", _("Leave the market"), icon="boots")
        yield from self._wares(game, seat)
        yield from self._cures(game, seat)
        yield from self._sales(game, seat)
        yield from at_will(game, seat, self)

    def _wares(self, game: Runebound, seat: int) -> Iterator[Option]:
        for card in stock_for(game, seat):
            ware, price = game.content.ware[card], bonuses.price(game, seat, card)
            full = game.too_many([*game.hero(seat).cards, card])
            unaffordable = too_dear(game, seat, price)
            yield Option(
                f"buy:{card}",
                _("Buy {card} for {n} gold", card=ware.label, n=price),
                then=(Buy(seat, card, price), self),
                detail=_summary(ware, game.content),
                barred=unaffordable or (HAND_FULL[full] if full else None),
                rule="RB-9" if full and not unaffordable else "RB-8",
                icon=ware.icon,
                group="buy",
                about=Tag(card, price),
            )

    def _sales(self, game: Runebound, seat: int) -> Iterator[Option]:
        for card in game.hero(seat).cards:
            ware = game.content.ware[card]
            barred, rule = _unsaleable(game, seat, card)
            yield Option(
                f"sell:{card}",
                _("Sell {card} for {n} gold", card=ware.label, n=ware.resale),
                then=(Sell(seat, card), self),
                barred=barred,
                rule=rule,
                icon=ware.icon,
                group="sell",
                about=Tag(card, ware.resale),
            )

    def _cures(self, game: Runebound, seat: int) -> Iterator[Option]:
        hero = game.hero(seat)

        def cure(id: str, label: Words, step: "Cure", icon: str) -> Option:
            barred = too_dear(game, seat, step.price)
            return Option(id, label, then=(step, self), barred=barred, rule="RB-8", icon=icon, group="heal")

        for wounds in range(1, hero.wounds + 1):
            label = ngettext("Heal {n} wound for {n} gold", "Heal {n} wounds for {n} gold", wounds)
            yield cure(f"heal:{wounds}", label, Cure(seat, wounds), "hearts")
        for ally in game.wounded_allies(seat):
            label = _("Heal a wound of {ally} for 1 gold", ally=game.content.name(ally))
            yield cure(f"heal-ally:{ally}", label, Cure(seat, 1, ally), "hearts")
        if hero.fatigue:
            yield cure("recover", _("Shed all fatigue for 1 gold"), Cure(seat, 0), "water-drop")


class Buy(Step[Runebound], kind="runebound.buy"):
    seat: int
    card: str
    price: int

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        stock_for(game, self.seat).remove(self.card)
        hero.cards.append(self.card)
        hero.gold -= self.price
        game.tell(Bought(game.name(self.seat), game.content.name(self.card), self.price), "RB-8")


class Sell(Step[Runebound], kind="runebound.sell"):
    seat: int
    card: str

    def run(self, game: Runebound) -> None:
        ware = game.content.ware[self.card]
        game.release(self.seat, self.card)
        stock_for(game, self.seat).append(self.card)
        game.hero(self.seat).gold += ware.resale
        game.tell(Sold(game.name(self.seat), ware.label, ware.resale), "RB-8")


class Cure(Step[Runebound], kind="runebound.cure"):
    """Wounds of the hero or an ally or, with no wounds named, all the hero's fatigue."""

    seat: int
    wounds: int
    ally: str | None = None

    @property
    def price(self) -> int:
        return self.wounds or 1

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        hero.gold -= self.price
        game.tell(PaidHealer(game.name(self.seat), self.price), "RB-8")
        if self.ally:
            harm.heal_ally(game, self.ally, self.wounds, "RB-8")
        elif self.wounds:
            harm.heal(game, self.seat, self.wounds, "RB-8")
        else:
            harm.recover(game, self.seat, hero.fatigue, "RB-8")
