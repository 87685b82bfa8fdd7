from fractions import Fraction

import pytest

from app.games.arkham.content.terms import Skill
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import ENGLISH, IllegalAnswer
from tests.games.arkham.scenes import HIT, MISS, scene, someone


def luck_check(table, **details):
    """$1 for passing."""
    return table.suffers({"check": {"skill": "luck", "passed": [{"gain": {"money": 1}}], **details}})


@pytest.mark.rule("AH-5")
@pytest.mark.parametrize(("statuses", "lowest"), [([], 5), (["blessed"], 4), (["cursed"], 6)])
def test_which_faces_succeed(statuses, lowest):
    for face, passed in ((lowest, 1), (lowest - 1, 0)):
        assert luck_check(scene(someone(statuses=statuses)).rolls(1, face, 1)).you.money == passed


@pytest.mark.rule("AH-5")
def test_a_check_may_need_more_than_one_success():
    assert luck_check(scene().rolls(HIT, MISS, MISS), successes=2).you.money == 0
    assert luck_check(scene().rolls(HIT, MISS, HIT), successes=2).you.money == 1


@pytest.mark.rule("AH-5")
def test_the_pool_is_shown_as_its_parts_with_exact_odds():
    check = luck_check(scene(someone(cards=["rabbits-foot"])), modifier=-2).view.investigators[0].check
    assert [(ENGLISH.say(name), n) for name, n in check.terms] == [("Luck", 3), ("Rabbit’s Foot", 1), ("A card", -2)]
    assert (len(check.faces), check.odds) == (2, Fraction(5, 9))


@pytest.mark.rule("AH-5", "AH-6")
def test_a_negative_pool_rolls_nothing_and_a_clue_still_buys_a_die():
    table = luck_check(scene(someone(clues=3)).rolls(MISS, HIT), modifier=-5)
    assert table.you.attempt.faces == ()
    assert table.prompt().about.ladder == (Fraction(1, 3), Fraction(5, 9), Fraction(19, 27))
    table.choose("clue")
    assert (table.you.clues, table.you.money) == (2, 0)
    table.choose("clue")
    assert (table.you.clues, table.you.money, table.halted) == (1, 1, True)


@pytest.mark.parametrize(
    ("environment", "told"), [(None, "You have 3."), ("eclipse-that-stays", "You have 3. Each adds 2 dice.")]
)
def test_a_clue_says_so_when_it_adds_more_than_one_die(environment, told):
    table = luck_check(scene(someone(clues=3), environment=environment), modifier=-5)
    assert ENGLISH.say(table.prompt().options[0].detail) == told


@pytest.mark.rule("AH-6")
def test_spending_until_it_passes_stops_at_the_first_success():
    table = luck_check(scene(someone(clues=4)).rolls(MISS, HIT), modifier=-3).choose("clues")
    assert (table.you.clues, table.you.money) == (2, 1)


@pytest.mark.rule("AH-6")
def test_a_reroll_covers_the_dice_that_clues_bought():
    table = scene(someone(clues=1, cards=["ulthar-collar"])).rolls(MISS, MISS, MISS, HIT)
    luck_check(table, modifier=-2).choose("clue", "aid:ulthar-collar")
    assert (table.you.attempt.faces, table.you.money) == ((MISS, HIT), 1)


@pytest.mark.rule("AH-6")
def test_nobody_is_asked_for_clues_that_could_not_turn_the_check():
    assert luck_check(scene(someone(clues=1)).rolls(MISS, MISS, MISS), successes=2).halted


@pytest.mark.rule("AH-6")
def test_a_standing_answer_covers_one_kind_of_check_until_it_is_taken_back():
    table = luck_check(scene(someone(clues=2)), modifier=-3).choose("accept-always")
    assert luck_check(table, modifier=-3).halted
    assert table.suffers({"check": {"skill": "will", "modifier": -3}}).asked() == "press-on"
    table.stage(UpkeepPhase()).choose("ask-again", "keep")
    assert luck_check(table, modifier=-3).asked() == "press-on"


@pytest.mark.rule("AH-7")
def test_sliders_move_by_at_most_focus_in_all():
    table = scene().stage(UpkeepPhase())
    assert {"set:3-1-1", "set:2-0-1"} <= set(table.offered())
    assert not {"set:3-0-1", "set:2-2-2"} & set(table.offered())
    skills = table.choose("set:2-0-1").view.investigators[0].skills
    assert list(skills.values()) == [4, 2, 2, 4, 3, 3]


@pytest.mark.rule("AH-7")
@pytest.mark.parametrize(
    ("given", "fault"),
    [({"speed": "3", "fight": "0"}, "Focus is 2"), ({"lore": 4}, "0 to 3"), ({"lore": "x"}, "0 to 3"), ([1], "object")],
)
def test_free_sliders_are_checked(given, fault):
    table = scene().stage(UpkeepPhase())
    with pytest.raises(IllegalAnswer, match=fault):
        table.choose("keep", free_input=given)
    assert table.choose("keep", free_input={"speed": "0", "fight": "2", "lore": "1"}).you.stops == (0, 2, 1)


@pytest.mark.rule("AH-7")
def test_upkeep_readies_cards_and_runs_their_effects():
    table = scene(someone(stamina=2, cards=["night-sister", "boxing"]), exhausted=["boxing"]).stage(UpkeepPhase())
    assert (table.world.exhausted, table.vitals()) == ([], (5, 3))


@pytest.mark.rule("AH-8")
@pytest.mark.parametrize(
    ("skill", "special"), [("sneak", "evade"), ("will", "horror"), ("fight", "combat"), ("lore", "spell")]
)
def test_a_skills_bonus_reaches_its_special_check_and_never_the_reverse(skill, special):
    table = scene().suffers({"boon": {"modifiers": [{"stat": skill, "by": 1}, {"stat": special, "by": 2}]}})
    assert (table.dice(skill), table.dice(special)) == (4, 6)


@pytest.mark.rule("AH-8")
def test_a_failed_spell_still_costs_its_sanity_and_its_hands():
    table = scene(someone(cards=["dragons-tail", "clasp-knife"]), monsters={"cultist": "rivertown"})
    table.rolls(MISS, HIT).stage(Move(0)).choose("stay", "fight:cultist")
    table.choose("attack", free_input={"dragons-tail": "on"})
    assert table.vitals() == (3, 5)
    assert (table.you.attempt.pool.trial.skill, table.you.attempt.pool.dice) == (Skill.COMBAT, 4)
