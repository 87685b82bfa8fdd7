"""The chances of tests and attacks, worked out and never sampled.

Tens chain without end, so a count of successes has no greatest value. Counts are followed until what is left of the
chance is below a millionth of a millionth.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import prod

from app.kernel import D10, successes_at_least

Spread = tuple[float, ...]  # the chance of 0, of 1, of 2 and so on

STANDARD_TARGET = 7  # AG-1
LONGEST_CHAIN = 14


def bounded(target: int) -> int:
    """AG-1: a TN stays within 2 to 10."""
    return min(max(target, 2), 10)


def passing(dice: int, target: int) -> Fraction:
    return successes_at_least(dice * D10, bounded(target), 1)


@cache
def successes(dice: int, target: int) -> Spread:
    """AG-2: a die scores n by n − 1 tens and a plain success, or by n tens and a failure."""
    if dice <= 0:
        return (1.0,)
    failure, plain = (target - 1) / 10, (10 - target) / 10
    one = (failure, *(0.1 ** (n - 1) * plain + 0.1**n * failure for n in range(1, LONGEST_CHAIN + 1)))
    return added(successes(dice - 1, target), one)[: 2 * dice + LONGEST_CHAIN + 1]


@cache
def beating(dice: int, rival_dice: int, target: int = STANDARD_TARGET) -> float:
    """AG-3: the chance of more successes than the rival."""
    rival = successes(rival_dice, STANDARD_TARGET)
    return sum(chance * sum(rival[:count]) for count, chance in enumerate(successes(dice, target)))


@cache
def wounds(dice: int, target: int, save: int) -> Spread:
    """AG-42: hits, less the successes of one armour die for each."""
    hit_spread = successes(dice, target)
    spread = [0.0] * len(hit_spread)
    for hits, hit_chance in enumerate(hit_spread):
        for saved, save_chance in enumerate(successes(hits, save)):
            spread[max(hits - saved, 0)] += hit_chance * save_chance
    return tuple(spread)


@cache
def harm(blows: tuple[tuple[int, int, int], ...], toughness: int) -> tuple[float, float, float]:
    """For blows of dice, TN and armour TN on one model: the chances of a wound and a fall, and the mean wounds."""
    spread: Spread = (1.0,)
    for blow in blows:
        spread = added(spread, wounds(*blow))[:toughness]
    stands = sum(spread)
    expected = sum(count * chance for count, chance in enumerate(spread)) + toughness * (1 - stands)
    return 1 - spread[0], max(1 - stands, 0), expected


def added(a: Spread, b: Spread) -> Spread:
    total = [0.0] * (len(a) + len(b) - 1)
    for first, first_chance in enumerate(a):
        for second, second_chance in enumerate(b):
            total[first + second] += first_chance * second_chance
    return tuple(total)


def any_of(chances: Iterable[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)
