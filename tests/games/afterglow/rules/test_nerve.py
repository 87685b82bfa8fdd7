import pytest

from app.games.afterglow.events.combat import NerveTested
from app.games.afterglow.rules.nerve import CheckNerve, Flee
from app.games.afterglow.rules.turn import StartTurn
from app.games.afterglow.state import Status
from tests.games.afterglow.field import BASE, Field, block, leader, north_of, roof, trooper

HERE = (18, 30)
SHOOTER = trooper(HERE, ap=3, shooting=3)
CROWD = [trooper((x, 2)) for x in (2, 4, 6, 8)]
FELL, KILL = (9, 9, 2, 1, 1), (9, 9, 9, 1, 1, 1)


def nerve_tests(field):
    return [(tested.throw.who.text, len(tested.throw.faces)) for tested in field.events(NerveTested)]


def fleeing(at, terrain=(), others=(), **more):
    field = Field([trooper(at), trooper((34, 34)), trooper((32, 34))], [trooper((2, 2)), *others], terrain, **more)
    field.unit("a1").panicked = True
    return field


@pytest.mark.rule("AG-46")
def test_a_squad_tests_once_on_falling_to_half_and_panic_takes_its_ap():
    field = Field([SHOOTER], [trooper((18, 19), (18, 17.5), (18, 16), (18, 14.5), ap=2, shooting=0), *CROWD])
    assert not nerve_tests(field.rolls(*FELL).choose("shoot:b1:rifle"))
    field.rolls(9, 9, 2, 1, 1, 6, 6).choose("shoot:b1:rifle")
    assert (field.unit("b1").panicked, field.unit("b1").ap) == (True, 0)
    assert field.log().count("b1: down to half, and the squad’s nerve is tested.") == 1
    field.unit("b1").panicked = False
    assert nerve_tests(field.rolls(*FELL).choose("shoot:b1:rifle")) == [("b1", 2)]


@pytest.mark.rule("AG-46")
def test_everyone_tests_when_the_band_falls_to_half():
    field = Field([SHOOTER], [trooper((18, 22)), trooper((22, 22)), *CROWD[:2]])
    assert not nerve_tests(field.rolls(*FELL).choose("shoot:b1:rifle"))
    assert nerve_tests(field.rolls(*FELL).choose("shoot:b2:rifle")) == [("b3", 2), ("b4", 2)]


@pytest.mark.rule("AG-14", "AG-46")
def test_a_panicked_model_flees_one_move_toward_its_own_edge_even_from_melee():
    field = fleeing((18, 10), others=[trooper(north_of((18, 10), 0))]).stage(StartTurn())
    assert field.model("a1").at == pytest.approx((18, 15))


@pytest.mark.rule("AG-46")
def test_flight_is_a_move_for_abilities_that_ask():
    assert fleeing((18, 10)).stage(StartTurn()).unit("a1").moved


@pytest.mark.rule("AG-46")
def test_it_leaves_play_on_reaching_the_edge():
    assert fleeing((18, 31)).stage(Flee("a1")).model("a1").status == Status.FLED


@pytest.mark.rule("AG-46")
def test_it_flees_round_a_wall_and_stays_if_every_way_needs_a_test():
    assert fleeing((18, 10), [block(17, 12, 30, 12.4)]).stage(Flee("a1")).model("a1").at[0] < 17
    assert fleeing((18, 10), [roof(16, 8, 20, 12)]).stage(Flee("a1")).model("a1").at == (18, 10)


@pytest.mark.rule("AG-46")
def test_without_an_edge_of_its_own_it_uses_the_nearest():
    assert fleeing((9, 18), layout="corners").stage(Flee("a1")).model("a1").at == pytest.approx((4, 18))


@pytest.mark.rule("AG-47")
def test_friends_within_five_inches_use_the_leaders_will():
    game = Field([leader(HERE), trooper(north_of(HERE, 5)), trooper((18 + BASE + 5.1, 30))], CROWD).game
    assert (game.will("a2"), game.will("a3")) == (4, 2)


@pytest.mark.rule("AG-47")
@pytest.mark.parametrize(("faces", "tests"), [(KILL, [("b2", 2)]), (FELL, [])])
def test_a_leaders_death_shakes_friends_within_ten_inches_and_a_fall_loses_the_tokens(faces, tests):
    field = Field(
        [SHOOTER], [leader((18, 22)), trooper(north_of((18, 22), 10)), trooper((18 + BASE + 10.1, 22)), *CROWD]
    )
    field.world.sides[1].orders = 3
    assert nerve_tests(field.rolls(*faces).choose("shoot:b1:rifle")) == tests
    assert field.world.sides[1].orders == 0
    assert ("The leader’s death tests the nerve of those nearby: b2." in field.log()) == bool(tests)


def test_the_log_says_where_a_tests_added_dice_come_from():
    field = Field([leader(HERE), trooper(north_of(HERE, 5), abilities=["fearless"])], CROWD)
    field.rolls(*[7] * 7).stage(CheckNerve("a2"))
    assert field.log()[-1] == "a2 stands firm (7, 7, 7, 7, 7, 7, 7 at TN 7, a1 +2d10, Fearless +3d10)."


@pytest.mark.rule("AG-47")
def test_a_band_without_a_leader_uses_its_best_will_for_initiative():
    field = Field([leader(HERE), trooper((2, 30)), trooper((8, 30), will=3)], CROWD).lay_out("a1").stage(StartTurn())
    assert [len(throw.faces) for throw in field.world.throws] == [3, 2]


@pytest.mark.rule("AG-46")
@pytest.mark.parametrize(("faces", "panics"), [((7, 1), False), ((6, 6), True)])
def test_only_a_failed_nerve_test_gives_a_panic_marker(faces, panics):
    assert Field([SHOOTER], CROWD).rolls(*faces).stage(CheckNerve("a1")).unit("a1").panicked == panics
