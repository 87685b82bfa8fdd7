"""What an Arkham pack may hold."""

from app.games.arkham.content.cards import Possession, Sheet
from app.games.arkham.content.foes import AncientOne, Monster
from app.games.arkham.content.stories import Encounter, GateCard, Mythos
from app.games.arkham.content.town import Board, Location, OtherWorld, Place, Street
from app.kernel import Json, Section, _, pgettext


def _used(then: list[Json]) -> Json:
    return {"use": {"phase": "upkeep", "then": then}}


def _at_once(then: list[Json]) -> Json:
    return {"then": then}


SECTIONS = (
    Section("investigators", _("Investigators"), Sheet, by_hand=_used),
    Section("possessions", _("Possessions"), Possession, flat=True, by_hand=_used),
    Section("monsters", _("Monsters"), Monster, flat=True, by_hand=lambda then: {"defeated": then}),
    Section("ancient_ones", _("Ancient Ones"), AncientOne),
    Section("encounters", pgettext("in Arkham", "Encounters"), Encounter, by_hand=_at_once),
    Section("gate_cards", _("Gate cards"), GateCard),
    Section("mythos", _("Mythos cards"), Mythos, by_hand=_at_once),
    Section("streets", _("Streets"), Street),
    Section("locations", _("Locations"), Location),
    Section("worlds", _("Other worlds"), OtherWorld),
    Section("elsewhere", _("Other places"), Place),
    Section("board", _("Map"), Board, key=None),
)
