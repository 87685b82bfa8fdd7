from math import dist

import pytest

from app.games.afterglow.events.actions import Moved
from app.games.afterglow.geometry.plane import breaks_in_chain, gap
from app.games.afterglow.state import Hidden, Status
from app.kernel import ENGLISH, IllegalAnswer, save
from tests.games.afterglow.field import BASE, EAST, NORTH, WEST, Field, R, block, north_of, roof, trooper

HERE = (18, 30)
FAR_OFF = trooper((2, 2))


def alone(terrain=(), at=HERE, profile=None, **more):
    return Field([trooper(at, **profile or {})], [FAR_OFF], terrain, **more)


@pytest.mark.rule("AG-21")
def test_a_drag_past_the_allowance_stops_at_five_inches():
    assert alone().drag("a1", (18, 10)).model("a1").at == pytest.approx((18, 25))


@pytest.mark.rule("AG-21")
def test_a_path_takes_waypoints():
    field = alone().drag("a1", (21, 20), via=[(21, 30)])
    assert field.model("a1").at == pytest.approx((21, 28))
    assert field.events(Moved)[0].distance == pytest.approx(5)


@pytest.mark.rule("AG-21")
def test_rough_ground_costs_double():
    field = alone([block(10, 20, 26, 29, 0, "sludge")]).drag("a1", (18, 22))
    assert field.model("a1").at == pytest.approx((18, 27))


@pytest.mark.rule("AG-21")
def test_friends_may_be_passed_but_not_stood_on():
    def dragged(to):
        return Field([trooper(HERE), trooper((18, 28))], [FAR_OFF]).drag("a1", to).model("a1").at

    assert dragged((18, 25)) == (18, 25)
    assert dist(dragged((18, 28)), (18, 28)) >= BASE - 0.001


@pytest.mark.rule("AG-21")
def test_a_move_goes_round_an_enemy_and_never_makes_contact():
    assert Field([trooper(HERE)], [trooper((18, 28))]).drag("a1", (18, 26)).events(Moved)[0].distance > 4.7
    field = Field([trooper(HERE)], [trooper((18, 27))]).drag("a1", north_of((18, 27), -2 * BASE))
    assert not field.game.scene.in_melee("a1")


@pytest.mark.rule("AG-21")
def test_a_model_in_melee_may_only_fight_withdraw_or_wait():
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 0.04))])
    assert {option.group for option in field.prompt().legal} == {"fight", "withdraw", "wait", "standing"}


@pytest.mark.rule("AG-19")
@pytest.mark.parametrize(("wanted", "facing"), [(45, 45), (170, 90), (200, 270)])
def test_after_a_move_it_faces_along_the_last_leg_give_or_take_a_quarter(wanted, facing):
    assert alone().drag("a1", (22, 30), facing=wanted).model("a1").facing == pytest.approx(facing)


def test_listed_moves_are_named_for_where_they_lead():
    field = alone([block(15, 27, 21, 27.5, 0.7, name="the bus")], markers=[{"id": "2", "at": [30, 30]}])
    labels = {ENGLISH.say(option.label): option.id for option in field.prompt().group("move")}
    assert "Move to cover by the bus" in labels
    assert field.choose(labels["Move toward objective 2"]).model("a1").at == pytest.approx((23, 30))


@pytest.mark.rule("AG-19")
def test_a_move_that_ends_on_its_last_waypoint_still_faces_along_its_last_leg():
    field = alone().drag("a1", (15, 30), via=[(15, 30)], facing=WEST)
    assert field.model("a1").facing == pytest.approx(WEST)


@pytest.mark.parametrize(
    ("free_input", "cause"),
    [
        ("north", "must be an object"),
        ({"to": [1]}, "to: "),
        ({"to": [float("nan"), 1]}, "to: .* finite"),
        ({"to": [True, 1]}, "to: .* number"),
        ({"to": [1e9, 1]}, "to: .* 1000"),
        ({"to": [1, 1], "model": "b1"}, "not a standing member"),
        ({"jump": 1}, "jump: "),
        ({}, "empty"),
        ({"via": [[2, 2]], "facing": 0}, "need a point to go to"),
        ({"to": HERE}, "cannot get any nearer"),
        ({"to": [1, 1], "via": [[2, 2]] * 13}, "at most 12 waypoints"),
    ],
)
def test_bad_free_input_is_refused_with_its_cause_and_changes_nothing(free_input, cause):
    field = alone()
    before = save(field.match)
    with pytest.raises(IllegalAnswer, match=cause):
        field.match.answer(0, field.prompt().id, field.of("move")[0], free_input)
    assert save(field.match) == before


SHED = roof(14, 22, 22, 29)
ON_SHED = (18, 28)


