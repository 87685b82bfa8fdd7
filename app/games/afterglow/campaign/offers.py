"""What experience and scrap can buy. One list feeds the page, the check of a purchase and the bot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from app.games.afterglow.campaign import history
from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.content.bands import Ability, UnitType, Weapon
from app.games.afterglow.content.campaign import Advance
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import ROLES, STAT_NAMES, Role, Stat
from app.kernel import IllegalAnswer, Name, Words, _, joined, ngettext

RULE = "AG-54"


class Shelf(StrEnum):
    ADVANCE = "advance"
    LEARN = "learn"
    ARM = "arm"
    REFIT = "refit"
    STASH = "stash"
    DISMISS = "dismiss"
    RECRUIT = "recruit"
    SELL = "sell"


@dataclass(frozen=True)
class Offer:
    shelf: Shelf
    unit: Veteran | None
    item: str
    label: Words
    icon: str
    take: Callable[[], None]
    detail: Words | None = None
    xp: int = 0
    scrap: int = 0  # a sale's is below zero
    barred: Words | None = None

    @property
    def id(self) -> str:
        return f"{self.shelf}:{self.unit.id}:{self.item}" if self.unit else f"{self.shelf}:{self.item}"


def buy(content: Content, band: Band, id: str, name: str = "") -> None:
    """`name` is for a recruit. IllegalAnswer has changed nothing."""
    offer = next((each for each in Market(content, band, name).offers() if each.id == id), None)
    if offer is None:
        raise IllegalAnswer(_("That is not on offer now."), RULE)
    if offer.barred is not None:
        raise IllegalAnswer(offer.barred, RULE)
    accept(band, offer)


def accept(band: Band, offer: Offer) -> None:
    """One that is not barred, and that was made to the band as it stands."""
    band.scrap -= offer.scrap
    if offer.unit:
        offer.unit.xp -= offer.xp
    offer.take()


class Market:
    def __init__(self, content: Content, band: Band, recruits_name: str = "") -> None:
        self.content = content
        self.rules = content.campaign
        self.band = band
        self.recruits_name = recruits_name

    def offers(self) -> Iterator[Offer]:
        """Barred ones too, each with its reason."""
        return map(self._unless_too_dear, self._all())

    def _all(self) -> Iterator[Offer]:
        for unit in self.band.units:
            yield from (self._advance(unit, advance) for advance in self.rules.advances)
            yield from (self._learn(unit, each) for each in self.content.abilities if each.id not in unit.abilities)
            for_sale = (each for each in self.content.weapons if not each.natural and each.id not in unit.weapons)
            yield from (self._arm(unit, weapon) for weapon in for_sale)
            yield self._armour(unit)
            if unit.size < unit.type.size:
                yield self._reinforce(unit)
            yield from (self._put_away(unit, id) for id in dict.fromkeys(unit.equipment(self.content)))
            yield self._dismiss(unit)
        yield from (self._recruit(each) for each in self.band.types if each.role != Role.LEADER)
        yield from (self._sell(self.content.weapon[id]) for id in dict.fromkeys(self.band.stash))

    def _unless_too_dear(self, offer: Offer) -> Offer:
        xp, scrap = offer.xp - (offer.unit.xp if offer.unit else 0), offer.scrap - self.band.scrap
        if offer.barred is None and xp > 0:
            return replace(offer, barred=_("Needs {n} more XP.", n=xp))
        if offer.barred is None and scrap > 0:
            return replace(offer, barred=ngettext("Needs {n} more scrap.", "Needs {n} more scrap.", scrap))
        return offer

    # Experience

    def _advance(self, unit: Veteran, advance: Advance) -> Offer:
        stat, now, barred = advance.stat, unit.stat(advance.stat), None
        if stat == Stat.AP.value and unit.is_squad:
            barred = _("A squad always has 2 AP.")
        elif now >= advance.best:
            barred = _("No advance goes above {best}.", best=advance.best)

        def take() -> None:
            unit.advances.append(stat)
            self.band.note(history.Advanced(unit.label, stat, unit.stat(stat)))

        label = _("{stat}: {now} → {then}", stat=STAT_NAMES[stat], now=format(now, "g"), then=format(now + 1, "g"))
        xp = advance.cost + self.rules.repeat_cost * unit.advances.count(stat)
        return Offer(Shelf.ADVANCE, unit, stat, label, advance.icon, take, xp=xp, barred=barred)

    def _learn(self, unit: Veteran, ability: Ability) -> Offer:
        known_here = any(ability.id in each.abilities for each in self.band.types)
        stats, barred = [modifier.stat for modifier in ability.modifiers], None
        if (ability.action or ability.triggers) and not known_here:
            barred = _("Only a band whose own kinds of unit have it can teach it.")
        elif stats == [Stat.INITIATIVE] and not unit.leads:
            barred = _("Only a leader rolls for initiative.")
        elif len(unit.learned) >= self.rules.most_learned:
            most = self.rules.most_learned
            barred = ngettext("A unit can learn at most {n} ability.", "A unit can learn at most {n} abilities.", most)

        def take() -> None:
            unit.learned.append(ability.id)
            self.band.note(history.Learned(unit.label, Name(ability.name)))

        xp = self.rules.ability_cost + ability.points
        return Offer(Shelf.LEARN, unit, ability.id, *self._card(ability), take, self._text(ability), xp, barred=barred)

    # Scrap

    def _arm(self, unit: Veteran, weapon: Weapon) -> Offer:
        """One for each model: from the stash as far as it goes, and the rest bought."""
        stashed, most, barred = min(self.band.stash.count(weapon.id), unit.size), self.rules.most_weapons, None
        if weapon.range and unit.stat(Stat.SHOOTING) < 1:
            barred = _("A model with Shooting 0 cannot use a gun.")
        elif len(unit.equipment(self.content)) >= most:
            barred = ngettext(
                "A model carries at most {n} weapon. Put one in the stash first.",
                "A model carries at most {n} weapons. Put one in the stash first.",
                most,
            )

        def take() -> None:
            for _model in range(stashed):
                self.band.stash.remove(weapon.id)
            unit.weapons.append(weapon.id)
            self.band.note(history.Equipped(unit.label, Name(weapon.name)))

        detail = joined([*([_("From the stash.")] if stashed else []), self._text(weapon)], "space")
        scrap = self._price(weapon) * (unit.size - stashed)
        return Offer(Shelf.ARM, unit, weapon.id, *self._card(weapon), take, detail, scrap=scrap, barred=barred)

    def _armour(self, unit: Veteran) -> Offer:
        def take() -> None:
            unit.armour += 1
            self.band.note(history.Armoured(unit.label, unit.armour))

        best, scrap = self.content.numbers.best_armour, self.rules.armour_price * unit.size
        barred = _("No armour is better than {best}.", best=best) if unit.armour >= best else None
        label = _("{stat}: {now} → {then}", stat=STAT_NAMES["armour"], now=unit.armour, then=unit.armour + 1)
        return Offer(Shelf.REFIT, unit, "armour", label, "shoulder-armor", take, scrap=scrap, barred=barred)

    def _reinforce(self, unit: Veteran) -> Offer:
        def take() -> None:
            unit.size += 1
            self.band.note(history.Reinforced(unit.label))

        label, detail = _("Replace a lost model"), _("It is armed and trained like the others.")
        scrap = ceil(unit.worth(self.content) / unit.size)
        return Offer(Shelf.REFIT, unit, "model", label, "flying-flag", take, detail, scrap=scrap)

    def _put_away(self, unit: Veteran, id: str) -> Offer:
        weapon = Name(self.content.weapon[id].name)

        def take() -> None:
            unit.weapons.remove(id)
            self.band.stash += [id] * unit.size
            self.band.note(history.PutAway(unit.label, weapon))

        return Offer(Shelf.STASH, unit, id, _("Put in the stash: {weapon}", weapon=weapon), "open-chest", take)

    def _dismiss(self, unit: Veteran) -> Offer:
        def take() -> None:
            self.band.units.remove(unit)
            self.band.stash += unit.equipment(self.content) * unit.size
            self.band.note(history.Dismissed(unit.label))

        barred = _("A band cannot dismiss its leader.") if unit.leads else None
        label, detail = _("Dismiss {unit}", unit=unit.label), _("This is for good. Its weapons go to the stash.")
        return Offer(Shelf.DISMISS, unit, "unit", label, "exit-door", take, detail, barred=barred)

    def _recruit(self, type: UnitType) -> Offer:
        def take() -> None:
            self.band.note(history.Recruited(self.band.enlist(self.content, type, self.recruits_name).label))

        most, barred = self.rules.most_units, None
        if len(self.band.units) >= most:
            barred = ngettext("A band has at most {n} unit.", "A band has at most {n} units.", most)
        size = [ngettext("{n} model", "{n} models", type.size)] if type.size > 1 else []
        gear = (Name(self.content.name(id).text) for id in (*type.weapons, *type.abilities))
        detail = joined([ROLES[type.role], *size, *gear], "comma")
        return Offer(Shelf.RECRUIT, None, type.id, Name(type.name), type.icon, take, detail, 0, type.points, barred)

    def _sell(self, weapon: Weapon) -> Offer:
        def take() -> None:
            self.band.stash.remove(weapon.id)
            self.band.note(history.Sold(Name(weapon.name)))

        label, scrap = _("Sell: {weapon}", weapon=Name(weapon.name)), self._price(weapon) // 2
        detail = _("In the stash: {n}.", n=self.band.stash.count(weapon.id))
        barred = None if scrap else _("Nobody would pay for it.")
        return Offer(Shelf.SELL, None, weapon.id, label, weapon.icon, take, detail, scrap=-scrap, barred=barred)

    def _price(self, weapon: Weapon) -> int:
        return max(weapon.points * self.rules.weapon_price, 1)

    def _card(self, card: Weapon | Ability) -> tuple[Name, str]:
        return Name(card.name), card.icon

    def _text(self, card: Weapon | Ability) -> Words:
        return joined(card.describe(self.content), "space")
