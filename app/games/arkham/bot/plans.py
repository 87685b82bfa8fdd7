"""Where it is worth being, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from app.games.arkham.bot.outlook import Outlook, chance, gate_cards
from app.games.arkham.bot.worth import affordable, firepower, worth
from app.games.arkham.content.foes import Monster
from app.games.arkham.content.terms import Ability, Skill
from app.games.arkham.content.town import Service
from app.games.arkham.state import RuleSet
from app.games.arkham.verbs.conditions import In
from app.games.arkham.views import GateView
from app.kernel import Effects, Quote, Words, _

PATIENCE = 0.62  # what a goal keeps of its worth for each turn of waiting
ENCOUNTER = 0.4
GOALS_KEPT = 6


@dataclass(frozen=True, slots=True)
class Goal:
    place: str
    worth: float
    why: Words


class Plan:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.firepower = firepower(outlook, outlook.cards)
        shut = outlook.view.shut
        self.goals = {place: self._goal(place) for place in outlook.content.town.neighbours if place not in shut}
        prospects = (
            Goal(at, goal.worth - self._guards(at) - self._rivals(goal), goal.why) for at, goal in self.goals.items()
        )
        self.prospects = sorted(prospects, key=lambda goal: -goal.worth)[:GOALS_KEPT]

    def now(self, place: str) -> Goal:
        return self.goals.get(place) or Goal(place, 0, _("There is nothing better to do."))

    def from_place(self, start: str, speed: int, *, elsewhere: bool = True) -> Goal:
        """The best goal, at what it is worth after the journey."""
        town = self.outlook.content.town

        def discounted(goal: Goal) -> Goal:
            steps = town.distance(start, goal.place)
            turns = ceil(steps / speed) if speed > 0 else 3 * steps
            return Goal(goal.place, goal.worth * PATIENCE ** max(turns - 1, 0) - 0.02 * steps, goal.why)

        goals = [discounted(goal) for goal in self.prospects if not (elsewhere and goal.place == start)]
        return max(goals, key=lambda goal: goal.worth)

    def _goal(self, place: str) -> Goal:
        outlook, view = self.outlook, self.outlook.view
        if place in view.gates:
            return self._gate(view.gates[place])
        clues = view.clues.get(place, 0) * (0.9 if outlook.me.clues >= outlook.me.seal_cost else 1.5)
        location = outlook.content.location.get(place)
        parts: list[tuple[float, Words]] = [(clues, _("There are clues to pick up."))]
        if location:
            parts.append(
                max(
                    [(ENCOUNTER, _("An encounter may turn something up.")), *self._offers(location.services)],
                    key=_first,
                )
            )
        for id in filter(None, (view.environment, view.rumour)):
            deeds = [
                deed
                for deed in outlook.content.mythos_card[id].deeds
                if place in outlook.content.fixed_areas.get(deed.at, ())
            ]
            parts += [(max(gain, 0), _("It is the place to act on the news.")) for gain, _why in self._offers(deeds)]
        parts.append((self._weather(place), _("It is sheltered.")))
        return Goal(place, sum(map(_first, parts)), max(parts, key=_first)[1])

    def _offers(self, services: Iterable[Service]) -> list[tuple[float, Words]]:
        return [
            (worth(self.outlook, service.then), _("“{service}” would do me good.", service=Quote(service.label)))
            for service in services
            if affordable(self.outlook, service.then)
        ]

    def _weather(self, place: str) -> float:
        """What the powers in play do to someone who ends a move here."""
        return sum(worth(self.outlook, then) for area, then in self.hazards if place in area)

    @cached_property
    def hazards(self) -> list[tuple[tuple[str, ...], Effects]]:
        content, view = self.outlook.content, self.outlook.view
        cards = [content.mythos_card[id] for id in (view.environment, view.rumour) if id]
        return [
            (content.fixed_areas.get(trigger.when.area, ()), trigger.then)
            for card in (content.ancient_one[view.ancient_one], *cards)
            for trigger in card.triggers
            if trigger.at == "move-ended" and isinstance(trigger.when, In)
        ]

    def _gate(self, gate: GateView) -> Goal:
        outlook, view, me = self.outlook, self.outlook.view, self.outlook.me
        if me.explored and me.at == gate.at:
            return Goal(gate.at, 14, _("I have explored this gate, and mean to close it."))
        if self._is_taken(gate):
            return Goal(gate.at, -2, _("Someone else is seeing to that gate."))
        frailty = sum(max(3 - points, 0) for points in (me.sanity, me.stamina)) * 3
        dice = max(outlook.skill(Skill.FIGHT), outlook.skill(Skill.LORE)) + 1 + gate.modifier
        difficulty = 0 if outlook.has_sign else 3 * (1 - chance(dice, outlook.lowest_face))
        barred = self._guards(gate.at) if view.rule_set == RuleSet.VARIANT else 0
        drawbacks = frailty + difficulty + barred
        if outlook.can_seal:
            heat = 0.2 * gate_cards(outlook.content)[gate.at]
            return Goal(gate.at, 8 + heat - drawbacks, _("I can seal that gate once I have explored it."))
        unattended = [other for other in view.gates.values() if not self._is_taken(other)]
        trophies = sum(len(each.gate_trophies) for each in view.investigators)
        free_hands = 1 + sum(other.at in outlook.content.town and not other.explored for other in outlook.others)
        if trophies + len(view.gates) >= len(view.investigators) and len(unattended) <= min(free_hands, 2):
            return Goal(gate.at, 7 - drawbacks, _("Closing the last gates would win the game."))
        if len(unattended) >= view.gate_limit - 3:
            return Goal(gate.at, 7 - drawbacks, _("Too many gates are open, so one must be closed."))
        nearly = me.clues >= me.seal_cost - 1
        return Goal(gate.at, (3.0 if nearly else 2.2) - drawbacks, _("A closed gate is a trophy, sealed or not."))

    def _is_taken(self, gate: GateView) -> bool:
        others, gates = self.outlook.others, self.outlook.view.gates
        if any(other.at == gate.at for other in others):
            return True
        unattended = [
            each for each in gates.values() if each.world == gate.world and all(o.at != each.at for o in others)
        ]
        return sum(other.at == gate.world for other in others) >= len(unattended)

    def _rivals(self, goal: Goal) -> float:
        """Clues that someone nearer will have taken are not worth the walk."""
        outlook, town = self.outlook, self.outlook.content.town
        if goal.place not in outlook.view.clues or outlook.me.at not in town:
            return 0
        mine = town.distance(outlook.me.at, goal.place)
        nearer = any(other.at in town and town.distance(other.at, goal.place) < mine - 1 for other in outlook.others)
        return goal.worth * 0.4 * nearer

    def _guards(self, place: str) -> float:
        return sum(self._menace(monster) for monster in self.outlook.monsters_at(place))

    def _menace(self, monster: Monster) -> float:
        """A rough guess, for a monster too far off for exact odds."""
        proof = {Ability.PHYSICAL_IMMUNITY: 0.2, Ability.PHYSICAL_RESISTANCE: 0.6}
        bite = min((proof.get(ability, 1) for ability in monster.abilities), default=1)
        odds = self.outlook.odds(Skill.COMBAT, monster.combat[0] + round(self.firepower * bite), monster.toughness)
        dread = (1 - self.outlook.odds(Skill.HORROR, monster.horror[0])) * monster.horror[1] if monster.horror else 0
        return 2.5 * (1 - odds) ** 2 + 0.4 * dread


def _first(pair: tuple[float, Words]) -> float:
    return pair[0]
