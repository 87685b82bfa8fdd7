"""Whole battles. Run the long ones with `--long -s` to see their figures."""

from collections import Counter
from itertools import combinations, permutations
from math import dist
from random import Random

import pytest
import shapely

from app.kernel import Match, Setup, play_out, random_bot, seed_from, standard_bot
from tests.games.afterglow.field import CONTENT, DEFINITION

PAIRS = list(permutations(CONTENT.faction, 2))
SLACK = 0.002


def battle(seed):
    """Seeds run through the scenarios, both sets of rules, and every pairing from both seats."""
    options = {"scenario": CONTENT.scenarios[seed % 20].id, "rules": ("basic", "advanced")[seed // 20 % 2]}
    return Match.start(DEFINITION, Setup(2, options, PAIRS[(seed + seed // 60) % len(PAIRS)]), seed_from(seed))[0]


def check_bases(game, moved):
    """Against the terrain's own polygons, and not what the rules have made of them."""
    for body in moved:
        centre = shapely.Point(body.at)
        for at, side in zip(body.at, (game.table.width, game.table.depth), strict=True):
            assert body.radius - SLACK <= at <= side - body.radius + SLACK, body
        for solid in game.scene.terrain.solids:
            assert solid.height <= body.z or solid.shape.distance(centre) >= body.radius - SLACK, (body, solid.name)
        under = shapely.union_all([solid.shape for solid in game.scene.terrain.solids if solid.height == body.z])
        assert not body.z or under.contains(centre.buffer(body.radius - SLACK)), body
    for a, b in combinations(game.scene.bodies.values(), 2):
        assert dist(a.at, b.at) >= a.radius + b.radius - SLACK, (a, b)


def play_at_random(seed):
    play_checking_bases(battle(seed), random_bot(Random(seed)))


def play_checking_bases(match, bot):
    seen = set()
    for _entry in play_out(match, bot):
        moved = [body for body in match.game.scene.bodies.values() if (body.id, body.at) not in seen]
        if moved:
            check_bases(match.game, moved)
            seen.update((body.id, body.at) for body in moved)
    assert match.result


def standard_beats_random(seed):
    match, rival = battle(seed), random_bot(Random(seed))
    seat = (seed + seed // 40) % 2
    list(play_out(match, lambda match, prompt: (standard_bot if prompt.seat == seat else rival)(match, prompt)))
    return match.result.winners == (seat,)


def test_a_random_battle_with_the_advanced_rules_ends_with_no_base_in_a_wall():
    play_at_random(29)


def test_the_standard_bot_beats_the_random_one():
    assert standard_beats_random(0)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(500))
def test_five_hundred_random_battles_end_with_no_base_in_a_wall(seed):
    play_at_random(seed)


@pytest.mark.long
def test_the_standard_bot_beats_the_random_one_in_nine_battles_of_ten():
    """Each scenario under both sets of rules, from both seats."""
    wins = sum(map(standard_beats_random, range(80)))
    print(f"\nThe standard bot won {wins} of 80.")
    assert wins >= 0.9 * 80


@pytest.mark.long
def test_each_faction_wins_between_two_and_three_fifths_of_its_decided_battles():
    won, decided = Counter(), Counter()
    for seed in range(1000, 1336):
        match = battle(seed)
        list(play_out(match, standard_bot))
        factions = [side.faction for side in match.state.world.sides]
        print(
            seed, match.state.world.scenario, *factions, [side.points for side in match.state.world.sides], flush=True
        )
        for seat in match.result.winners:
            won[factions[seat]] += 1
            decided.update(factions)
    print(
        "", *(f"{id} won {won[id]} of {decided[id]}: {won[id] / decided[id]:.0%}" for id in CONTENT.faction), sep="\n"
    )
    assert all(decided[id] >= 150 and 0.4 <= won[id] / decided[id] <= 0.6 for id in CONTENT.faction)
