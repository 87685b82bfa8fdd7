"""How a bot spends between battles: it fills its ranks, hands out its stash, and trains what each unit does best."""

from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.campaign.offers import Market, Offer, Shelf, accept
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Stat

MOST_PURCHASES = 30  # at a time, however rich a pack makes it


def spend(content: Content, band: Band) -> None:
    for _purchase in range(MOST_PURCHASES):
        legal = (offer for offer in Market(content, band).offers() if offer.barred is None)
        best = max(legal, key=lambda offer: (_appeal(content, band, offer), offer.id), default=None)
        if best is None or _appeal(content, band, best) <= 0:
            return
        accept(band, best)


def _appeal(content: Content, band: Band, offer: Offer) -> float:
    unit = offer.unit
    match offer.shelf:
        case Shelf.ARM if unit and not offer.scrap:
            weapon = content.weapon[offer.item]
            alike = [content.weapon[id] for id in unit.weapons if bool(content.weapon[id].range) == bool(weapon.range)]
            return 300 + weapon.points if all(weapon.points > each.points for each in alike) else 0
        case Shelf.SELL:
            return 200
        case Shelf.RECRUIT:
            return 100 + offer.scrap
        case Shelf.REFIT if offer.item == "model":
            return 150
        case Shelf.REFIT if unit and len(band.units) >= content.campaign.most_units:
            return unit.worth(content)
        case Shelf.ADVANCE if unit and offer.item in (_trade(content, unit), Stat.TOUGHNESS, Stat.DEFENCE):
            return offer.xp
    return 0


def _trade(content: Content, unit: Veteran) -> Stat:
    armed = any(content.weapon[id].range for id in unit.weapons)
    return Stat.SHOOTING if armed and unit.stat(Stat.SHOOTING) >= unit.stat(Stat.MELEE) else Stat.MELEE
