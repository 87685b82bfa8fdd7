"""A whole Afterglow pack, checked and indexed."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from app.games.afterglow.content.bands import Ability, Faction, Recruit, UnitType, Weapon
from app.games.afterglow.content.campaign import CampaignRules
from app.games.afterglow.content.numbers import Numbers
from app.games.afterglow.content.scenarios import Find, Layout, Mission, Scenario
from app.games.afterglow.content.tables import Table
from app.games.afterglow.content.terms import MODIFIERS, MOMENTS, Role
from app.kernel import Name, Record, Text, Words

MISSIONS_DEALT = 3  # AG-10
HIGHEST_FIND = 20


@dataclass(frozen=True, eq=False)
class Content:
    __pydantic_config__ = Record.__pydantic_config__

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

    def __post_init__(self) -> None:
        types = [each for faction in self.factions for each in faction.types]
        gear: list[Weapon | Ability] = [*self.weapons, *self.abilities]
        for section in (gear, types, self.factions, self.scenarios, self.missions, self.campaign.cards):
            for id, times in Counter(each.id for each in section).items():
                if times > 1:
                    raise ValueError(f"{times} entries have the id {id!r}")
        powers: list[Weapon | Ability | Scenario] = [*gear, *self.scenarios, *self.campaign.cards]
        for card in powers:
            _known(card.name, "stat", (modifier.stat for modifier in card.modifiers), MODIFIERS)
            _known(card.name, "moment", (trigger.at for trigger in card.triggers), MOMENTS)
        for mark in self.campaign.mark.values():
            _known(mark.name, "weapon", [mark.grows] if mark.grows else [], self.weapon)
        for unit_type in types:
            self._check_type(unit_type)
        for faction in self.factions:
            self.check_band(faction.name, faction.band, faction.brought.limit if faction.brought else None)
        for scenario in self.scenarios:
            _known(scenario.name, "table", [scenario.table], self.table)
            _known(scenario.name, "layout", [scenario.layout], self.layout)
            if not 1 <= scenario.turns <= self.numbers.longest_battle:
                raise ValueError(f"{scenario.name} must last from 1 to {self.numbers.longest_battle} turns")
        if len(self.missions) < 2 * MISSIONS_DEALT:
            raise ValueError(f"the pack needs {2 * MISSIONS_DEALT} missions or more")
        if max((find.up_to for find in self.finds), default=0) < HIGHEST_FIND:
            raise ValueError(f"the scavenging table must go up to {HIGHEST_FIND}")

    def check_band(self, name: str, band: Sequence[Recruit], limit: int | None = None) -> None:
        """AG-8: within the agreed points, with exactly one leader."""
        for recruit in band:
            _known(recruit.name, "unit type", [recruit.type], self.unit_type)
            self._check_gear(recruit)
        leaders = sum(self.unit_type[each.type].size for each in band if self.unit_type[each.type].role == Role.LEADER)
        if leaders != 1:
            raise ValueError(f"{name} has {leaders} leaders, and needs exactly one")
        limit = limit or self.numbers.band_points
        if (points := sum(map(self.points, band))) > limit:
            raise ValueError(f"{name} costs {points} points, and the limit is {limit}")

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

    def _check_type(self, unit_type: UnitType) -> None:
        self._check_gear(unit_type)
        numbers = self.numbers
        if unit_type.base not in numbers.heights:
            raise ValueError(f"{unit_type.name} has a {unit_type.base} mm base, which has no height")
        if unit_type.size != 1 and not numbers.smallest_squad <= unit_type.size <= numbers.largest_squad:
            raise ValueError(f"{unit_type.name} must have {numbers.smallest_squad} to {numbers.largest_squad} models")

    def _check_gear(self, owner: UnitType | Recruit) -> None:
        _known(owner.name, "weapon", owner.weapons, self.weapon)
        _known(owner.name, "ability", owner.abilities, self.ability)


def _known(owner: str, sort: str, ids: Iterable[str], known: Container[str]) -> None:
    for id in ids:
        if id not in known:
            raise ValueError(f"{owner} names the {sort} {id!r}, and there is none")
