"""Which three rolls make the best combat round. The table offers them as a plan, and the bot judges fights by them."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from app.games.runebound.state import Action

ALLY_WORTH = 0.6  # of a hero's whole life
TIME_COST = 0.02  # of a round in which nobody is hurt, so that a harmless enemy is still killed quickly
SHORTLIST = 3


class Try(NamedTuple):
    """One way to take a phase's roll."""

    action: Action
    odds: float
    damage: int
    harm: int
    life: int  # that the roller has left

    @property
    def cost(self) -> float:
        """The share of the roller's life that it is expected to cost."""
        share = (1 - self.odds) * min(self.harm / self.life, 1)
        if self.action.ally:
            return share * ALLY_WORTH
        return share * 2 if self.harm >= self.life else share


Tries: TypeAlias = tuple[tuple[Try, ...], ...]  # for each phase still to play


@lru_cache(maxsize=4096)
def best_round(tries: Tries, enemy_life: int) -> tuple[Try, ...]:
    """One try for each phase, nobody attacking twice, at the least cost for each point of damage."""
    best: tuple[Try, ...] = ()
    best_ratio = float("inf")
    for weighed in product(*(_shortlist(phase, enemy_life) for phase in tries)):
        attackers = [each.action for each, _cost, _damage in weighed if each.action.attacks]
        if len(set(attackers)) < len(attackers):
            continue
        cost = TIME_COST + sum(cost for _each, cost, _damage in weighed)
        ratio = cost / (sum(damage for _each, _cost, damage in weighed) + 1e-6)
        if ratio < best_ratio:
            best, best_ratio = tuple(each for each, _cost, _damage in weighed), ratio
    return best


def _shortlist(tries: tuple[Try, ...], enemy_life: int) -> list[tuple[Try, float, float]]:
    """The safest defence and the most promising attacks, each with its expected cost and damage."""
    weighed = [(each, each.cost, each.odds * min(each.damage, enemy_life)) for each in tries]
    attacks = sorted((each for each in weighed if each[0].action.attacks), key=lambda each: 4 * each[1] - each[2])
    defence = min((each for each in weighed if not each[0].action.attacks), key=lambda each: each[1])
    return [defence, *attacks[:SHORTLIST]]
