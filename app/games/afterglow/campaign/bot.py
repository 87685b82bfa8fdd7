"""How a bot spends between battles: it fills its ranks, hands out its stash, and trains what each unit does best."""

from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.campaign.offers import Market, Offer, Shelf, buy
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import Stat


def spend(content: Content, band: Band) -> None:
    """It ends, since each purchase uses up experience, scrap or a weapon of the stash."""
    while True:
        legal = (offer for offer in Market(content, band).offers() if offer.barred is None)
        appeal, best = max(((_appeal(content, band, offer), offer.id) for offer in legal), default=(0, ""))
        if appeal <= 0:
            return
        buy(content, band, best)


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
