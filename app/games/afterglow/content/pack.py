"""A whole Afterglow pack, indexed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from app.games.afterglow.content.bands import Ability, Faction, ListedUnit, Recruit, UnitType, Weapon
from app.games.afterglow.content.campaign import CampaignRules
from app.games.afterglow.content.numbers import Numbers
from app.games.afterglow.content.scenarios import Find, Layout, Mission, Scenario
from app.games.afterglow.content.tables import Table
from app.games.afterglow.content.terms import MODIFIERS, MOMENTS
from app.kernel import Name, Strict, Text, Words

MISSIONS_DEALT = 3  # AG-10


@dataclass(frozen=True, eq=False)
class Content(Strict):
    numbers: Numbers
    weapons: tuple[Weapon, ...]
    abilities: tuple[Ability, ...]
    factions: tuple[Faction, ...]
    tables: tuple[Table, ...]
    layouts: tuple[Layout, ...]
    scenarios: tuple[Scenario, ...]
    missions: tuple[Mission, ...]
    finds: tuple[Find, ...]
    campaign: CampaignRules
    units: tuple[ListedUnit, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "factions", tuple(map(self._with_units, self.factions)))
        object.__setattr__(self, "finds", tuple(sorted(self.finds, key=lambda find: find.up_to)))

    def points(self, recruit: Recruit) -> int:
        unit_type = self.unit_type[recruit.type]
        weapons = sum(self.weapon[id].points for id in recruit.weapons)
        abilities = sum(self.ability[id].points for id in recruit.abilities)
        return unit_type.points + unit_type.size * (weapons + abilities)

    @cached_property
    def weapon(self) -> dict[str, Weapon]:
        return {weapon.id: weapon for weapon in self.weapons}

    @cached_property
    def ability(self) -> dict[str, Ability]:
        return {ability.id: ability for ability in self.abilities}

    @cached_property
    def faction(self) -> dict[str, Faction]:
        return {faction.id: faction for faction in self.factions}

    @cached_property
    def unit_type(self) -> dict[str, UnitType]:
        return {each.id: each for faction in self.factions for each in faction.types}

    @cached_property
    def table(self) -> dict[str, Table]:
        return {table.id: table for table in self.tables}

    @cached_property
    def layout(self) -> dict[str, Layout]:
        return {layout.id: layout for layout in self.layouts}

    @cached_property
    def scenario(self) -> dict[str, Scenario]:
        return {scenario.id: scenario for scenario in self.scenarios}

    @cached_property
    def mission(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}

    @cached_property
    def modified_by(self) -> Callable[..., frozenset[str]]:
        """The stats that a scenario and some weapons and abilities can change. Most lookups end here."""

        @cache
        def stats(scenario: str, *ids: str | None) -> frozenset[str]:
            cards = [self.scenario[scenario], *(self.weapon.get(id) or self.ability[id] for id in ids if id)]
            return frozenset(modifier.stat for card in cards for modifier in card.modifiers)

        return stats

    def name(self, id: str) -> Name:
        return self.weapon[id].label if id in self.weapon else self.ability[id].label

    def stat(self, id: str) -> Text:
        return MODIFIERS[id]

    def moment(self, id: str) -> Words:
        return MOMENTS[id]

    def _with_units(self, faction: Faction) -> Faction:
        listed = {unit.id: unit for unit in self.units if unit.faction == faction.id}
        types = [listed.pop(each.id, each) for each in faction.types]
        return replace(faction, types=(*types, *listed.values()))
