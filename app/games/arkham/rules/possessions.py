"""AH-15, AH-24: gaining and losing money, clues and cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.games.arkham import bonuses
from app.games.arkham.content.cards import Asset
from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import Vital
from app.games.arkham.events import investigators as told
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask, Steps
from app.kernel import Option, Question, Words, _, joined, ngettext


@dataclass(frozen=True, slots=True)
class Ware:
    card: str
    price: int | None = None


@dataclass(frozen=True, slots=True)
class Toll:
    left: int
    owed: int
    items: int | None  # how many there were, when the toll is half of them


def gain(
    game: Arkham, seat: int, *, money: int = 0, clues: int = 0, sanity: int = 0, stamina: int = 0, rule: str = ""
) -> None:
    you = game.investigator(seat)
    you.money += money
    you.clues += clues
    sanity, stamina = _heal(game, seat, Vital.SANITY, sanity), _heal(game, seat, Vital.STAMINA, stamina)
    if money or clues or sanity or stamina:
        game.tell(told.Gained(game.name(seat), money, clues, sanity, stamina), rule)


def _heal(game: Arkham, seat: int, vital: Vital, amount: int) -> int:
    healed = min(amount, missing(game, seat, vital)) if amount else 0
    game.investigator(seat).points[vital] += healed
    return healed


def missing(game: Arkham, seat: int, vital: Vital) -> int:
    return max(bonuses.maximum(game, seat, vital) - game.investigator(seat).points[vital], 0)


def deduct(
    game: Arkham,
    seat: int,
    how: type[told.Changed],
    *,
    money: int = 0,
    clues: int = 0,
    sanity: int = 0,
    stamina: int = 0,
    rule: str = "",
) -> None:
    """Take as much as there is. Whoever may bring sanity or stamina to 0 must go on to `Reckon`."""
    you = game.investigator(seat)
    money, clues = min(money, you.money), min(clues, you.clues)
    sanity, stamina = min(sanity, you.points[Vital.SANITY]), min(stamina, you.points[Vital.STAMINA])
    you.money -= money
    you.clues -= clues
    you.points[Vital.SANITY] -= sanity
    you.points[Vital.STAMINA] -= stamina
    if money or clues or sanity or stamina:
        game.tell(how(game.name(seat), money, clues, sanity, stamina), rule)


def keep_within_maximums(game: Arkham, seat: int) -> None:
    points = game.investigator(seat).points
    for vital in Vital:
        points[vital] = min(points[vital], max(bonuses.maximum(game, seat, vital), 1))


def find(game: Arkham, seat: int, cards: list[str], sort: str) -> str | None:
    """Take the first card of a sort out of a deck."""
    game.reveal(seat)
    card = next((card for card in cards if game.content.card[card].is_a(sort)), None)
    if card is not None:
        cards.remove(card)
    return card


def acquire(game: Arkham, seat: int, card: str, rule: str = "") -> None:
    game.investigator(seat).cards.append(card)
    game.tell(told.Acquired(game.name(seat), game.content.name(card), card), rule)


def put_back(game: Arkham, cards: Iterable[str]) -> None:
    """AH-15: all discards go under their decks."""
    for card in cards:
        game.world.stocks[game.content.card[card].deck].put_under(card)
        if card in game.world.exhausted:
            game.world.exhausted.remove(card)


def discard(game: Arkham, seat: int, card: str, rule: str = "") -> None:
    game.investigator(seat).cards.remove(card)
    put_back(game, [card])
    game.tell(told.Discarded(game.name(seat), game.content.name(card)), rule)
    keep_within_maximums(game, seat)


def one_of_each(game: Arkham, cards: Iterable[str]) -> list[str]:
    """Two copies of a card are one choice."""
    return list({game.content.card[card].id: card for card in cards}.values())


@lru_cache(maxsize=256)
def card_text(asset: Asset, content: Content) -> Words:
    return joined(asset.rules_text(content), "space")


def card_option(game: Arkham, verb: str, ware: Ware, then: Steps, label: Words | None = None) -> Option:
    card = game.content.card[ware.card]
    text = card_text(card, game.content)
    return Option(f"{verb}:{ware.card}", label or card.label, then, text, icon=card.icon, group="cards", about=ware)


class Drop(Act, kind="arkham.drop"):
    card: str
    rule: str = ""

    def run(self, game: Arkham) -> None:
        discard(game, self.seat, self.card, self.rule)


class Discard(Ask, kind="arkham.discard"):
    """The player picks, one card at a time."""

    sort: str
    toll: Toll
    rule: str = ""
    doing = _("choosing what to lose")

    def question(self, game: Arkham, seat: int) -> Question:
        why = None
        if self.toll.items is not None:
            why = _(
                "Half of your {items} items, rounded down, is {owed}. Spells are items; allies and skills are not.",
                items=self.toll.items,
                owed=self.toll.owed,
            )
        title = ngettext("Pick {n} card to lose", "Pick {n} cards to lose", self.toll.left)
        return Question(title, why, self.rule, self.toll)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        rest = Toll(self.toll.left - 1, self.toll.owed, self.toll.items)
        again = (Discard(seat, self.sort, rest, self.rule),) if rest.left else ()
        for card in one_of_each(game, game.held(seat, self.sort)):
            yield card_option(game, "discard", Ware(card), (Drop(seat, card, self.rule), *again))


def discard_some(game: Arkham, seat: int, sort: str, count: int, rule: str = "") -> None:
    held = game.held(seat, sort)
    if count < len(held):
        game.then(Discard(seat, sort, Toll(count, count, None), rule))
    else:
        game.then(*(Drop(seat, card, rule) for card in held))


def discard_half_the_items(game: Arkham, seat: int, rule: str = "") -> None:
    items = len(game.held(seat, "item"))
    if owed := items // 2:
        game.then(Discard(seat, "item", Toll(owed, owed, items), rule))
