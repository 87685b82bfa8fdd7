"""What investigators gain and suffer."""

from app.games.arkham.content.terms import VITALS, Status, Vital
from app.kernel import Event, Name, Weight, Words, _, joined, ngettext


def amounts(money: int = 0, clues: int = 0, sanity: int = 0, stamina: int = 0, trophies: int = 0) -> Words:
    """The ones that are not zero: "$2 and 1 clue"."""
    phrases = [
        (money, _("${n}", n=money)),
        (clues, ngettext("{n} clue", "{n} clues", clues)),
        (sanity, _("{n} sanity", n=sanity)),
        (stamina, _("{n} stamina", n=stamina)),
        (
            trophies,
            ngettext(
                "a gate trophy or {toughness} toughness of monster trophies",
                "{n} gate trophies or {toughness} toughness of monster trophies",
                trophies,
                toughness=5 * trophies,
            ),
        ),
    ]
    return joined(phrase for amount, phrase in phrases if amount)


class Changed(Event):
    who: Name
    money: int = 0
    clues: int = 0
    sanity: int = 0
    stamina: int = 0

    def words(self) -> Words:
        return self.says.format(who=self.who, what=amounts(self.money, self.clues, self.sanity, self.stamina))


class Gained(Changed, kind="arkham.gained"):
    says = _("{who} gains {what}.")
    icon = "receive-money"


class Lost(Changed, kind="arkham.lost"):
    says = _("{who} loses {what}.")
    icon = "broken-heart"


class Paid(Changed, kind="arkham.paid"):
    says = _("{who} pays {what}.")
    icon = "pay-money"


class Maimed(Event, kind="arkham.maimed"):
    who: Name
    vital: Vital
    by: int
    icon = "bleeding-wound"

    def words(self) -> Words:
        return _("{who} loses {n} maximum {vital} for good.", who=self.who, n=self.by, vital=VITALS[self.vital])


class Entered(Event, kind="arkham.entered"):
    who: Name
    sheet: Name
    at: Name
    says = _("{sheet} takes up the case at {at}.")
    icon = "magnifying-glass"


class SlidersSet(Event, kind="arkham.sliders-set"):
    who: Name
    speed: int
    sneak: int
    fight: int
    will: int
    lore: int
    luck: int
    says = _(
        "{who} sets Speed {speed}, Sneak {sneak}, Fight {fight}, Will {will}, Lore {lore} and Luck {luck}, "
        "before bonuses."
    )
    icon = "settings-knobs"


class Acquired(Event, kind="arkham.acquired"):
    who: Name
    card: Name
    id: str
    says = _("{who} gains {card}.")
    icon = "card-draw"
    weight = Weight.BEAT


class Equipped(Event, kind="arkham.equipped"):
    who: Name
    cards: tuple[Name, ...]
    icon = "knapsack"

    def words(self) -> Words:
        return _("{who} starts with {cards}.", who=self.who, cards=joined(self.cards))


class Discarded(Event, kind="arkham.discarded"):
    who: Name
    card: Name
    says = _("{who} discards {card}.")
    icon = "card-discard"


class NothingLeft(Event, kind="arkham.nothing-left"):
    who: Name
    says = _("{who} finds that there is no such card left.")
    icon = "card-draw"


class LeftEmptyHanded(Event, kind="arkham.left-empty-handed"):
    who: Name
    cards: tuple[Name, ...]
    icon = "shop"

    def words(self) -> Words:
        return _("{who} is shown {cards}, and buys nothing.", who=self.who, cards=joined(self.cards))


class Used(Event, kind="arkham.used"):
    who: Name
    card: Name
    says = _("{who} uses {card}.")
    icon = "card-play"


class Touched(Event, kind="arkham.touched"):
    who: Name
    source: Name
    says = _("{who} is under the influence of {source} for a while.")
    icon = "sands-of-time"


class TrophiesSpent(Event, kind="arkham.trophies-spent"):
    who: Name
    trophies: tuple[Name, ...]
    icon = "trophy"

    def words(self) -> Words:
        return _("{who} gives up trophies: {trophies}.", who=self.who, trophies=joined(self.trophies))


class Traded(Event, kind="arkham.traded"):
    giver: Name
    taker: Name
    cards: tuple[Name, ...]
    money: int
    icon = "trade"

    def words(self) -> Words:
        goods = joined([*self.cards, *([amounts(money=self.money)] if self.money else [])])
        return _("{giver} hands {goods} to {taker}.", giver=self.giver, taker=self.taker, goods=goods)


class TradeRefused(Event, kind="arkham.trade-refused"):
    who: Name
    says = _("{who} turns the trade down.")
    icon = "trade"


class Became(Event, kind="arkham.became"):
    who: Name
    status: Status
    icon = "wax-seal"

    def words(self) -> Words:
        return {
            Status.BLESSED: _("{who} is blessed."),
            Status.CURSED: _("{who} is cursed."),
            Status.RETAINER: _("{who} is put on a retainer."),
            Status.LOAN: _("{who} takes out a loan."),
            Status.MEMBER: _("{who} joins the Lodge."),
            Status.DEPUTY: _("{who} is sworn in as deputy."),
        }[self.status].format(who=self.who)


class Ceased(Event, kind="arkham.ceased"):
    who: Name
    status: Status
    icon = "wax-seal"

    def words(self) -> Words:
        return {
            Status.BLESSED: _("{who} is no longer blessed."),
            Status.CURSED: _("{who} is no longer cursed."),
            Status.RETAINER: _("{who} loses the retainer."),
            Status.LOAN: _("{who} owes the bank nothing more."),
            Status.MEMBER: _("{who} is no longer of the Lodge."),
            Status.DEPUTY: _("{who} is no longer deputy."),
        }[self.status].format(who=self.who)


class Defaulted(Event, kind="arkham.defaulted"):
    who: Name
    says = _("{who} cannot pay the bank, and the bailiffs take every item.")
    icon = "bank"
    weight = Weight.BEAT


class Shrugged(Event, kind="arkham.shrugged"):
    who: Name
    because: Name
    says = _("Because of {because}, nothing comes of it for {who}.")
    icon = "magic-shield"


class Collapsed(Event, kind="arkham.collapsed"):
    who: Name
    vital: Vital
    refuge: Name
    icon = "falling"
    weight = Weight.BEAT
    milestone = True

    def words(self) -> Words:
        mad, hurt = _("{who} goes mad, and comes to at {refuge}."), _("{who} passes out, and comes to at {refuge}.")
        return (mad if self.vital == Vital.SANITY else hurt).format(who=self.who, refuge=self.refuge)


class LostInTime(Event, kind="arkham.lost-in-time"):
    who: Name
    says = _("{who} is lost in time and space.")
    icon = "vortex"
    weight = Weight.BEAT
    milestone = True


class Arrested(Event, kind="arkham.arrested"):
    who: Name
    says = _("{who} is arrested, and locked in the cell.")
    icon = "imprisoned"
    weight = Weight.BEAT


class Devoured(Event, kind="arkham.devoured"):
    who: Name
    says = _("{who} is devoured.")
    icon = "gluttonous-smile"
    weight = Weight.STORY
    milestone = True
