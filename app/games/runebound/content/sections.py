"""What a Runebound pack may hold."""

from app.games.runebound.content.cards import Encounter, Enemy, HeroSheet, MarketCard, WorldEvent
from app.games.runebound.content.land import Land, TerrainDie
from app.kernel import Json, Section, _


def _used(then: list[Json]) -> Json:
    return {"use": {"at": "any-time", "then": then}}


def _before_combat(then: list[Json]) -> Json:
    return {"triggers": [{"at": "before-combat", "then": then}]}


def _at_once(then: list[Json]) -> Json:
    return {"then": then}


SECTIONS = (
    Section("heroes", _("Heroes"), HeroSheet, by_hand=_used),
    Section("market", _("Market cards"), MarketCard, flat=True, by_hand=_used),
    Section("challenges", _("Challenges"), Enemy, flat=True, by_hand=_before_combat),
    Section("encounters", _("Encounters"), Encounter, by_hand=_at_once),
    Section("events", _("Events"), WorldEvent, by_hand=_at_once),
    Section("dragons", _("Dragons"), Enemy, flat=True, by_hand=_before_combat),
    Section("margath", _("Ruler of dragons"), Enemy, key=None, by_hand=_before_combat),
    Section("rune", _("Dragon rune"), MarketCard, key=None, by_hand=_used),
    Section("land", _("Map"), Land, key=None),
    Section("terrain_die", _("Terrain die"), TerrainDie, key=None),
)