@pytest.mark.rule("AG-22")
@pytest.mark.parametrize(("faces", "toughness"), [((7, 1), 3), ((6, 6, 1, 1), 1)])
def test_a_failed_jump_down_is_a_hit_for_each_started_two_inches(faces, toughness):
    field = alone([SHED], ON_SHED, {"toughness": 3})
    field.rolls(*faces).choose(*field.of("jump"))
    assert (field.game.body("a1").z, field.model("a1").toughness) == (0, toughness)


@pytest.mark.rule("AG-22")
@pytest.mark.parametrize(("width", "jumps", "walks"), [(1.1, False, True), (3, True, False), (3.1, False, False)])
def test_a_gap_wider_than_the_base_takes_a_jump_up_to_three_inches(width, jumps, walks):
    def on_the_edge():
        return alone([SHED, roof(22 + width, 22, 30, 29, name="the barn")], (21, 25))

    across = [id for id in on_the_edge().of("jump") if "across" in id]
    assert bool(across) == jumps
    assert (on_the_edge().drag("a1", (23 + width, 25)).model("a1").at[0] > 22) == walks
    for option in across:
        landed = on_the_edge().rolls(7, 7).choose(option).game.body("a1")
        assert (landed.at[0] > 25, landed.z) == (True, 3)


@pytest.mark.rule("AG-22")
def test_a_failed_jump_across_ends_in_the_gap():
    field = alone([SHED, roof(24.5, 22, 30, 29, name="the barn")], (21, 25))
    field.rolls(1, 1, 9, 9).choose(next(id for id in field.of("jump") if "across" in id))
    assert field.game.body("a1").z == 0
    assert 22 < field.model("a1").at[0] < 24.5


@pytest.mark.rule("AG-23")
@pytest.mark.parametrize(("faces", "height"), [((9, 1), 3), ((8, 8), 0)])
def test_a_climb_is_harder_for_each_inch_above_the_model(faces, height):
    field = alone([SHED])
    field.rolls(*faces).choose(*field.of("climb"))
    assert (field.game.body("a1").z, field.unit("a1").ap) == (height, 1)


@pytest.mark.rule("AG-23")
def test_a_wall_can_be_climbed_over():
    field = alone([block(10, 28.6, 26, 29)])
    assert field.rolls(9, 9).choose(*field.of("climb")).model("a1").at[1] < 28.6 - R


@pytest.mark.parametrize(("y", "way"), [(29 + R, "up"), (35, "toward")])
def test_a_move_is_called_up_a_ladder_only_if_it_gets_to_the_top(y, way):
    field = alone([SHED], (18, y), ladders=[(18, 29)]).pick("a1")
    assert ENGLISH.say(field.option("move:ladder-0").label) == f"Move {way} the ladder of the shed"


@pytest.mark.rule("AG-23")
def test_a_ladder_needs_no_test_and_its_height_costs_movement():
    field = alone([SHED], (18, 29 + R), ladders=[(18, 29)]).drag("a1", (18, 23))
    assert field.game.body("a1")[:2] == (pytest.approx((18, 27 - R), abs=0.01), 3)
    assert not field.world.throws


@pytest.mark.rule("AG-21", "AG-23")
def test_low_terrain_is_crossed_for_its_height():
    field = alone([block(5, 28, 31, 28.4, 0.7)]).drag("a1", (18, 20))
    assert field.model("a1").at == pytest.approx((18, 25.7))


@pytest.mark.rule("AG-24")
def test_a_sneak_goes_one_inch_plus_agility_and_takes_a_marker():
    field = alone([block(19, 20, 19.4, 29)]).drag("a1", (18, 10), "sneak")
    assert field.model("a1").at == pytest.approx((18, 27))
    assert field.unit("a1").hidden == Hidden.SNEAKING
    assert "a1 is now sneaking, unseen." in field.log()


@pytest.mark.rule("AG-24")
def test_a_sneak_must_end_by_terrain():
    with pytest.raises(IllegalAnswer, match="within 1″ of terrain"):
        alone([block(19, 20, 19.4, 29)]).drag("a1", (15, 30), "sneak")


@pytest.mark.rule("AG-25")
def test_hiding_needs_terrain_and_lasts_until_a_loud_action():
    assert alone().why_not("hide") == "AG-25"
    field = alone([block(19, 20, 19.4, 32)], profile={"ap": 4}).act("a1", "hide").act("a1", "wait")
    assert (field.unit("a1").hidden, field.model("a1").at) == (Hidden.HIDING, HERE)
    assert field.drag("a1", (18, 29)).unit("a1").hidden is None


@pytest.mark.rule("AG-25", "AG-26")
def test_a_hidden_model_must_be_spotted_before_it_is_attacked():
    def stalked(distance):
        field = Field([trooper(HERE, ap=3)], [trooper(north_of(HERE, distance))])
        field.unit("b1").hidden = Hidden.HIDING
        return field.begin()

    assert stalked(10.1).why_not("spot:b1") == "AG-26"
    assert "spot:b1" in stalked(10).offered()
    field = stalked(5).rolls(7, 7).choose("spot:b1")
    assert field.why_not("shoot:b1:rifle") == field.why_not("charge:b1") == "AG-26"
    assert "shoot:b1:rifle" in field.rolls(8, 1).choose("spot:b1").offered()


