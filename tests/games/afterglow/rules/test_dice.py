import pytest

from app.games.afterglow.events.actions import LookedFor
from app.games.afterglow.state import Hidden
from tests.games.afterglow.field import Field, north_of, trooper

HERE = (18, 20)


def spotter(will):
    field = Field([trooper(HERE, will=will)], [trooper(north_of(HERE, 5))])
    field.unit("b1").hidden = Hidden.SNEAKING
    return field.begin()


@pytest.mark.rule("AG-1")
@pytest.mark.parametrize(("faces", "passes"), [((6, 6, 6), False), ((1, 7, 1), True)])
def test_a_test_rolls_the_stat_and_one_seven_passes(faces, passes):
    field = spotter(will=3).rolls(*faces).act("a1", "spot:b1")
    assert field.events(LookedFor)[0].throw.faces == faces
    assert (field.unit("b1").hidden is None) == passes


@pytest.mark.rule("AG-1")
@pytest.mark.parametrize(("defence", "target"), [(14, 10), (0, 2)])
def test_a_target_number_stays_between_two_and_ten(defence, target):
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 5), defence=defence)])
    assert field.line("shoot:b1:rifle").target == target


@pytest.mark.rule("AG-2")
def test_tens_count_add_dice_and_chain():
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 5), toughness=9)])
    field.rolls(10, 2, 10, 6, 1, 1, 1).act("a1", "shoot:b1:rifle")
    assert field.throws("shooting")[0].extra == (10, 6)
    assert field.model("b1").toughness == 6


@pytest.mark.rule("AG-2")
def test_a_ten_adds_nothing_to_a_test_that_only_needs_passing():
    assert spotter(will=2).rolls(10, 10).act("a1", "spot:b1").throws("will")[0].extra == ()


@pytest.mark.rule("AG-3", "AG-30")
@pytest.mark.parametrize(("faces", "gets_away"), [((7, 7, 7, 1), True), ((7, 1, 7, 1), False), ((1, 1, 7, 1), False)])
def test_withdrawing_takes_more_successes_than_the_foe(faces, gets_away):
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 0))])
    field.rolls(*faces).drag("a1", (18, 24), "withdraw")
    assert field.model("a1").at == ((18, 24) if gets_away else HERE)
    assert field.unit("a1").ap == 1
    assert field.unit("a1").moved == bool(field.world.trails) == gets_away


@pytest.mark.rule("AG-1", "AG-50")
def test_a_modifier_such_as_focus_changes_the_target_number_of_a_plain_test():
    field = spotter(will=2)
    field.world.advanced = True
    field.begin().choose("focus").rolls(5, 1).choose("spot:b1")
    assert (field.throws("will")[0].target, field.unit("b1").hidden) == (5, None)


@pytest.mark.rule("AG-2")
def test_two_tens_add_two_dice():
    field = Field([trooper(HERE)], [trooper(north_of(HERE, 5), toughness=9)])
    assert field.rolls(10, 10, 2, 3).act("a1", "shoot:b1:rifle").throws("shooting")[0].extra == (2, 3)


@pytest.mark.rule("AG-3", "AG-30")
def test_in_an_opposed_test_each_rolls_its_own_stat_and_tens_add_dice_for_both():
    field = Field([trooper(HERE, agility=3)], [trooper(north_of(HERE, 0), agility=1)])
    field.rolls(10, 1, 1, 7, 10, 2).drag("a1", (18, 24), "withdraw")
    assert [(throw.faces, throw.extra) for throw in field.throws("agility")] == [((10, 1, 1), (7,)), ((10,), (2,))]
