import pytest

from app.games.afterglow.events.combat import Shot
from app.games.afterglow.state import Status
from app.kernel import ENGLISH, IllegalAnswer
from tests.games.afterglow.field import BASE, NORTH, SOUTH, Field, R, block, north_of, roof, trooper

HERE = (18, 30)
SHOT = "shoot:b1:rifle"


def duel(gap=6, terrain=(), ours=None, **theirs):
    return Field([trooper(HERE, **ours or {})], [trooper(north_of(HERE, gap), **theirs), trooper((2, 2))], terrain)


def terms(line):
    return {ENGLISH.say(term.label): term.amount for term in line.terms}


@pytest.mark.rule("AG-4", "AG-27")
def test_range_runs_from_edge_to_edge_and_equality_is_inside():
    assert duel(24).line(SHOT).distance == pytest.approx(24)
    assert duel(24.01).why_not(SHOT) == "AG-27"


@pytest.mark.rule("AG-4")
def test_range_includes_height():
    at = north_of(HERE, 4)
    assert duel(4, [roof(16, at[1] - 2, 20, at[1] + R)]).line(SHOT).distance == pytest.approx(5)


@pytest.mark.rule("AG-6", "AG-27")
def test_a_wall_blocks_sight_and_the_option_says_which():
    field = duel(terrain=[block(14, 26, 22, 26.4)])
    assert field.why_not(SHOT) == "AG-6"
    assert ENGLISH.say(field.option(SHOT).barred) == "No sight: the wall, 3″ high, is in the way."


@pytest.mark.rule("AG-6")
def test_a_standing_model_blocks_sight_and_a_fallen_one_does_not():
    field = Field([trooper(HERE), trooper((18, 27))], [trooper((18, 20))])
    assert field.why_not(SHOT) == "AG-6"
    assert field.lay_out("a2").line(SHOT).hidden == 0


@pytest.mark.rule("AG-6", "AG-48")
def test_squadmates_do_not_block_one_another():
    field = Field([trooper(HERE, (18, 28))], [trooper((18, 20))])
    assert [line.attacker for line in field.option(SHOT).about.lines] == ["a1-1", "a1-2"]


@pytest.mark.rule("AG-7")
@pytest.mark.parametrize(("height", "target"), [(0.5, 7), (1.1, 8)])
def test_cover_gives_one_or_two_defence(height, target):
    y = north_of(HERE, 6)[1] + R
    assert duel(terrain=[block(15, y, 21, y + 0.3, height)]).line(SHOT).target == target


@pytest.mark.rule("AG-7")
@pytest.mark.parametrize(("distance", "target"), [(0.04, 6), (0.2, 8)])
def test_low_terrain_that_the_shooter_touches_is_no_cover(distance, target):
    y = HERE[1] - R - distance
    assert duel(terrain=[block(15, y - 0.4, 21, y, 1.4)]).line(SHOT).target == target


@pytest.mark.rule("AG-41")
def test_long_range_is_harder_and_the_rear_is_easier():
    assert terms(duel(12).line(SHOT)) == {"Defence": 6}
    assert terms(duel(12.1, facing=NORTH).line(SHOT)) == {"Defence": 6, "over 12″": 1, "from the rear": -1}


@pytest.mark.rule("AG-19")
def test_a_shooter_turns_no_more_than_a_quarter():
    field = Field([trooper(HERE, facing=SOUTH)], [trooper((19, 20))]).rolls(2, 2).act("a1", SHOT)
    assert field.model("a1").facing == pytest.approx(0)


@pytest.mark.rule("AG-5")
def test_a_shooter_cannot_be_told_to_face_away_from_its_target():
    with pytest.raises(IllegalAnswer, match="facing"):
        duel().act("a1", SHOT, facing=SOUTH)


@pytest.mark.rule("AG-27")
def test_nobody_shoots_into_or_out_of_melee():
    field = Field([trooper(HERE), trooper((10, 20))], [trooper(north_of((10, 20), 0)), trooper((30, 20))])
    assert field.why_not(SHOT) == "AG-27"
    assert "shoot:b2:rifle" in field.offered()
    assert not field.pick("a2").prompt().group("shoot")


