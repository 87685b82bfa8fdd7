"""The odds against an enumeration that follows every face of every die, until a branch is too unlikely to matter."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from app.games.afterglow import odds
from tests.games.afterglow.field import Field, north_of, trooper

FACES = range(1, 11)
DEEPEST = 13


@cache
def enumerated(dice, target, depth=0):
    """The chance of each count of successes. One die is thrown, and a ten puts another in the hand."""
    if dice == 0 or depth == DEEPEST:
        return {0: 1.0}
    chances = Counter()
    for face in FACES:
        for rest, chance in enumerated(dice - (face != 10), target, depth + (face == 10)).items():
            chances[rest + (face >= target)] += chance / 10
    return chances


def wounds(dice, target, save):
    chances = Counter()
    for hits, hit_chance in enumerated(dice, target).items():
        for saved, save_chance in enumerated(hits, save).items():
            chances[max(hits - saved, 0)] += hit_chance * save_chance
    return chances


@pytest.mark.parametrize(("dice", "target"), [(0, 7), (1, 10), (2, 7), (4, 2), (3, 9)])
def test_passing_a_test(dice, target):
    passes = sum(any(face >= target for face in faces) for faces in product(FACES, repeat=dice))
    assert odds.passing(dice, target) * 10**dice == passes


@pytest.mark.parametrize(("dice", "rival"), [(1, 1), (2, 4), (5, 2), (0, 2), (2, 0)])
def test_winning_an_opposed_test(dice, rival):
    ours, theirs = enumerated(dice, 7), enumerated(rival, 7)
    assert odds.beating(dice, rival) == pytest.approx(
        sum(ours[a] * theirs[b] for a in ours for b in theirs if a > b), abs=1e-9
    )


@pytest.mark.parametrize(("dice", "defence", "armour", "toughness"), [(3, 8, 1, 2), (1, 10, 0, 1), (5, 4, 3, 4)])
def test_the_odds_on_a_target(dice, defence, armour, toughness):
    target = trooper(north_of((18, 30), 5), defence=defence, armour=armour, toughness=toughness)
    shown = Field([trooper((18, 30), shooting=dice)], [target]).option("shoot:b1:rifle").about.odds
    chances = wounds(dice, defence, 8 - armour)
    assert shown.hit == pytest.approx(1 - enumerated(dice, defence)[0], abs=1e-9)
    assert shown.wound == pytest.approx(1 - chances[0], abs=1e-9)
    assert shown.down == pytest.approx(sum(chance for count, chance in chances.items() if count >= toughness), abs=1e-9)


def test_a_squads_shots_at_one_model_add_up():
    shown = Field([trooper((18, 30), (20, 30))], [trooper((19, 24), toughness=3)]).option("shoot:b1:rifle").about.odds
    one = wounds(2, 6, 8)
    assert shown.down == pytest.approx(sum(one[a] * one[b] for a in one for b in one if a + b >= 3), abs=1e-9)
