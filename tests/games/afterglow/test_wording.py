"""Cards say what their rules do, no more and no less."""

import pytest

from app.games.afterglow.content.scenarios import Mission
from app.games.afterglow.rules.measures import HoldsMost, HomeIsClear, Losses
from app.kernel import ENGLISH
from tests.games.afterglow.field import CONTENT, Field, trooper


def scenario_card(id):
    scenario = CONTENT.scenario[id]
    lines = [
        *(goal.describe() for goal in scenario.goals),
        *scenario.special_rules(CONTENT, CONTENT.numbers.control_range),
    ]
    return " ".join(map(ENGLISH.say, lines))


def test_a_mission_asks_for_at_least_its_number():
    text = ENGLISH.say(CONTENT.mission["everyone-home"].describe())
    assert text == "End the battle with at least 5 units still standing on the table."


@pytest.mark.parametrize(
    ("count", "at_least", "words"),
    [
        (Losses(), 1, "with enemy models worth at least 10 points fallen or fled."),
        (Losses(), 3, "with enemy models worth at least 30 points fallen or fled."),
        (HoldsMost(), 1, "holding more objectives than the enemy."),
        (HomeIsClear(), 1, "with no calm enemy wholly in your zone."),
    ],
)
def test_a_mission_for_what_is_not_a_plain_count_has_its_own_sentence(count, at_least, words):
    mission = Mission(id="own", name="Own", count=count, at_least=at_least)
    assert ENGLISH.say(mission.describe()) == f"End the battle {words}"


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("blood-feud", "1 VP for every full 10 points’ worth of enemy models fallen or fled."),
        ("paint-the-walls", "2 VP if you hold more objectives than the enemy."),
        ("breakthrough", "2 VP if no calm enemy is wholly in your zone."),
        ("eye-of-the-storm", "every standing model wholly outside"),
        ("haul-it-home", "A carrier wholly in your own zone"),
        ("black-box", "−2″ to Move if it carries loot."),
    ],
)
def test_a_scenario_states_its_conditions(scenario, words):
    assert words in scenario_card(scenario)


def test_a_glow_pulse_spares_the_fallen_and_says_so():
    field = Field([trooper((18, 30), abilities=["glow-pulse"])], [trooper((18, 27)), trooper((20, 28))]).lay_out("b2")
    field.rolls(1).choose("ability:glow-pulse")
    assert [field.model(id).toughness for id in ("b1", "b2")] == [1, 0]
    assert "every standing enemy" in ENGLISH.say(CONTENT.ability["glow-pulse"].describe(CONTENT)[0])


def test_scavenging_warns_that_it_takes_every_action_point():
    field = Field([trooper((18, 30))], [trooper((2, 2))], sites=[(18, 29)])
    assert ENGLISH.say(field.option("scavenge:0").detail) == "Takes all its AP: 2d10 at TN 7"


def test_a_scenario_with_objectives_says_how_they_are_held():
    assert "more standing, calm models within 3″" in scenario_card("last-clean-well")
    assert "is held" not in scenario_card("blood-feud")


def test_whoever_throws_real_dice_for_an_attack_is_told_its_victim():
    field = Field([trooper((18, 20))], [trooper((18, 12))])
    field.real_dice(0)
    field.act("a1", "shoot:b1:rifle")
    assert ENGLISH.say(field.prompt().help) == "a1 attacks b1. Each 6 or more is a hit."
