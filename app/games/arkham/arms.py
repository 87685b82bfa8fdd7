"""AH-12, AH-13: what two hands can hold against a foe, and the exact odds of each way to fill them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from math import prod
from typing import TypeAlias

from app.games.arkham import bonuses
from app.games.arkham.content.cards import Possession, Weapon
from app.games.arkham.content.terms import Skill, Vital
from app.games.arkham.dice import Pool, Trial, chance
from app.games.arkham.game import Arkham
from app.kernel import Name, Part, added_up

HANDS = 2

Boost: TypeAlias = tuple[int, tuple[int, int] | None]  # a bonus and the odds of casting it: a Fraction hashes slowly


@dataclass(slots=True)
class Arm:
    """A weapon or a combat spell, as it stands against this foe."""

    card: str
    name: Name
    hands: int
    bonus: int
    once: bool
    sanity: int = 0
    casting_odds: Fraction | None = None  # None for a weapon

    @property
    def is_free(self) -> bool:
        return not (self.once or self.sanity)

    @property
    def boost(self) -> Boost:
        return self.bonus, None if self.casting_odds is None else self.casting_odds.as_integer_ratio()

    @property
    def is_useful(self) -> bool:
        return bool(self.bonus) and self.casting_odds != 0


@dataclass(slots=True)
class Arming:
    """One way to fill the hands. The pool supposes that every spell works; the odds do not."""

    arms: tuple[Arm, ...]
    pool: Pool
    odds: Fraction
    dice: Fraction  # on average

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(arm.card for arm in self.arms)

    @property
    def sanity(self) -> int:
        return sum(arm.sanity for arm in self.arms)

    @property
    def costs(self) -> tuple[str, ...]:
        return tuple(arm.name.text for arm in self.arms if not arm.is_free)


def combat_trial(game: Arkham, seat: int, monster: str, arms: Iterable[Arm] = ()) -> Trial:
    """With no monster, the foe is the Ancient One."""
    weapons = tuple(Part(arm.name, arm.bonus) for arm in arms)
    if monster:
        foe, needed = game.monster(monster), bonuses.toughness(game, seat, monster)
        return Trial(seat, Skill.COMBAT, foe.label, foe.combat[0], needed, monster, weapons=weapons)
    ancient, to_kill = game.ancient_one, game.world.doom * game.players - game.world.carried
    return Trial(seat, Skill.COMBAT, ancient.label, ancient.combat, to_kill, weapons=weapons, open_ended=True)


def casting_trial(seat: int, spell: Name, modifier: int) -> Trial:
    return Trial(seat, Skill.SPELL, spell, modifier)


def arms_of(game: Arkham, seat: int, monster: str) -> list[Arm]:
    return [
        _arm(game, seat, monster, id, card, card.weapon)
        for id, card in game.having(seat)
        if card.weapon and not (card.casting and bonuses.bonus(game, seat, "no-spells"))
    ]


def _arm(game: Arkham, seat: int, monster: str, id: str, card: Possession, weapon: Weapon) -> Arm:
    bonus = _bonus_against(game, seat, monster, weapon)
    if card.casting is None:
        return Arm(id, card.label, weapon.hands, bonus, weapon.once)
    odds = bonuses.pool_for(game, casting_trial(seat, card.label, card.casting.modifier)).odds
    return Arm(id, card.label, weapon.hands, bonus, weapon.once, bonuses.spell_cost(game, seat, card.casting), odds)


def _bonus_against(game: Arkham, seat: int, monster: str, weapon: Weapon) -> int:
    nature = "magical" if weapon.magical else "physical"
    abilities = game.monster(monster).abilities if monster else game.ancient_one.abilities
    if f"{nature}-immunity" in abilities:
        return 0
    printed = weapon.bonus * (2 if monster and weapon.bane in game.monster(monster).traits else 1)
    full = max(printed + bonuses.bonus(game, seat, nature, monster=monster), 0)
    resisted = f"{nature}-resistance" in abilities and not bonuses.bonus(game, seat, f"pierce-{nature}")
    return (full + 1) // 2 if resisted else full


def can_wield(game: Arkham, seat: int, arms: Sequence[Arm]) -> bool:
    """Two hands, and sanity enough to stay sane."""
    sanity = game.investigator(seat).points[Vital.SANITY]
    return sum(arm.hands for arm in arms) <= HANDS and sum(arm.sanity for arm in arms) < sanity


def every_arming(game: Arkham, seat: int, monster: str, arms: Sequence[Arm]) -> list[Arming]:
    bare = bonuses.pool_for(game, combat_trial(game, seat, monster))
    handfuls = (handful for count in range(HANDS + 1) for handful in combinations(arms, count))
    return [_arming(bare, handful) for handful in handfuls if can_wield(game, seat, handful)]


def best_free_arming(game: Arkham, seat: int, monster: str) -> Arming:
    free = [arm for arm in arms_of(game, seat, monster) if arm.is_free and arm.is_useful]
    return max(every_arming(game, seat, monster, free), key=_merit)


def armings(game: Arkham, seat: int, monster: str) -> list[Arming]:
    """The best that costs nothing, then each that does better at some cost, the best first."""
    useful = [arm for arm in arms_of(game, seat, monster) if arm.is_useful]
    best_for: dict[tuple[str, ...], Arming] = {}
    for arming in every_arming(game, seat, monster, useful):
        if arming.costs not in best_for or _merit(arming) > _merit(best_for[arming.costs]):
            best_for[arming.costs] = arming
    free = best_for.pop(())
    dearer = [arming for arming in best_for.values() if _merit(arming) > _merit(free)]
    return [free, *sorted(dearer, key=_merit, reverse=True)]


def _merit(arming: Arming) -> tuple[Fraction, Fraction]:
    return (arming.dice, arming.odds) if arming.pool.trial.open_ended else (arming.odds, arming.dice)


def _arming(bare: Pool, arms: tuple[Arm, ...]) -> Arming:
    needed = 1 if bare.trial.open_ended else bare.trial.needed
    boosts = tuple([arm.boost for arm in arms])
    odds, average = _odds_and_dice(bare.base + added_up(bare.parts), boosts, bare.lowest_face, needed)
    if not arms:
        return Arming(arms, bare, odds, average)
    parts = (*[Part(arm.name, arm.bonus) for arm in arms], *bare.parts)
    return Arming(arms, Pool(bare.trial, bare.base, parts, bare.lowest_face), odds, average)


@lru_cache(maxsize=4096)
def _odds_and_dice(unarmed: int, boosts: tuple[Boost, ...], lowest_face: int, needed: int) -> tuple[Fraction, Fraction]:
    odds = average = Fraction(0)
    for outcome in product(*(_outcomes(*boost) for boost in boosts)):
        likelihood = prod(likelihood for likelihood, _bonus in outcome)
        dice = max(unarmed + sum(bonus for _likelihood, bonus in outcome), 0)
        odds += likelihood * chance(dice, lowest_face, needed)
        average += likelihood * dice
    return odds, average


def _outcomes(bonus: int, casting: tuple[int, int] | None) -> list[tuple[Fraction | int, int]]:
    """Each chance, with the bonus that it gives."""
    return [(1, bonus)] if casting is None else [(Fraction(*casting), bonus), (1 - Fraction(*casting), 0)]
