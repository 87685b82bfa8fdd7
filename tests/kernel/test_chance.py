from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from app.kernel import D6, D10, seed_from, successes_at_least, sum_at_least
from app.kernel.chance import seeded_face
from tests.support.dig import DIG
from tests.support.table import Table


@pytest.mark.parametrize("target", range(1, 23))
def test_the_odds_of_a_sum_agree_with_counting(target):
    passes = sum(a + b >= target for a, b in product(range(1, 11), repeat=2))
    assert sum_at_least(2 * D10, target) == Fraction(passes, 100)


@pytest.mark.parametrize(("pool", "needed"), list(product(range(5), range(4))))
def test_the_odds_of_successes_agree_with_counting(pool, needed):
    passes = sum(sum(die >= 5 for die in roll) >= needed for roll in product(range(1, 7), repeat=pool))
    assert successes_at_least(pool * D6, 5, needed) == Fraction(passes, 6**pool)


def test_a_die_is_fair():
    faces = Counter(seeded_face(seed_from(1), "test", count, 10) for count in range(10_000))
    assert sorted(faces) == list(range(1, 11))
    assert all(900 < times < 1100 for times in faces.values())


def test_a_shuffle_can_give_every_order():
    assert len({tuple(Table(DIG, seed=seed).world.finds.cards) for seed in range(40)}) == 6
