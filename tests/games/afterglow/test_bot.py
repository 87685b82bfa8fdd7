import pytest

from app.kernel import ENGLISH
from tests.games.afterglow.field import Field, block, leader, north_of, trooper

HERE = (18, 30)
FAR_OFF = trooper((2, 2))
WELL = {"markers": [{"id": "A", "at": [30, 30]}], "goals": [{"count": "holds", "each_turn_from": 1}]}


def advice(field):
    advised = field.match.advice(field.match.waiting_for[0])
    return advised.option, ENGLISH.say(advised.why)


def test_it_makes_for_an_objective_and_says_so():
    assert advice(Field([trooper(HERE, weapons=[])], [FAR_OFF], **WELL)) == (
        "move:marker-A",
        "It makes for objective A.",
    )


def test_it_stays_on_an_objective_that_it_holds():
    field = Field([trooper((30, 30), weapons=[])], [FAR_OFF], **WELL)
    field.choose(advice(field)[0])
    assert field.match.view(0).markers[0].holder == 0


def test_it_takes_the_better_shot():
    option, why = advice(Field([trooper(HERE)], [trooper((14, 20), defence=9, melee=5), trooper((22, 20), melee=5)]))
    assert option == "shoot:b2:rifle"
    assert "% to wound b2" in why


def test_it_ends_in_cover_when_it_cannot_shoot_back():
    gunner = trooper((18, 12), weapons=["machine-gun"], shooting=4)
    field = Field([trooper(HERE, weapons=[], ap=1)], [gunner], [block(19.5, 28, 24, 28.4)])
    assert field.option(advice(field)[0]).about.aim == "cover"


@pytest.mark.parametrize(("missions", "loots"), [([], False), (["dead-mens-boots"], True)])
def test_it_plays_its_missions(missions, loots):
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 0)), trooper((18, 18))]).lay_out("b1")
    field.world.sides[0].missions = missions
    assert (advice(field.begin())[0] == "loot:b1") == loots


def test_it_gives_its_quick_order_to_the_unit_with_a_shot():
    field = Field(
        [leader(HERE), trooper((16, 30), weapons=[]), trooper((20, 30), weapons=["machine-gun"])],
        [trooper((20, 18))],
        orders=2,
    )
    assert advice(field)[0] == "quick-order"
    assert advice(field.rolls(7, 1, 1, 1).choose("quick-order"))[0] == "unit:a3"


def test_it_shoots_from_overwatch_and_keeps_its_ap_when_a_reaction_would_gain_nothing():
    def approached(overwatch):
        field = Field([trooper(HERE)], [trooper((18, 20), ap=0 if overwatch else 1)])
        field.unit("b1").overwatch = overwatch
        return advice(field.begin().drag("a1", (21, 29)))[0]

    assert approached(overwatch=True).startswith("shoot")
    assert approached(overwatch=False) == "decline"
