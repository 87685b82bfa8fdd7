"""What the bot makes of its own position. Every worth is in clues."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache

from app.games.arkham.content.cards import Possession
from app.games.arkham.content.foes import Monster
from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import RESTS_ON, Skill, Status
from app.games.arkham.views import View
from app.kernel import D6, Advice, Option, Words, successes_at_least

DOLLAR = 0.3
TURN = 2.0
POINT_WORTH = (0.0, 0.0, 2.0, 1.3, 0.8, 0.5, 0.35, 0.25)  # of the nth point of sanity or stamina


@cache
def chance(dice: int, lowest_face: int, needed: int = 1) -> float:
    return float(successes_at_least(dice * D6, lowest_face, needed))


def points_between(low: int, high: int) -> float:
    return sum(POINT_WORTH[min(point, len(POINT_WORTH) - 1)] for point in range(low + 1, high + 1))


def best(options: Iterable[Option], worth: Callable[[Option], float], why: Words) -> Advice:
    return Advice(max(options, key=worth).id, why)


@lru_cache(maxsize=128)
def gate_cards(content: Content) -> dict[str, int]:
    """How many mythos cards open a gate at each location."""
    return {location: sum(card.gate == location for card in content.mythos) for location in content.location}


class Outlook:
    def __init__(self, content: Content, view: View, seat: int) -> None:
        self.content = content
        self.view = view
        self.me = view.investigators[seat]
        self.others = [other for other in view.investigators if other.seat != seat and not other.devoured]

    @cached_property
    def cards(self) -> list[Possession]:
        return [self.content.card[card] for card in self.me.cards]

    @cached_property
    def lowest_face(self) -> int:
        return 4 if Status.BLESSED in self.me.statuses else 6 if Status.CURSED in self.me.statuses else 5

    def skill(self, skill: Skill) -> int:
        base = RESTS_ON.get(skill, skill)
        return self.me.skills[base] + self.me.skill_bonuses[base]

    def odds(self, skill: Skill, modifier: int, needed: int = 1) -> float:
        return chance(self.skill(skill) + modifier, self.lowest_face, needed)

    def monster(self, id: str) -> Monster:
        return self.content.monsters_under[self.view.ancient_one][id]

    def monsters_at(self, place: str) -> list[Monster]:
        return [self.monster(monster.id) for monster in self.view.monsters if monster.at == place]

    @cached_property
    def has_sign(self) -> bool:
        return any(card.elder_sign for card in self.cards)

    @cached_property
    def can_seal(self) -> bool:
        return self.has_sign or self.me.clues >= self.me.seal_cost

    @cached_property
    def on_a_crossing(self) -> bool:
        return self.me.explored or self.me.at in self.content.world

    @cached_property
    def clue(self) -> float:
        """What the next clue to be spent is worth: most, when it is one of those that will seal a gate."""
        if self.view.awake:
            return 0.3
        if self.me.clues == self.me.seal_cost and not self.has_sign:
            return 4.0 if self.on_a_crossing else 1.8
        return 0.7 if self.me.clues > self.me.seal_cost else 1.1

    def clues_lost(self, count: int) -> float:
        count = min(count, self.me.clues)
        breaks_seal = self.me.clues - count < self.me.seal_cost <= self.me.clues and not self.has_sign
        return count + ((3.0 if self.on_a_crossing else 0.8) if breaks_seal else 0)

    @cached_property
    def collapse(self) -> float:
        items = sum(card.is_item for card in self.cards)
        crossing = 2 * TURN if self.on_a_crossing else 0
        return 2 * TURN + self.clues_lost(self.me.clues // 2) + items // 2 + crossing

    def harm(self, sanity: int = 0, stamina: int = 0) -> float:
        """What losing this much would cost."""
        if 0 < sanity >= self.me.sanity or 0 < stamina >= self.me.stamina:
            return self.collapse + points_between(1, self.me.sanity if sanity >= self.me.sanity else self.me.stamina)
        me = self.me
        return points_between(me.sanity - sanity, me.sanity) + points_between(me.stamina - stamina, me.stamina)

    def healing(self, sanity: int = 0, stamina: int = 0) -> float:
        me = self.me
        of_sanity = points_between(me.sanity, min(me.sanity + sanity, me.max_sanity))
        return of_sanity + points_between(me.stamina, min(me.stamina + stamina, me.max_stamina))