@pytest.mark.rule("AG-48", "AG-49")
def test_a_squad_moves_in_one_drag_for_one_ap():
    field = Field([trooper((16, 30), HERE, (20, 30))], [FAR_OFF]).drag("a1", (16, 20), model="a1-1")
    members = field.game.members("a1")
    assert members[0].at == pytest.approx((16, 25))
    assert all(body.at[1] < 26 for body in members)
    assert (breaks_in_chain(members, 3), field.unit("a1").ap) == (0, 1)


@pytest.mark.rule("AG-49")
def test_a_member_cannot_run_off_from_a_squadmate_who_cannot_follow():
    pen = [block(16, 28, 20, 28.4), block(16, 31.6, 20, 32), block(16, 28, 16.4, 32), block(19.6, 28, 20, 32)]
    field = Field([trooper(HERE, (21, 30))], [FAR_OFF], pen).drag("a1", (30, 30), model="a1-2")
    assert field.model("a1-2").at[0] > 21
    assert gap(*field.game.members("a1")) <= 3.001


def test_a_squads_listed_move_says_that_it_may_be_held_back():
    field = Field([trooper(HERE, (20, 30))], [FAR_OFF])
    assert ENGLISH.say(field.option("move:forward").detail) == "Up to 5″, as far as all can keep up"


@pytest.mark.rule("AG-49")
def test_a_split_squad_need_only_narrow_the_gap():
    field = Field([trooper((4, 30), (30, 30))], [FAR_OFF]).drag("a1", (4, 28), model="a1-1")
    assert 3 < gap(*field.game.members("a1")) < 21


@pytest.mark.rule("AG-51")
def test_a_move_and_a_climb_are_one_action_once_a_turn():
    terrain = [roof(14, 25, 22, 28, 2), roof(14, 20, 22, 25, 4, "the tower")]
    assert not alone(terrain, (18, 31)).of("climb")
    field = alone(terrain, (18, 31), advanced=True)
    field.rolls(9, 9).choose(*field.of("climb"))
    assert (field.game.body("a1").z, field.unit("a1").ap) == (2, 1)
    assert not field.of("climb")
    field.unit("a1").combined = False
    assert field.begin().of("climb")


@pytest.mark.rule("AG-51")
def test_a_climb_and_a_charge_share_one_allowance():
    def below(foe):
        return Field([trooper((18, 29 + R + 0.02))], [trooper(foe)], [roof(14, 18, 22, 29)], advanced=True)

    assert not [id for id in below((18, 23)).of("climb") if id.endswith("b1")]
    field = below((18, 24))
    field.rolls(9, 9).choose(next(id for id in field.of("climb") if id.endswith("b1")))
    assert field.game.scene.in_melee("a1")
    assert (field.world.activation.chargers, field.unit("a1").ap) == (["a1"], 1)


@pytest.mark.rule("AG-53")
def test_an_unconscious_friend_is_carried_strength_plus_one_inches():
    def by_a_casualty(advanced):
        return Field(
            [trooper((18, 20), facing=EAST), trooper(north_of((18, 20), 0), facing=NORTH)], [FAR_OFF], advanced=advanced
        ).lay_out("a2")

    assert not by_a_casualty(advanced=False).of("carry")
    field = by_a_casualty(advanced=True).drag("a1", (30, 20), "carry")
    assert field.model("a1").at == pytest.approx((22, 20))
    assert field.game.scene.next_to(field.game.body("a1"), field.game.body("a2"))
    assert field.model("a2").status == Status.UNCONSCIOUS


@pytest.mark.rule("AG-53")
def test_a_friend_can_be_carried_with_no_safe_place_to_make_for():
    field = Field([trooper((18, 33)), trooper((18 + BASE, 33))], [FAR_OFF], advanced=True).lay_out("a2")
    assert field.drag("a1", (15, 33), "carry").model("a1").at == pytest.approx((15, 33))
    assert field.game.scene.next_to(field.game.body("a1"), field.game.body("a2"))


@pytest.mark.rule("AG-24")
def test_a_sneak_is_offered_when_it_can_end_near_terrain_without_touching_it():
    field = alone([block(22.2, 20, 22.6, 36)])  # the base's edge is 3.6″ from the wall, and it sneaks 3″
    field.choose("sneak:terrain")
    assert field.model("a1").at[0] == pytest.approx(21, abs=0.1)
    assert field.unit("a1").hidden == Hidden.SNEAKING


@pytest.mark.rule("AG-22")
@pytest.mark.parametrize(("height", "jumps"), [(1.5, False), (1.6, True)])
def test_only_a_drop_of_more_than_the_models_height_is_a_jump(height, jumps):
    assert bool(alone([roof(14, 22, 22, 29, height)], (18, 28.2)).of("jump")) == jumps
