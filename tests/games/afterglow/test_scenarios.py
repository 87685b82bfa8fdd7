"""Each scenario's own victory conditions, on its own table. Our band has the second zone: the south or the east."""

import pytest

from app.games.afterglow.content.terms import Role
from app.games.afterglow.geometry.plane import Body, middle
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import terrain_of
from app.games.afterglow.rules.turn import EndTurn
from app.games.afterglow.state import Status
from app.kernel import ENGLISH
from tests.games.afterglow.field import CONTENT, DEFINITION, Field, block, leader, north_of, trooper

DATA = {scenario["id"]: scenario for scenario in DEFINITION.built_in_pack.data["scenarios"]}
OUT_OF_IT = [trooper((x, 0.7)) for x in (1, 2.3, 3.6)]
FELL = (9, 9, 1, 1)


def marker(id, name):
    return next(marker.at for marker in CONTENT.scenario[id].markers if marker.id == name)


def staged(id, ours, theirs=(), **more):
    """The scenario's rules, markers and zones, on bare ground."""
    rules = {key: value for key, value in DATA[id].items() if key != "table"}
    return Field(
        [each if hasattr(each, "places") else trooper(each, ap=3) for each in ours],
        [*theirs, *OUT_OF_IT],
        **rules,
        **more,
    )


def score(field, turn=None):
    """Our points once this turn is over: by default, the last."""
    field.world.turn = turn or field.game.scenario.turns
    return field.stage(EndTurn()).world.sides[0].points


def fell(field):
    return field.rolls(*FELL).choose("shoot:b1:rifle")


def test_last_clean_well():
    def holding_two():
        return staged("last-clean-well", [marker("last-clean-well", "A"), marker("last-clean-well", "C")])

    assert (score(holding_two(), 1), score(holding_two(), 2)) == (0, 2)


def test_king_of_the_slag():
    assert score(staged("king-of-the-slag", [trooper((18, 18), (18, 21), (18, 23))]), 3) == 2


def test_scattered_rations():
    assert score(staged("scattered-rations", [(18, 18)])) == 0
    assert score(staged("scattered-rations", [(18, 18)]).choose("pick-up:1")) == 2


def test_haul_it_home():
    field = staged("haul-it-home", [trooper((18, 18), ap=4)]).choose("pick-up:1").drag("a1", (18, 35))
    assert field.model("a1").at == pytest.approx((18, 22))
    assert score(field.drag("a1", (18, 35)).drag("a1", (18, 35))) == 3
    assert field.world.markers["1"].gone


def test_blood_feud():
    assert score(fell(staged("blood-feud", [(18, 30)], [trooper((18, 22), points=25)]))) == 2


def test_cut_off_the_head():
    field = fell(staged("cut-off-the-head", [(18, 30)], [leader((18, 24))]))
    assert (score(field, 1), field.match.result.winners) == (5, (0,))


def test_breakthrough():
    assert score(staged("breakthrough", [(18, 4), (22, 6)])) == 2 + 2
    assert score(staged("breakthrough", [(18, 4)], [trooper((18, 33))])) == 2


def test_run_the_gauntlet():
    field = staged("run-the-gauntlet", [trooper((3, 18), (3, 20)), (8, 18)])
    assert score(field) == 4
    assert [field.model(id).status for id in ("a1-1", "a2")] == [Status.ESCAPED, Status.STANDING]


def test_turf_war():
    assert score(staged("turf-war", [(9, 9), (27, 9), (27, 27), (30, 30)]), 3) == 2


def test_high_ground():
    terrain = [block(10, 10, 14, 14, 3, "roof"), block(20, 10, 24, 14, 1, "car")]
    assert score(staged("high-ground", [(12, 12), (22, 12), (18, 18)], terrain=terrain), 3) == 1


def test_wandering_signal():
    assert [score(staged("wandering-signal", [marker("wandering-signal", "B")]), turn) for turn in (2, 3, 4)] == [
        0,
        3,
        0,
    ]


