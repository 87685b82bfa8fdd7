"""Money, clues, sanity, stamina and statuses."""

from typing import Literal

from app.games.arkham.content.terms import VITALS, Status, Vital
from app.games.arkham.events.investigators import Lost, Maimed, Paid, Touched, amounts
from app.games.arkham.game import Arkham
from app.games.arkham.rules import statuses
from app.games.arkham.rules.collapse import Reckon, Suffer, devour
from app.games.arkham.rules.possessions import deduct, discard_half_the_items, gain, missing
from app.games.arkham.rules.shopping import SpendTrophies
from app.games.arkham.state import Boon
from app.games.arkham.verbs.base import OnYou
from app.kernel import Amount, Count, Glossary, Modifier, Scope, Words, _, joined, ngettext

NOTHING_TO_HEAL = _("You have nothing to recover.")


class Sum(OnYou):
    money: Amount = 0
    clues: Amount = 0
    sanity: Amount = 0
    stamina: Amount = 0

    @property
    def what(self) -> Words:
        return amounts(self.money, self.clues, self.sanity, self.stamina)


class Gain(Sum, kind="arkham.gain"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        gain(game, seat, money=self.money, clues=self.clues, sanity=self.sanity, stamina=self.stamina)

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        healing = ((Vital.SANITY, self.sanity), (Vital.STAMINA, self.stamina))
        heals = any(amount and missing(game, scope.seat, vital) for vital, amount in healing)
        return None if self.money or self.clues or heals else NOTHING_TO_HEAL

    def describe(self, terms: Glossary) -> Words:
        return _("gain {what}", what=self.what)


class Lose(Sum, kind="arkham.lose"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        deduct(game, seat, Lost, money=self.money, clues=self.clues)
        if self.sanity or self.stamina:
            game.then(Suffer(seat, self.sanity, self.stamina))

    def describe(self, terms: Glossary) -> Words:
        return _("lose {what}", what=self.what)


class Pay(Sum, kind="arkham.pay"):
    is_cost = True

    trophies: Amount = 0

    @property
    def what(self) -> Words:
        return amounts(self.money, self.clues, self.sanity, self.stamina, self.trophies)

    def obstacle(self, game: Arkham, scope: Scope) -> Words | None:
        you = game.investigator(scope.seat)
        if self.money > you.money or self.clues > you.clues or self.trophies > game.trophy_worth(scope.seat):
            return _("You cannot pay {what}.", what=self.what)
        if 0 < you.points[Vital.SANITY] <= self.sanity or 0 < you.points[Vital.STAMINA] <= self.stamina:
            return _("Paying {what} would make you collapse.", what=self.what)
        return None

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        deduct(game, seat, Paid, money=self.money, clues=self.clues, sanity=self.sanity, stamina=self.stamina)
        if self.trophies:
            game.then(SpendTrophies(seat, self.trophies))
        if self.sanity or self.stamina:
            game.then(Reckon(seat))

    def describe(self, terms: Glossary) -> Words:
        return _("pay {what}", what=self.what)


class Restore(OnYou, kind="arkham.restore"):
    vital: Vital

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        amount = missing(game, seat, self.vital)
        gain(game, seat, sanity=amount * (self.vital == Vital.SANITY), stamina=amount * (self.vital == Vital.STAMINA))

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return None if missing(game, scope.seat, self.vital) else NOTHING_TO_HEAL

    def describe(self, terms: Glossary) -> Words:
        return _("regain all your {vital}", vital=VITALS[self.vital])


class LoseHalf(OnYou, kind="arkham.lose-half"):
    of: Literal["money", "clues", "items"]

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        you = game.investigator(seat)
        if self.of == "items":
            discard_half_the_items(game, seat)
        elif self.of == "money":
            deduct(game, seat, Lost, money=you.money // 2)
        else:
            deduct(game, seat, Lost, clues=you.clues // 2)

    def describe(self, terms: Glossary) -> Words:
        phrases = {"money": _("lose half your money"), "clues": _("lose half your clues")}
        return phrases.get(self.of, _("lose half your items"))


class LoseAll(OnYou, kind="arkham.lose-all"):
    of: Literal["money", "clues"]

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        you = game.investigator(seat)
        deduct(game, seat, Lost, money=you.money * (self.of == "money"), clues=you.clues * (self.of == "clues"))

    def describe(self, terms: Glossary) -> Words:
        return _("lose all your money") if self.of == "money" else _("lose all your clues")


class Maim(OnYou, kind="arkham.maim"):
    sanity: Amount = 0
    stamina: Amount = 0

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        maimed = game.investigator(seat).maimed
        for vital, amount in ((Vital.SANITY, self.sanity), (Vital.STAMINA, self.stamina)):
            if amount:
                maimed[vital] = maimed.get(vital, 0) + amount
                game.tell(Maimed(game.name(seat), vital, amount))
        game.then(Reckon(seat))

    def describe(self, terms: Glossary) -> Words:
        return _("lose {what} from your maximum for good", what=amounts(sanity=self.sanity, stamina=self.stamina))


class Become(OnYou, kind="arkham.become"):
    status: Status

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        statuses.become(game, seat, self.status)

    def futile(self, game: Arkham, scope: Scope) -> Words | None:
        return statuses.why_not(game, scope.seat, self.status)

    def describe(self, terms: Glossary) -> Words:
        return {
            Status.BLESSED: _("be blessed"),
            Status.CURSED: _("be cursed"),
            Status.RETAINER: _("gain a retainer"),
            Status.LOAN: _("take a loan of $10"),
            Status.MEMBER: _("join the Lodge"),
            Status.DEPUTY: _("become the deputy"),
        }[self.status]


class Cease(OnYou, kind="arkham.cease"):
    status: Status

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        statuses.cease(game, seat, self.status)

    def describe(self, terms: Glossary) -> Words:
        return {
            Status.BLESSED: _("lose any blessing"),
            Status.CURSED: _("be rid of any curse"),
            Status.RETAINER: _("lose any retainer"),
            Status.LOAN: _("have any loan written off"),
            Status.MEMBER: _("leave the Lodge"),
            Status.DEPUTY: _("lose the deputy’s post"),
        }[self.status]


class Grant(OnYou, kind="arkham.boon"):
    modifiers: tuple[Modifier, ...]
    turns: Count = 1

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        game.investigator(seat).boons.append(Boon(source=scope.source, turns=self.turns, modifiers=self.modifiers))
        game.tell(Touched(game.name(seat), scope.source))
        game.then(Reckon(seat))

    def describe(self, terms: Glossary) -> Words:
        boon: Words = joined(modifier.describe(terms) for modifier in self.modifiers)
        # A phrase such as "+1 Will" needs a verb, and "you ignore physical resistance" has one.
        if all(terms.stat(modifier.stat).source.startswith("{amount}") for modifier in self.modifiers):
            boon = _("get {bonus}", bonus=boon)
        return ngettext(
            "{boon} until the next mythos card", "{boon} until {n} more mythos cards are drawn", self.turns, boon=boon
        )


class Devour(OnYou, kind="arkham.devour"):
    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        devour(game, seat, "AH-26")

    def describe(self, terms: Glossary) -> Words:
        return _("be devoured")
