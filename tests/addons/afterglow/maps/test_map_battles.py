"""Every scenario on maps of other sizes and with walls. The samples are fought on with `--long`."""

from random import Random

import pytest
import shapely

from app.addons.afterglow.maps.building import MAP, plan_of, table_of
from app.addons.afterglow.maps.plan import checked
from app.addons.afterglow.maps.review import layer_for, reviewed, with_layer
from app.games.afterglow.definition import DEFINITION
from app.kernel import ENGLISH, BadSetup, Match, Setup, random_bot, seed_from, standard_bot
from app.services.packs.stack import brought_to
from tests.games.afterglow.test_battles import PAIRS, play_checking_bases
from tests.support.maps import SAMPLES, opened, sample, saved_as_json, uvtt

CONTENT = DEFINITION.content()
ROOM = {"look": "wall", "height": 3, "line": [[14, 14], [22, 14], [22, 22], [14, 22], [14, 14]]}
WEST, EAST = {"box": [3, 18, 6, 36, 0]}, {"box": [33, 18, 6, 36, 0]}


def pack_with(pack, plan):
    return with_layer(pack, layer_for(pack, plan))


def furnished(width, depth):
    """With a roof and a scavenging site, which some scenarios need."""
    roof = {"look": "roof", "height": 2, "box": [width / 3, depth / 2, 3, 3, 0]}
    return plan(width=width, depth=depth, terrain=[roof], sites=[{"at": [width * 2 / 3, depth / 2]}])


def plan(**parts):
    return checked({"name": "Yard", **parts})


def pack_on(plan):
    return pack_with(DEFINITION.built_in_pack, plan)


def battle(pack, scenario, seed):
    setup = Setup(2, {"scenario": scenario, "rules": ("basic", "advanced")[seed % 2]}, PAIRS[seed % len(PAIRS)])
    return Match.start(DEFINITION, setup, seed_from(seed), pack)[0]


@pytest.mark.parametrize("size", [(18, 14), (72, 48), (20, 60)], ids=str)
def test_every_scenario_fits_a_map_of_another_size(size):
    content, table = DEFINITION.content(pack_on(furnished(*size))), shapely.box(0, 0, *size)
    assert list(content.scenario) == list(CONTENT.scenario)
    for scenario in content.scenarios:
        first, second = (shapely.Polygon(zone.corners) for zone in content.layout[scenario.layout].zones)
        assert scenario.table == MAP and table.covers(first) and table.covers(second) and first.disjoint(second)
        assert len({marker.at for marker in scenario.markers}) == len(CONTENT.scenario[scenario.id].markers)
        assert all(table.contains(shapely.Point(marker.at)) for marker in scenario.markers)


def test_scenarios_that_need_what_the_map_lacks_are_left_out():
    assert reviewed(plan()).left_out == ["high-ground", "pickers-day"]
    assert "king-of-the-slag" in reviewed(plan(terrain=[{"look": "wall", "height": 9, "disc": [18, 18, 6]}])).left_out


def test_drawn_zones_and_objectives_are_the_battles():
    hanging_off = {"box": [0, 18, 12, 36, 0], "name": "the quay"}
    content = DEFINITION.content(pack_on(plan(zones=[hanging_off, EAST], objectives=[{"at": [20, 5]}])))
    scenario = content.scenario["last-clean-well"]
    zones = [(zone.name, shapely.Polygon(zone.corners).bounds) for zone in content.layout[scenario.layout].zones]
    assert zones == [("the quay", (0, 0, 6, 36)), ("the east", (30, 0, 36, 36))]
    assert (20, 5) in [marker.at for marker in scenario.markers]


