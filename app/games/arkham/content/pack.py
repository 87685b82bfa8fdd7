"""A whole Arkham pack, indexed."""

from dataclasses import dataclass
from functools import cached_property

from app.games.arkham.content.cards import Asset, Possession, Sheet
from app.games.arkham.content.foes import CULTIST, AncientOne, Monster
from app.games.arkham.content.ids import copy_ids
from app.games.arkham.content.stories import Encounter, GateCard, Mythos, Tale
from app.games.arkham.content.terms import AREAS, MOMENTS, STATS
from app.games.arkham.content.town import Board, Location, OtherWorld, Place, Street, Town
from app.kernel import Name, Strict, Text, Words, _

GATES_PER_WORLD = 2
DISTRICT = "district:"


@dataclass(frozen=True, eq=False)
class Content(Strict):
    board: Board
    streets: tuple[Street, ...]
    locations: tuple[Location, ...]
    elsewhere: tuple[Place, ...]
    worlds: tuple[OtherWorld, ...]
    investigators: tuple[Sheet, ...]
    ancient_ones: tuple[AncientOne, ...]
    monsters: tuple[Monster, ...]
    possessions: tuple[Possession, ...]
    encounters: tuple[Encounter, ...] = ()
    gate_cards: tuple[GateCard, ...] = ()
    mythos: tuple[Mythos, ...] = ()

    @cached_property
    def town(self) -> Town:
        return Town(self.streets, self.locations)

    @cached_property
    def place(self) -> dict[str, Place]:
        return {place.id: place for place in (*self.streets, *self.locations, *self.elsewhere, *self.worlds)}

    @cached_property
    def street(self) -> dict[str, Street]:
        return {street.id: street for street in self.streets}

    @cached_property
    def location(self) -> dict[str, Location]:
        return {location.id: location for location in self.locations}

    @cached_property
    def world(self) -> dict[str, OtherWorld]:
        return {world.id: world for world in self.worlds}

    @cached_property
    def gate(self) -> dict[str, OtherWorld]:
        """The world that each gate token leads to."""
        return {id: world for world in self.worlds for id in copy_ids(world.id, GATES_PER_WORLD)}

    @cached_property
    def sheet(self) -> dict[str, Sheet]:
        return {sheet.id: sheet for sheet in self.investigators}

    @cached_property
    def card(self) -> dict[str, Possession]:
        """Every physical possession."""
        return {id: card for card in self.possessions for id in copy_ids(card.id, card.copies)}

    @cached_property
    def asset(self) -> dict[str, Asset]:
        return {**self.card, **self.sheet}

    @cached_property
    def ancient_one(self) -> dict[str, AncientOne]:
        return {ancient.id: ancient for ancient in self.ancient_ones}

    @cached_property
    def monster(self) -> dict[str, Monster]:
        """Every monster token, as printed."""
        return {id: monster for monster in self.monsters for id in copy_ids(monster.id, monster.copies)}

    @cached_property
    def monsters_under(self) -> dict[str, dict[str, Monster]]:
        """For each Ancient One, every monster token with its cultists changed."""
        return {
            ancient.id: {
                id: ancient.cultists.change(monster) if CULTIST in monster.traits else monster
                for id, monster in self.monster.items()
            }
            for ancient in self.ancient_ones
        }

    @cached_property
    def gate_card(self) -> dict[str, GateCard]:
        return {card.id: card for card in self.gate_cards}

    @cached_property
    def tale(self) -> dict[str, Tale]:
        """Every encounter, and every entry of a gate card."""
        entries = {id: entry for card in self.gate_cards for id, entry in card.tales.items()}
        return {**entries, **{encounter.id: encounter for encounter in self.encounters}}

    @cached_property
    def mythos_card(self) -> dict[str, Mythos]:
        return {card.id: card for card in self.mythos}

    @cached_property
    def fixed_areas(self) -> dict[str, tuple[str, ...]]:
        """The places of each area that play cannot change."""
        districts = {
            DISTRICT + street.id: (street.id, *(each.id for each in self.locations if each.street == street.id))
            for street in self.streets
        }
        return {
            **{id: (id,) for id in self.place},
            **districts,
            "town": (*self.street, *self.location),
            "streets": tuple(self.street),
            "locations": tuple(self.location),
            "unstable": tuple(location.id for location in self.locations if location.unstable),
            "other-worlds": tuple(self.world),
        }

    def tale_name(self, id: str) -> Name:
        return Name(self.tale[id].name, f"tale:{id}")

    def name(self, id: str) -> Name:
        return (self.place.get(id) or self.card.get(id) or self.monster[id]).label

    def where(self, area: str) -> Words:
        if area in AREAS:
            return AREAS[area]
        if area.startswith(DISTRICT):
            return _("in {street} and its locations", street=self.name(area.removeprefix(DISTRICT)))
        return (_("at {place}") if area in self.location else _("in {place}")).format(place=self.name(area))

    def stat(self, id: str) -> Text:
        return STATS[id]

    def moment(self, id: str) -> Words:
        return MOMENTS[id]
