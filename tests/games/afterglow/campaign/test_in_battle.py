"""What a battle does for the campaign: it notes who felled whom, and leaves natural weapons where they grow."""

import pytest

from app.games.afterglow.state import Status
from app.kernel import ENGLISH
from tests.games.afterglow.field import Field, north_of, trooper

HERE = (18, 30)
FAR_OFF = trooper((2, 2))


def weapons(field, model):
    return [arm.weapon for arm in field.model(model).arms]


@pytest.mark.rule("AG-32")
def test_a_looter_takes_the_gun_and_leaves_the_claws():
    beast = trooper(north_of(HERE, 0), weapons=["claws", "pipe-gun", "acid-spit"])
    field = Field([trooper(HERE)], [beast, FAR_OFF]).lay_out("b1")
    assert ENGLISH.say(field.option("loot:b1").detail) == "Pipe gun"
    field.choose("loot:b1")
    assert weapons(field, "a1") == ["rifle", "pipe-gun"]
    assert weapons(field, "b1") == ["claws", "acid-spit"]


@pytest.mark.rule("AG-33")
def test_a_floor_that_gives_way_takes_a_gun_and_not_the_claws():
    field = Field([trooper(HERE, weapons=["pipe-gun", "claws"])], [FAR_OFF], sites=[(18, 29)])
    field.rolls(7, 7, 2, 3).choose("scavenge:0")
    assert weapons(field, "a1") == ["claws"]


@pytest.mark.rule("AG-54")
def test_the_unit_that_fells_a_model_has_the_credit_and_a_rewind_takes_it_back():
    field = Field([trooper(HERE), trooper((30, 30))], [trooper(north_of(HERE, 6)), FAR_OFF, trooper((5, 2))])
    before = field.match.version
    field.rolls(9, 9, 2, 2).act("a1", "shoot:b1:rifle")
    assert field.model("b1").status == Status.UNCONSCIOUS
    assert [field.unit(id).felled for id in ("a1", "a2")] == [1, 0]
    assert field.rewind(before).unit("a1").felled == 0


@pytest.mark.rule("AG-54")
def test_a_wound_is_not_a_felling_but_a_glow_pulse_can_be():
    frail, stout = trooper((18, 27), toughness=1), trooper((20, 28))
    field = Field([trooper(HERE, abilities=["glow-pulse"])], [frail, stout, FAR_OFF])
    field.rolls(1, 1).choose("ability:glow-pulse")
    assert field.unit("a1").felled == 1