@pytest.mark.rule("AG-42")
def test_armour_rolls_a_die_a_hit_and_each_success_cancels_a_wound():
    field = duel(armour=2).rolls(6, 9, 5, 6).act("a1", SHOT)
    assert [(throw.target, throw.faces) for throw in field.throws("armour")] == [(6, (5, 6))]
    assert field.model("b1").toughness == 1


@pytest.mark.rule("AG-43")
@pytest.mark.parametrize(("toughness", "status"), [(3, Status.STANDING), (2, Status.UNCONSCIOUS), (1, Status.DEAD)])
def test_at_zero_a_model_is_unconscious_and_below_it_dead(toughness, status):
    field = duel(toughness=toughness).rolls(6, 6, 1, 1).act("a1", SHOT)
    assert field.model("b1").status == status
    assert ("b1" in field.game.scene.bodies) == (status != Status.DEAD)


@pytest.mark.rule("AG-44")
@pytest.mark.parametrize(("faces", "jams"), [((1, 1, 2, 7), True), ((1, 1, 7, 7), False), ((1, 2, 2, 2), False)])
def test_two_ones_that_outnumber_the_successes_jam(faces, jams):
    field = duel(ours={"shooting": 4}, toughness=9).rolls(*faces).act("a1", SHOT)
    assert (SHOT not in field.offered()) == jams == ("unjam" in field.offered())


@pytest.mark.rule("AG-44")
def test_one_ap_clears_a_jam():
    field = duel(ours={"ap": 3}).rolls(1, 1).act("a1", SHOT).act("a1", "unjam")
    assert SHOT in field.offered()
    assert field.unit("a1").ap == 1


@pytest.mark.rule("AG-44")
def test_a_gun_that_counts_its_shots_runs_out():
    field = duel(ours={"weapons": ["firebomb"]}).rolls(2, 2, 2, 2).act("a1", "shoot:b1:firebomb")
    assert not field.prompt().group("shoot")


@pytest.mark.rule("AG-48")
def test_each_member_of_a_squad_hits_the_nearest_member_that_it_sees():
    squad, targets = trooper((16, 30), (19, 30), (22, 30)), trooper((16, 24), (19.5, 24))
    field = Field([squad], [targets], [block(20.5, 27, 24, 29)]).rolls(2, 2, 2, 2).act("a1", SHOT)
    assert [shot.models for shot in field.events(Shot)] == [("a1-1", "b1-1"), ("a1-2", "b1-2")]
    assert field.unit("a1").ap == 1


@pytest.mark.rule("AG-50")
def test_focus_costs_two_ap_and_lowers_the_target_number_by_two():
    field = Field([trooper(HERE, ap=3)], [trooper(north_of(HERE, BASE))], advanced=True).choose("focus")
    assert not field.of("move")
    field.rolls(2, 2).choose(SHOT)
    assert (field.throws("shooting")[0].target, field.unit("a1").ap) == (4, 1)
    assert field.why_not("focus") == "AG-50"
    assert "focus" not in duel().offered()


@pytest.mark.rule("AG-27")
def test_a_member_of_a_squad_that_is_out_of_range_does_not_fire():
    field = Field([trooper(HERE, (18, 32))], [trooper(north_of(HERE, 23.5))])
    assert [line.attacker for line in field.option(SHOT).about.lines] == ["a1-1"]


@pytest.mark.rule("AG-41")
@pytest.mark.parametrize(("gap", "attack", "dice"), [(6, SHOT, 3), (0, "fight", 4)])
def test_an_attack_rolls_shooting_or_melee_at_the_targets_defence(gap, attack, dice):
    line = duel(gap, ours={"shooting": 3, "melee": 4}, defence=8).line(attack)
    assert (line.dice, line.target) == (dice, 8)


@pytest.mark.rule("AG-42")
def test_a_stronger_weapon_is_harder_to_save_against_and_two_saves_cancel_two_wounds():
    field = duel(4, ours={"weapons": ["shotgun"], "shooting": 3}).rolls(6, 6, 6, 9, 9, 8).choose("shoot:b1:shotgun")
    assert (field.throws("armour")[0].target, field.model("b1").toughness) == (9, 1)
