"""AH-15: looking at cards to buy or keep one, selling, recruiting, and spending trophies."""

from collections.abc import Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import STATS, Stock
from app.games.arkham.events import investigators as told
from app.games.arkham.game import TOUGHNESS_PER_TROPHY, Arkham
from app.games.arkham.rules.acts import Act, Ask
from app.games.arkham.rules.possessions import (
    Ware,
    acquire,
    card_option,
    deduct,
    discard,
    gain,
    one_of_each,
    put_back,
)
from app.kernel import Name, Option, Question, Words, _, joined, signed


def lay_out(game: Arkham, seat: int, stock: Stock, count: int) -> None:
    """A short deck gives what it has."""
    seen = max(count + bonuses.bonus(game, seat, "cards-seen"), 1)
    drawn = [card for _number in range(seen) if (card := game.draw(game.world.stocks[stock], seat))]
    game.investigator(seat).browsing = drawn
    if not drawn:
        game.tell(told.NothingLeft(game.name(seat)), "AH-15")


def _changes(game: Arkham, seat: int, *stats: str) -> list[Words]:
    """Why the cards or prices are not those that the place or the card promised."""
    changes: list[Words] = [
        _("{source}: {change}.", source=part.source, change=STATS[part.stat].format(amount=signed(part.amount)))
        for part in bonuses.bonuses(game, seat, *stats)
    ]
    laid_out = game.investigator(seat).browsing
    if len(one_of_each(game, laid_out)) < len(laid_out):
        changes.append(_("Copies of a card show as one."))
    return changes


class Keep(Act, kind="arkham.keep"):
    """Keep one of the cards laid out, or none, and put the rest back."""

    card: str | None
    price: int = 0

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if self.card is None:
            game.tell(told.LeftEmptyHanded(game.name(self.seat), tuple(map(game.content.name, you.browsing))), "AH-15")
        else:
            you.browsing.remove(self.card)
            deduct(game, self.seat, told.Paid, money=self.price, rule="AH-15")
            acquire(game, self.seat, self.card, "AH-15")
        put_back(game, you.browsing)
        you.browsing = []


class KeepOne(Ask, kind="arkham.keep-one"):
    doing = _("picking a card")

    def question(self, game: Arkham, seat: int) -> Question:
        changes = _changes(game, seat, "cards-seen")
        return Question(_("Which will you keep?"), joined(changes, "space") if changes else None, "AH-15")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for card in one_of_each(game, game.investigator(seat).browsing):
            yield card_option(game, "keep", Ware(card), (Keep(seat, card),))


class Buy(Ask, kind="arkham.buy"):
    markup: int = 0
    must: bool = False
    doing = _("shopping")

    def question(self, game: Arkham, seat: int) -> Question:
        help = _("You have ${n}.", n=game.investigator(seat).money), *_changes(game, seat, "cards-seen", "price")
        return Question(_("What will you buy?"), joined(help, "space"), "AH-15")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        you, markup = game.investigator(seat), self.markup + bonuses.bonus(game, seat, "price")
        prices = {card: max(game.content.card[card].price + markup, 0) for card in one_of_each(game, you.browsing)}
        for card, price in prices.items():
            label = _("{card}, ${price}", card=game.content.name(card), price=price)
            option = card_option(game, "buy", Ware(card, price), (Keep(seat, card, price),), label)
            option.barred = _("You have only ${n}.", n=you.money) if price > you.money else None
            yield option
        if prices:
            obliged = self.must and min(prices.values()) <= you.money
            barred = _("You must buy one if you can.") if obliged else None
            yield Option("leave", _("Buy nothing"), (Keep(seat, None),), rule="AH-15", barred=barred)


class Sold(Act, kind="arkham.sold"):
    card: str
    price: int

    def run(self, game: Arkham) -> None:
        discard(game, self.seat, self.card)
        gain(game, self.seat, money=self.price)


class Sell(Ask, kind="arkham.sell"):
    sort: str
    markup: int = 0
    doing = _("selling something")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Will you sell something?"))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for card in one_of_each(game, game.held(seat, self.sort)):
            price = max(game.content.card[card].price + self.markup, 0)
            label = _("{card}, for ${price}", card=game.content.name(card), price=price)
            yield card_option(game, "sell", Ware(card, price), (Sold(seat, card, price),), label)
        yield Option("leave", _("Sell nothing"))


class Enlist(Act, kind="arkham.enlist"):
    ally: str

    def run(self, game: Arkham) -> None:
        game.stock(Stock.ALLY).remove(self.ally)
        acquire(game, self.seat, self.ally, "AH-15")


class Recruit(Ask, kind="arkham.recruit"):
    doing = _("choosing an ally")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Who will join you?"), rule="AH-15")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        # Sorted, since the deck's order says who leaves town next.
        for ally in sorted(game.stock(Stock.ALLY)):
            yield card_option(game, "recruit", Ware(ally), (Enlist(seat, ally),))


class HandOver(Act, kind="arkham.hand-over"):
    """Spent monsters rejoin the pool, and spent gates go under their stack."""

    gates: tuple[str, ...]
    monsters: tuple[str, ...]

    def names(self, game: Arkham) -> tuple[Name, ...]:
        return (*(game.content.gate[gate].label for gate in self.gates), *map(game.content.name, self.monsters))

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        you.gate_trophies = [gate for gate in you.gate_trophies if gate not in self.gates]
        you.monster_trophies = [monster for monster in you.monster_trophies if monster not in self.monsters]
        game.world.gate_stack.put_under(*self.gates)
        game.world.pool += self.monsters
        game.tell(told.TrophiesSpent(game.name(self.seat), self.names(game)), "AH-15")


class SpendTrophies(Ask, kind="arkham.spend-trophies"):
    worth: int
    doing = _("spending trophies")

    def question(self, game: Arkham, seat: int) -> Question:
        help = _("Unspent gate trophies count towards winning by closing the last gate.")
        return Question(_("Which trophies will you spend?"), help, "AH-15")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        you = game.investigator(seat)
        for gates in range(min(self.worth, len(you.gate_trophies)) + 1):
            monsters = _least_waste(game, you.monster_trophies, (self.worth - gates) * TOUGHNESS_PER_TROPHY)
            if monsters is not None:
                payment = HandOver(seat, tuple(you.gate_trophies[:gates]), monsters)
                yield Option(f"gates:{gates}", joined(payment.names(game)), (payment,), icon="trophy", about=gates)


def _least_waste(game: Arkham, trophies: list[str], toughness: int) -> tuple[str, ...] | None:
    """The fewest monsters with the least toughness that is enough."""
    by_total: dict[int, tuple[str, ...]] = {0: ()}
    for monster in trophies:
        for total, monsters in list(by_total.items()):
            more = total + game.monster(monster).toughness
            if more not in by_total or len(monsters) + 1 < len(by_total[more]):
                by_total[more] = (*monsters, monster)
    enough = [total for total in by_total if total >= toughness]
    return by_total[min(enough)] if enough else None
