import pytest

from app.games.afterglow.events.actions import ActionLost, Moved, Raced
from app.games.afterglow.events.combat import Shot, Struck
from app.games.afterglow.state import Hidden, Status
from tests.games.afterglow.field import BASE, EAST, NORTH, WEST, Field, block, leader, north_of, roof, trooper

HERE = (18, 30)
MATES = [trooper((2, 34), ap=0), trooper((5, 34), ap=0)]
# Between these two walls there is a doorway, which the watcher to the north looks through.
DOORWAY = [block(8, 28, 17.8, 28.4), block(18.2, 28, 28, 28.4)]
WINS, LOSES, TIES = (1, 1, 7, 7), (7, 7, 1, 1), (7, 1, 7, 1)  # for the one who reacts; the active unit rolls first


def watched(gap=9, at=HERE, terrain=(), overwatch=False, advanced=False, **watcher):
    theirs = trooper(north_of(HERE, gap), **{"ap": 0 if overwatch else 2, **watcher})
    field = Field([trooper(at, ap=3), *MATES], [theirs, trooper((2, 2)), trooper((5, 2))], terrain, advanced=advanced)
    field.unit("b1").overwatch = field.unit("b1").done = overwatch
    return field.begin()


def chances(field):
    return {option.id: option.about for option in field.prompt().group("reaction")}


def chance(field, act, when):
    return next(id for id, about in chances(field).items() if (about.act, about.when) == (act, when))


def crossing():
    return watched(6, (15.5, 30), DOORWAY, overwatch=True).drag("a1", (20.5, 30))


@pytest.mark.rule("AG-38")
@pytest.mark.parametrize(
    ("watcher", "asked"),
    [({"gap": 10}, True), ({"gap": 10.1}, False), ({"gap": 11, "shooting": 3}, True), ({"ap": 0}, False)],
)
def test_a_reaction_takes_an_ap_and_a_target_within_eight_inches_plus_shooting(watcher, asked):
    assert (watched(**watcher).choose("wait").asking == "react") == asked


@pytest.mark.rule("AG-5")
@pytest.mark.parametrize(("facing", "asked"), [(NORTH, False), (EAST, True), (WEST + 3, True), (WEST + 4, False)])
def test_a_model_reacts_only_to_a_base_that_is_partly_in_its_front(facing, asked):
    assert (watched(8.5, facing=facing).choose("wait").asking == "react") == asked


@pytest.mark.rule("AG-38")
def test_there_is_one_reaction_an_activation_and_declining_keeps_it():
    field = watched().choose("wait", "decline", "wait")
    assert {about.act for about in chances(field).values()} == {"move"}
    field.choose(chance(field, "move", "after"))
    field.choose(field.of("move")[0], free_input={"to": (19, 20)})
    assert (field.model("b1").at, field.unit("b1").ap) == ((19, 20), 1)
    assert field.choose("wait").world.activation.seat == 1


@pytest.mark.rule("AG-20", "AG-34")
def test_overwatch_takes_all_the_ap_and_leaves_a_marker():
    field = Field([trooper(HERE, ap=3), leader((20, 30))], [trooper((2, 2))], orders=2).act("a1", "overwatch")
    assert (field.unit("a1").ap, field.unit("a1").overwatch) == (0, True)
    assert field.why_not("unit:a1", "a2") == "AG-20"
    assert field.why_not("order", "a2") == "AG-35"


@pytest.mark.rule("AG-34")
def test_the_marker_pays_for_one_shot():
    field = watched(overwatch=True).choose("wait")
    assert {about.act for about in chances(field).values()} == {"shoot"}
    field.rolls(2, 2).choose(chance(field, "shoot", "after"))
    assert len(field.events(Shot)) == 1
    assert (field.unit("b1").overwatch, field.unit("b1").ap) == (False, 0)


@pytest.mark.rule("AG-34")
def test_a_wound_ends_overwatch():
    field = watched(15, overwatch=True).rolls(9, 2, 1).choose("shoot:b1:rifle")
    assert not field.unit("b1").overwatch


@pytest.mark.rule("AG-34")
@pytest.mark.parametrize(("will", "shots"), [((7, 7), 0), ((8, 1), 1)])
def test_overwatch_tries_to_spot_a_hiding_enemy_and_then_shoots(will, shots):
    field = watched(terrain=[block(19, 29, 19.4, 32)], overwatch=True).choose("hide")
    field.rolls(*will, 2, 2).choose(chance(field, "shoot", "after"))
    assert len(field.events(Shot)) == shots
    assert field.unit("a1").hidden == (None if shots else Hidden.HIDING)


@pytest.mark.rule("AG-39")
def test_one_prompt_offers_only_the_points_of_the_path_that_are_in_sight():
    field = crossing()
    assert field.model("a1").at == (15.5, 30)
    assert {about.when for about in chances(field).values()} == {"during"}
    assert [about.at for about in chances(field).values()] == [pytest.approx((x, 30)) for x in (17.5, 18, 18.5)]


