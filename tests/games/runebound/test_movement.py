from itertools import permutations
from random import Random

import pytest

from app.games.runebound.definition import DEFINITION
from app.games.runebound.reach import Reach
from tests.games.runebound.scenes import FOREST, MOUNTAINS, ROAD, SWAMP, TAMALIR, hero, play

CONTENT = DEFINITION.content()


@pytest.mark.rule("RB-5")
@pytest.mark.parametrize(
    ("facts", "dice"), [({}, 5), ({"wounds": 1}, 4), ({"fatigue": 1}, 4), ({"wounds": 2, "fatigue": 2}, 4)]
)
def test_a_fresh_hero_rolls_five_dice_and_a_weary_one_four(facts, dice):
    assert len(play(hero(**facts)).moving().choose("roll").hero().dice) == dice


@pytest.mark.rule("RB-5")
def test_a_wounded_ally_costs_a_die():
    table = play(hero(cards=["war-hound"]))
    table.world.ally_wounds["war-hound"] = 1
    assert len(table.moving().choose("roll").hero().dice) == 4


@pytest.mark.rule("RB-5")
def test_each_die_pays_for_one_hex_of_a_terrain_that_it_shows():
    table = play().moving().rolls(ROAD, ROAD, SWAMP, SWAMP, SWAMP).choose("roll")
    assert {"go:10-8", "go:9-9", "go:8-7", "stay"} <= set(table.offered())  # two roads, road and plains, a river
    assert "go:11-8" not in table.offered()  # three roads
    assert table.choose("go:10-8").hero().at == "10-8"


@pytest.mark.rule("RB-5")
def test_any_die_pays_for_a_town():
    table = play(hero(at="9-8")).moving().rolls(*[MOUNTAINS] * 5).choose("roll")
    assert table.offered() == ["stay", f"go:{TAMALIR}"]


@pytest.mark.rule("RB-5")
def test_the_faces_of_the_terrain_die():
    assert ["/".join(face) for face in CONTENT.terrain_die] == [
        *(
            "road/plains/hills",
            "road/plains/hills",
            "road/plains/river",
            "river/forest",
            "river/swamp",
            "hills/mountains",
        )
    ]


@pytest.mark.rule("RB-5")
@pytest.mark.parametrize("seed", range(15))
def test_reach_is_every_hex_that_some_order_of_the_dice_pays_for(seed):
    rng, land = Random(seed), CONTENT.land
    start, faces = rng.choice(list(land.terrain)), tuple(rng.randint(1, 6) for _die in range(4))

    def pays(face, hex):
        return land.terrain[hex] in (*CONTENT.terrain_die[face - 1], "town")

    expected = {start}
    for order in permutations(faces):
        standing = {start}
        for face in order:
            standing = {near for hex in standing for near in land.neighbours[hex] if pays(face, near)}
            expected |= standing
    reach = Reach(start, faces, (), ())
    assert reach.hexes(CONTENT).keys() == expected
    for goal in sorted(expected - {start}):
        legs = reach.path(CONTENT, goal)
        assert legs[-1].to == goal and len({leg.die for leg in legs}) == len(legs)
        for origin, leg in zip([start, *(leg.to for leg in legs)], legs, strict=False):
            assert leg.to in land.neighbours[origin] and pays(faces[leg.die], leg.to)


@pytest.mark.rule("RB-6")
@pytest.mark.parametrize(
    ("option", "dice", "fatigue"), [("roll", 4, 5), ("rest:1", 3, 4), ("rest:3", 1, 2), ("stay", 0, 1)]
)
def test_each_die_given_up_sheds_a_fatigue(option, dice, fatigue):
    table = play(hero(levels=["stamina"], fatigue=5)).moving().choose(option)
    assert (len(table.hero().dice), table.hero().fatigue) == (dice, fatigue)


@pytest.mark.rule("RB-7")
def test_without_rolling_a_hero_steps_to_any_hex_beside():
    table = play(hero(at="11-8")).moving()
    assert [option.place for option in table.prompt().legal if option.place] == list(CONTENT.land.neighbours["11-8"])
    assert table.choose("step:11-9").hero().at == "11-9"
    assert table.halted


@pytest.mark.rule("RB-7")
def test_a_hero_who_has_rolled_cannot_step_instead():
    table = play(hero(at="11-8")).moving().rolls(*[FOREST] * 5).choose("roll")
    assert table.halted or "11-9" not in [option.place for option in table.prompt().options]
    assert table.hero().at == "11-8"
