"""The battle as one seat's bot sees it: who is where, and what the scenario and its missions pay for."""

from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from app.games.afterglow.content.bands import Weapon
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.scenarios import Measure
from app.games.afterglow.content.terms import Deed, Stat
from app.games.afterglow.game import other
from app.games.afterglow.geometry.plane import Body
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.rules import measures
from app.games.afterglow.views import UnitView, View, scene_of

M = TypeVar("M", bound=Measure)

VICTORY_POINT = 9.0
ACTION_POINT = 2.5


class Kit(NamedTuple):
    """What one member of a unit attacks with."""

    guns: list[tuple[Weapon, int]]  # best first, each with its dice
    melee_dice: int
    strength: int


class Outlook:
    def __init__(self, content: Content, view: View, seat: int) -> None:
        self.content, self.view, self.seat = content, view, seat
        self.scenario = content.scenario[view.scenario]
        self.us, self.them = view.sides[seat], view.sides[other(seat)]
        self.units, self.models = view.units, view.models
        self.turns_left = view.turns - max(view.turn, 1)
        self._kits: dict[str, Kit] = {}
        self.bounty = cache(self._bounty)

    @cached_property
    def scene(self) -> Scene:
        return scene_of(self.content, self.view)

    @cached_property
    def enemies(self) -> list[Body]:
        return self.scene.enemies(self.seat)

    @cached_property
    def friends(self) -> list[Body]:
        return self.scene.enemies(other(self.seat))

    @cached_property
    def stakes(self) -> list[tuple[Measure, float]]:
        """What one more of each counted thing is worth. What is counted only at the end matters more as it nears."""
        nearness = (1, 0.8, 0.55, 0.4)[min(self.turns_left, 3)]

        def weight(measure: Measure, each_turn: bool) -> float:
            lasting = isinstance(measure, measures.Did | measures.Downed | measures.Losses | measures.Carries)
            return VICTORY_POINT * (min(1 + self.turns_left / 2, 2) if each_turn else 1 if lasting else nearness)

        stakes = [
            (goal.count, goal.points * weight(goal.count, bool(goal.each_turn_from))) for goal in self.scenario.goals
        ]
        for held in self.us.missions:
            measure, numbers = self.content.mission[held.id].count, self.content.numbers
            if held.progress < held.needed or not isinstance(measure, measures.Did):
                points = numbers.revealed_mission_points if held.revealed else numbers.mission_points
                stakes.append((measure, points / held.needed * weight(measure, each_turn=False)))
        return stakes

    def paid_for(self, kind: type[M]) -> list[tuple[M, float]]:
        return [(measure, worth) for measure, worth in self.stakes if isinstance(measure, kind)]

    def pay(self, *kinds: type[Measure]) -> float:
        return sum(worth for measure, worth in self.stakes if isinstance(measure, kinds))

    @cached_property
    def deeds(self) -> dict[Deed, float]:
        pays = dict.fromkeys(Deed, 0.0)
        for did, worth in self.paid_for(measures.Did):
            pays[did.deed] += worth
        return pays

    def worth(self, unit: str) -> float:
        """Of one of its models, as a fighter."""
        profile = self.content.unit_type[self.units[unit].type]
        return profile.points / profile.size

    def kit(self, unit: UnitView) -> Kit:
        if unit.id not in self._kits:
            bearer = next((model for model in unit.models if model.toughness > 0), unit.models[0])
            held = [self.content.weapon[arm.weapon] for arm in bearer.arms if arm.works]
            held.sort(key=lambda weapon: -weapon.points)
            guns = [(gun, unit.stats[Stat.SHOOTING] + _extra_dice(gun)) for gun in held if gun.range]
            blades = [weapon for weapon in held if not weapon.range][:1]
            dice = unit.stats[Stat.MELEE] + sum(map(_extra_dice, blades))
            self._kits[unit.id] = Kit(guns, dice, unit.stats[Stat.STRENGTH] + sum(each.strength for each in blades))
        return self._kits[unit.id]

    def _bounty(self, unit: str, how: Deed) -> float:
        """The victory points that ride on one of this unit's models falling, for whichever side it is on."""
        target, worth = self.units[unit], self.worth(unit)
        bounty = self.deeds[Deed.FELLED] + self.deeds[how] + self.deeds[Deed.LOOTED] / 2
        bounty += self.pay(measures.Losses) * worth / measures.POINTS_A_LOSS
        bounty += sum(pay for downed, pay in self.paid_for(measures.Downed) if downed.role == target.role) / 2
        carried = sum(marker.carrier == model.id for marker in self.view.markers for model in target.models)
        return bounty + carried * (self.pay(measures.Carries) + self.deeds[Deed.DELIVERED])


def _extra_dice(weapon: Weapon) -> int:
    return sum(each.by for each in weapon.modifiers if each.stat in (Stat.SHOOTING, Stat.MELEE) and each.when is None)