def test_a_map_stays_under_new_cards_but_never_hides_new_scenarios():
    data, the_map = DEFINITION.built_in_pack.data, brought_to(DEFINITION, pack_on(plan()))

    def one_more(section):
        return DEFINITION.with_additions(DEFINITION.built_in_pack, {section: [data[section][0] | {"id": "new"}]})

    assert MAP in DEFINITION.content(DEFINITION.with_additions(one_more("weapons"), the_map)).table
    with pytest.raises(BadSetup, match="Take the map off first"):
        DEFINITION.with_additions(one_more("scenarios"), the_map)
    assert DEFINITION.content(pack_with(one_more("scenarios"), plan())).scenario["new"].table == MAP


def test_no_marker_is_left_in_a_sealed_room():
    content = DEFINITION.content(pack_on(plan(terrain=[ROOM])))
    markers = [marker.at for scenario in content.scenarios for marker in scenario.markers]
    assert markers and not shapely.box(14, 14, 22, 22).intersects(shapely.MultiPoint(markers))


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"width": 4, "depth": 4}, "no room to deploy two bands"),
        ({"zones": [WEST]}, "only one deployment zone"),
        ({"zones": [WEST, WEST]}, "zones overlap"),
        ({"zones": [WEST, {"box": [60, 18, 6, 36, 0]}]}, "Zone 2 has no room"),
        ({"terrain": [ROOM], "objectives": [{"at": [18, 18]}]}, "Objective 1 cannot be reached"),
        ({"terrain": [{"look": "roof", "height": 2, "outline": [[1, 1], [5, 5], [5, 1], [1, 4]]}]}, "crosses itself"),
        ({"terrain": [{"look": "wall", "height": 3, "box": [18, 18, 36, 36, 0]}]}, "no ground to stand on"),
        ({"terrain": [ROOM] * 76}, "too many corners"),
    ],
)
def test_a_map_that_cannot_be_fought_on_is_refused_with_the_reason(parts, reason):
    assert reason in ENGLISH.say(reviewed(plan(**parts)).faults[0].words)
    with pytest.raises(BadSetup, match="No battle can be fought on “Yard” yet"):
        pack_on(plan(**parts))


@pytest.mark.parametrize(("doors", "passes"), [("gaps", True), ("file", False), ("walls", False)])
def test_a_door_of_one_cell_lets_the_widest_base_through_if_it_is_a_gap(doors, passes):
    table = table_of(opened(saved_as_json(uvtt()), doors=doors).plan)
    base = shapely.Point(15, 10).buffer(50 / 25.4 / 2)
    assert all(base.disjoint(shapely.Polygon(piece.corners)) for piece in table.terrain) == passes


@pytest.mark.parametrize("table", CONTENT.tables, ids=lambda table: table.id)
def test_a_copy_of_a_built_in_table_plays_the_same(table):
    review = reviewed(plan_of(table))
    assert not review.faults and len(review.table.ladders) == len(table.ladders)
    assert [(each.corners, each.height) for each in review.table.terrain] == [
        (each.corners, each.height) for each in table.terrain
    ]


def test_bots_finish_a_battle_through_a_door_with_no_base_in_a_wall():
    match = battle(pack_on(opened(saved_as_json(uvtt())).plan), "last-clean-well", 1)
    play_checking_bases(match, standard_bot)
    assert any(side.points for side in match.state.world.sides)


@pytest.mark.long
@pytest.mark.parametrize("size", [(18, 14), (72, 48)], ids=str)
@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(CONTENT.scenario)))
def test_every_scenario_is_fought_out_on_a_map_of_another_size(size, seed, scenario):
    play_checking_bases(battle(pack_on(furnished(*size)), scenario, seed), random_bot(Random(seed)))


@pytest.mark.long
@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("name", SAMPLES)
def test_bots_finish_battles_on_the_samples_with_no_base_in_a_wall(name, scale):
    pack = pack_on(opened(sample(name).read_bytes(), scale=scale).plan)
    play_checking_bases(battle(pack, "last-clean-well", scale), standard_bot)
    play_checking_bases(battle(pack, "haul-it-home", scale + 1), random_bot(Random(scale)))
