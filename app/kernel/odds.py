"""Exact chances, as fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb

from app.kernel.chance import Dice


@cache
def sum_at_least(dice: Dice, target: int) -> Fraction:
    """The chance that the dice add up to the target or more."""
    ways = Counter({0: 1})
    for _ in range(dice.count):
        rolled: Counter[int] = Counter()
        for total, count in ways.items():
            for face in range(1, dice.die.sides + 1):
                rolled[total + face] += count
        ways = rolled
    return Fraction(sum(count for total, count in ways.items() if total >= target), ways.total())


@cache
def successes_at_least(dice: Dice, lowest_face: int, needed: int) -> Fraction:
    """The chance that `needed` or more of the dice show `lowest_face` or more."""
    hit = sum_at_least(1 * dice.die, lowest_face)
    chances = (
        comb(dice.count, hits) * hit**hits * (1 - hit) ** (dice.count - hits)
        for hits in range(max(needed, 0), dice.count + 1)
    )
    return sum(chances, Fraction(0))