@pytest.mark.rule("AG-39")
def test_a_reaction_may_come_before_during_or_after():
    field = watched(overwatch=True).drag("a1", (18, 26))
    assert {about.when for about in chances(field).values()} == {"declared", "during", "after"}


@pytest.mark.rule("AG-40")
def test_an_interrupted_mover_resumes_with_what_is_left():
    field = crossing()
    field.rolls(*WINS, 2, 2).choose(chance(field, "shoot", "during"))
    assert [moved.distance for moved in field.events(Moved)] == pytest.approx([2, 3])
    assert (len(field.events(Shot)), field.model("a1").at) == (1, (20.5, 30))


@pytest.mark.rule("AG-40")
def test_a_mover_who_is_shot_down_falls_where_it_was_hit():
    field = crossing()
    field.rolls(*WINS, 10, 10, 2, 2, 1, 1).choose(chance(field, "shoot", "during"))
    assert (field.model("a1").status, field.model("a1").at) == (Status.UNCONSCIOUS, pytest.approx((17.5, 30)))


@pytest.mark.rule("AG-40")
@pytest.mark.parametrize("faces", [LOSES, TIES])
def test_a_mover_who_wins_or_ties_is_past_before_the_shot(faces):
    field = crossing()
    field.rolls(*faces).choose(chance(field, "shoot", "during"))
    assert [throw.stat for throw in field.world.throws] == ["agility", "shooting"]
    assert not field.events(Shot)
    assert [lost.act for lost in field.events(ActionLost)] == ["shoot"]


@pytest.mark.rule("AG-40")
def test_hiding_first_spoils_a_shot():
    field = watched(terrain=[block(19, 18, 19.4, 21)]).choose("shoot:b1:rifle")
    field.rolls(*WINS).choose(chance(field, "hide", "declared"))
    assert not field.events(Shot)
    assert field.unit("a1").ap == 2


@pytest.mark.rule("AG-40")
def test_nothing_is_rolled_when_they_do_not_collide():
    field = watched(terrain=[block(19, 18, 19.4, 21)]).choose("wait")
    field.choose(chance(field, "hide", "declared"))
    assert not field.events(Raced)
    assert field.unit("b1").hidden


@pytest.mark.rule("AG-38", "AG-40", "AG-45")
def test_a_reacting_charge_stops_the_mover_and_strikes_first_when_the_activation_ends():
    field = watched(6).drag("a1", (23, 30))
    field.rolls(*WINS).choose(chance(field, "charge", "declared"))
    assert field.model("a1").at == HERE
    field.rolls(2, 2, 2, 2).choose("wait", "wait")
    assert [struck.models[0] for struck in field.events(Struck)] == ["b1", "a1"]


@pytest.mark.rule("AG-40")
def test_a_mover_goes_round_an_enemy_that_has_stepped_into_its_path():
    field = watched(6).drag("a1", (18, 25))
    field.choose(chance(field, "move", "declared"))
    field.choose(field.of("move")[0], free_input={"to": (18, 27.5)})
    assert field.model("a1").at[1] < 27
    assert field.events(Moved)[-1].distance <= 5.001
    assert not field.game.scene.in_melee("a1")


def test_a_reaction_after_a_shot_that_felled_its_model_is_not_spent():
    field = watched(overwatch=True).choose("shoot:b1:rifle")
    field.rolls(9, 9, 1, 1).choose(chance(field, "shoot", "after"))
    assert field.world.activation.reaction is None


@pytest.mark.parametrize(("standing", "shots"), [("shoot", 1), ("never", 0)])
def test_a_standing_answer_replies_now_and_is_not_asked_again(standing, shots):
    field = watched(overwatch=True).choose("wait").rolls(*WINS, 2, 2).choose(f"standing:{standing}")
    assert len(field.events(Shot)) == shots
    field.unit("b1").ap = 2
    assert field.begin().choose("wait").match.waiting_for == [0]


@pytest.mark.rule("AG-52")
def test_the_alert_zone_allows_a_free_blow_or_a_reaction_without_sight():
    def creeping_up(advanced):
        return watched(4, advanced=advanced, facing=NORTH).drag("a1", north_of(HERE, 3.2 - BASE))

    assert creeping_up(advanced=False).asking != "react"
    field = creeping_up(advanced=True)
    assert {about.act for about in chances(field).values()} >= {"blow", "move", "charge"}
    field.rolls(2).choose(next(id for id in chances(field) if id.startswith("blow")))
    assert [len(struck.throw.faces) for struck in field.events(Struck)] == [1]
    assert (field.unit("b1").ap, field.world.activation.reaction) == (2, None)


@pytest.mark.parametrize("when", ["declared", "during", "after"])
def test_the_shot_that_is_rolled_is_the_one_that_was_offered(when):
    """The mover is harder to hit for moving, and shows its back only until it turns at the end."""
    field = watched(5, overwatch=True)
    field.unit("a1").abilities.append("jink")
    field.begin().drag("a1", (20, 32))
    option = chance(field, "shoot", when)
    (line,) = chances(field)[option].attack.lines
    field.rolls(*(() if when == "after" else WINS), 2, 2).choose(option)
    assert field.events(Shot)[0].throw.target == line.target == (6 if when == "during" else 7)


