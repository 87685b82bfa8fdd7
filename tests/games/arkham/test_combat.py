from fractions import Fraction

import pytest

from app.games.arkham.events.checks import Checked
from app.games.arkham.rules.combat import Combat
from app.kernel import IllegalAnswer
from tests.games.arkham.scenes import HIT, MISS, scene, someone


def fight(monster, *horror, **you):
    """Combat, after the horror check has shown these faces."""
    return scene(someone(**you), monsters={monster: "rivertown"}).rolls(*horror).stage(Combat(0, monster))


@pytest.mark.rule("AH-12")
def test_one_horror_check_then_rounds_that_need_toughness_in_one_roll():
    table = fight("deep-one", MISS, MISS, MISS, cards=["pocket-pistol"])
    assert table.vitals() == (3, 5)
    table.rolls(HIT, MISS, MISS).choose("attack")
    table.rolls(MISS, HIT, MISS).choose("attack")
    assert (table.vitals(), table.you.monster_trophies) == ((3, 1), [])
    table.rolls(HIT, HIT, MISS).choose("attack")
    assert (table.vitals(), table.you.monster_trophies, table.world.monsters) == ((3, 1), ["deep-one"], {})
    assert [check.attempt.pool.trial.skill for check in table.events(Checked)] == ["horror", *["combat"] * 3]


@pytest.mark.rule("AH-12")
def test_failing_to_flee_costs_stamina_and_the_fight_goes_on():
    table = fight("cultist").rolls(MISS).choose("flee")
    assert (table.vitals(), table.asked()) == ((5, 4), "attack")
    assert table.rolls(HIT).choose("flee").halted
    assert table.world.monsters == {"cultist": "rivertown"}


@pytest.mark.rule("AH-12")
def test_the_best_weapons_for_two_hands_come_first_and_cost_nothing():
    cards = ["deer-rifle", "clasp-knife", "army-automatic", "pocket-pistol", "quarry-dynamite"]
    table = fight("cultist", cards=cards)
    assert table.offered() == ["attack", "attack:quarry-dynamite", "flee"]
    assert table.option("attack").about.cards == ("army-automatic", "pocket-pistol")
    assert table.option("attack").odds == 1 - Fraction(2, 3) ** 10


@pytest.mark.rule("AH-12")
@pytest.mark.parametrize(
    ("weapons", "fault"), [(["deer-rifle", "clasp-knife"], "two hands"), (["trench-gun"], "no such weapon")]
)
def test_a_free_choice_of_weapons_is_checked(weapons, fault):
    table = fight("cultist", cards=["deer-rifle", "clasp-knife"])
    with pytest.raises(IllegalAnswer, match=fault):
        table.choose("attack", free_input=dict.fromkeys(weapons, "on"))
    assert table.rolls(HIT).choose("attack", free_input={"clasp-knife": "on"}).you.attempt.pool.dice == 5


def test_the_odds_of_an_attack_allow_for_a_spell_that_fails():
    odds = fight("cultist", cards=["voorish-sign"]).option("attack").odds
    assert odds == Fraction(19, 27) * (1 - Fraction(2, 3) ** 7) + Fraction(8, 27) * (1 - Fraction(2, 3) ** 4)


@pytest.mark.rule("AH-13")
def test_there_is_no_fleeing_from_an_ambush():
    table = fight("ghoul", HIT, HIT, HIT, cards=["quarry-dynamite"])
    assert table.option("flee").barred
    assert "flee" not in table.offered()


@pytest.mark.rule("AH-13")
def test_an_endless_monster_leaves_no_trophy():
    table = fight("shambler", HIT).rolls(HIT).choose("attack")
    assert (table.you.monster_trophies, table.world.monsters) == ([], {})
    assert "shambler" in table.world.pool


@pytest.mark.rule("AH-13")
@pytest.mark.parametrize(
    ("monster", "revolver", "knife"),
    [("cultist", 3, 3), ("hound", 2, 3), ("witch", 3, 2), ("ghost", 0, 3), ("hierophant", 3, 0)],
)
def test_resistance_halves_each_bonus_rounding_up_and_immunity_cancels_it(monster, revolver, knife):
    arms = fight(monster, HIT, cards=["service-revolver", "meteoric-knife"]).prompt().about.arms
    assert [arm.bonus for arm in arms] == [revolver, knife]


@pytest.mark.rule("AH-13")
def test_nightmarish_and_overwhelming_monsters_hurt_even_on_a_pass():
    assert fight("dark-young", HIT).vitals() == (4, 5)
    table = fight("gug", HIT, HIT, cards=["fire-axe"]).rolls(HIT, HIT, HIT).choose("attack")
    assert (table.vitals(), table.you.monster_trophies) == ((5, 4), ["gug"])