def test_paint_the_walls():
    field = staged("paint-the-walls", [(18, 18)])
    assert score(field, 1) == 0
    field.game.place("a1", (34, 34))
    assert score(field, 2) == 2


def test_power_up():
    assert score(staged("power-up", [(18, 18)]).rolls(1, 1).choose("work:A"), 2) == 0
    assert score(staged("power-up", [(18, 18)]).rolls(7, 1).choose("work:A").drag("a1", (18, 23)), 2) == 1


def test_burn_their_stores():
    assert not staged("burn-their-stores", [marker("burn-their-stores", "C")]).of("work")
    assert (
        score(staged("burn-their-stores", [marker("burn-their-stores", "A")]).rolls(1, 1, 7).choose("work:A")) == 3 + 1
    )


def test_pickers_day():
    assert score(staged("pickers-day", [(30, 30)], sites=[(30, 30)]).rolls(1, 1, 7, 4, 4).choose("scavenge:0")) == 3


@pytest.mark.rule("AG-18")
def test_eye_of_the_storm():
    field = staged("eye-of-the-storm", [(18, 23), trooper((18, 26), toughness=1), (20, 23)])
    assert score(field.rolls(1)) == 2 * 2
    assert [field.model(id).toughness for id in ("a1", "a2")] == [2, 0]


def test_knives_in_the_dark():
    assert (
        staged("knives-in-the-dark", [(18, 30)], [trooper(north_of((18, 30), 10.1))]).why_not("shoot:b1:rifle")
        == "AG-6"
    )
    assert score(fell(staged("knives-in-the-dark", [(18, 30)], [trooper((18, 24))]))) == 1
    assert (
        score(
            staged("knives-in-the-dark", [trooper((18, 30), ap=1)], [trooper((18, 24))])
            .rolls(*FELL)
            .choose("charge:b1")
        )
        == 2
    )


def test_trophy_hunt():
    assert (
        score(staged("trophy-hunt", [(18, 30)], [trooper(north_of((18, 30), 0))]).lay_out("b1").choose("loot:b1")) == 2
    )


def test_tug_of_war():
    field = staged("tug-of-war", [marker("tug-of-war", "A"), marker("tug-of-war", "B")])
    assert [(score(field, turn), bool(field.match.result)) for turn in (1, 2, 3)] == [
        (3, False),
        (7, False),
        (11, True),
    ]


def test_black_box():
    field = staged("black-box", [(18, 18)]).choose("pick-up:1").drag("a1", (30, 18))
    assert (field.model("a1").at, score(field, 2)) == (pytest.approx((21, 18)), 2)


def test_there_are_twenty_scenarios_each_tested_and_each_won_in_its_own_way():
    assert {f"test_{id.replace('-', '_')}" for id in DATA} <= globals().keys()
    main_goals = {
        tuple(ENGLISH.say(goal.describe()) for goal in each.goals if not goal.side) for each in CONTENT.scenarios
    }
    assert len(main_goals) == len(CONTENT.scenarios) == 20


@pytest.mark.parametrize("scenario", CONTENT.scenarios, ids=lambda scenario: scenario.id)
def test_every_marker_and_site_can_be_walked_to_from_both_zones(scenario):
    table = CONTENT.table[scenario.table]
    scene, model = Scene(terrain_of(table), ()), Body((0, 0), 0, 30 / 50.8, 1.5)
    for zone in CONTENT.layout[scenario.layout].zones:
        start = next(
            at for at in scene.walk(model, 0).free_near(middle(zone.corners), 200) if not scene.terrain.height_at(at)
        )
        for token in (*scenario.markers, *table.sites):
            path = scene.walk(scene.put(model, start), 99).toward(token.at)
            assert path and scene.next_to(scene.put(model, path[-1]), scene.spot(token.at), 0.5), token


@pytest.mark.parametrize("faction", CONTENT.factions, ids=lambda faction: faction.id)
def test_a_faction_has_every_role_and_a_band_of_exactly_a_hundred_points(faction):
    assert {each.role for each in faction.types} >= set(Role) - {Role.TROOPER}
    assert sum(map(CONTENT.points, faction.band)) == 100