@pytest.mark.rule("AG-34", "AG-52")
def test_overwatch_may_shoot_at_an_enemy_who_comes_into_the_alert_zone_from_behind():
    field = watched(4, overwatch=True, advanced=True, facing=NORTH).drag("a1", north_of(HERE, 3.2 - BASE))
    assert {about.act for about in chances(field).values()} == {"shoot"}
    field.rolls(*WINS, 2, 2).choose(next(iter(chances(field))))
    assert len(field.events(Shot)) == 1


@pytest.mark.rule("AG-52")
def test_a_passing_blow_has_one_die_and_so_takes_the_strongest_weapon():
    field = watched(4, advanced=True, weapons=["claws", "sabre"]).drag("a1", north_of(HERE, 3.2 - BASE))
    (line,) = next(about for id, about in chances(field).items() if id.startswith("blow")).attack.lines
    assert (line.weapon_id, line.dice) == ("sabre", 1)


@pytest.mark.rule("AG-25")
def test_a_passing_blow_gives_a_hidden_model_away():
    field = watched(4, advanced=True)
    field.unit("b1").hidden = Hidden.HIDING
    field.begin().drag("a1", north_of(HERE, 3.2 - BASE))
    field.rolls(2).choose(next(id for id in chances(field) if id.startswith("blow")))
    assert field.unit("b1").hidden is None


@pytest.mark.rule("AG-40")
@pytest.mark.parametrize(("race", "toughness"), [(WINS, 2), (LOSES, 1)])
def test_getting_away_from_a_glow_pulse_takes_winning_the_race(race, toughness):
    field = watched(3)
    field.unit("a1").abilities.append("glow-pulse")
    field.begin().choose("ability:glow-pulse")
    field.choose(chance(field, "move", "declared"))
    field.rolls(*race, 1).choose(field.of("move")[0], free_input={"to": north_of(HERE, 7)})
    assert (len(field.events(Raced)), field.model("b1").toughness) == (1, toughness)


@pytest.mark.rule("AG-40")
@pytest.mark.parametrize(
    ("to", "race", "races", "shots"), [((18, 26), WINS, 1, 0), ((18, 26), LOSES, 1, 1), ((22, 24), (), 0, 1)]
)
def test_stepping_into_the_line_of_fire_takes_winning_the_race(to, race, races, shots):
    field = Field([trooper(HERE), *MATES], [trooper((18, 14)), trooper((21, 26), ap=1), trooper((2, 2))])
    field.act("a1", "shoot:b1:rifle").choose(chance(field, "move", "declared"))
    field.rolls(*race, 2, 2).choose(field.of("move")[0], free_input={"to": to})
    assert (len(field.events(Raced)), len(field.events(Shot))) == (races, shots)


@pytest.mark.rule("AG-40")
@pytest.mark.parametrize(("race", "height"), [(WINS, 3), (LOSES, 0)])
def test_taking_the_spot_where_a_jumper_would_land_takes_winning_the_race(race, height):
    field = Field([trooper(HERE), *MATES], [trooper((21, 25), ap=1), trooper((2, 2))], [roof(14, 29.2, 22, 35)])
    jump = field.pick("a1").option(field.of("jump")[0])
    field.choose(jump.id).choose(chance(field, "move", "declared"))
    field.rolls(*race, 7, 7).choose(field.of("move")[0], free_input={"to": jump.about.goal})
    assert (len(field.events(Raced)), field.game.body("a1").z) == (1, height)


@pytest.mark.rule("AG-38")
def test_nobody_reacts_to_what_a_wall_hides():
    assert watched(terrain=[block(14, 26, 22, 26.4)]).choose("wait").asking != "react"


@pytest.mark.rule("AG-51")
def test_a_reaction_is_never_a_combined_action():
    field = watched(terrain=[roof(20.5, 16, 24, 22, 2)], advanced=True).choose("wait")
    field.choose(chance(field, "move", "after"))
    assert field.of("move")
    assert not field.of("climb")


@pytest.mark.rule("AG-52")
@pytest.mark.parametrize(("gap", "asked"), [(0.99, True), (1.1, False)])
def test_the_alert_zone_is_one_inch(gap, asked):
    field = watched(4, advanced=True, facing=NORTH).drag("a1", (18, 26 + gap))
    assert (field.asking == "react") == asked


@pytest.mark.rule("AG-52")
def test_a_climb_into_the_alert_zone_alerts():
    lookout = trooper((18, 26.5), facing=NORTH)
    field = Field([trooper(HERE), *MATES], [lookout], [roof(14, 22, 22, 29)], advanced=True)
    field.choose(field.of("climb")[0])
    assert {about.act for about in chances(field).values()} == {"blow"}
