"""An Ancient One's attack is set out step by step, and says what the attack then does."""

import pytest

from app.games.arkham.content.terms import SKILLS, Phase
from app.games.arkham.drawing.outline import Outliner
from app.games.arkham.rules.battle import Retaliate
from app.games.arkham.rules.sliders import Upkeep
from app.kernel import ENGLISH, Effects, adapter, signed
from tests.games.arkham.scenes import DEFINITION, MISS, scene, someone

CONTENT = DEFINITION.content()


def read(lines, indent=""):
    said = []
    for line in lines:
        parts = (ENGLISH.say(words) for words in (line.lead, line.words) if words)
        said.append(indent + " ".join(parts) + (f" [{ENGLISH.say(line.note)}]" if line.note else ""))
        said += read(line.under, indent + "  ")
    return said


def attack_of(ancient_one, battle_round=0):
    return read(Outliner(CONTENT, battle_round).lines(CONTENT.ancient_one[ancient_one].attack))


def test_what_follows_the_check_does_not_read_as_part_of_it():
    assert attack_of("cthulhu") == [
        "Each investigator: Will check +2 [1 worse each round]",
        "  On a fail: Lose 1 sanity. [once for each round so far]",
        "Add 1 doom.",
    ]


def test_a_round_of_the_battle_has_its_own_numbers_and_they_are_what_happens():
    assert attack_of("ithaqua", 3) == [
        "Each investigator: Speed check −2 [1 worse each round]",
        "  On a fail: Lose 1 stamina. [×3: once for each round so far]",
    ]
    table = scene(ancient_one="ithaqua", awake=True, phase=Phase.BATTLE, battle_round=3)
    table.rolls(MISS).stage(Retaliate(), Upkeep(0))
    assert table.vitals() == (5, 5 - 3)


@pytest.mark.parametrize("ancient_one", CONTENT.ancient_one)
def test_the_check_that_is_named_is_the_one_that_is_rolled(ancient_one):
    table = scene(someone(clues=1), ancient_one=ancient_one, awake=True, phase=Phase.BATTLE, battle_round=3)
    table.rolls(*[MISS] * 3).stage(Retaliate(), Upkeep(0))
    trial = table.you.attempt.pool.trial
    (named,) = Outliner(CONTENT, 3).checks(CONTENT.ancient_one[ancient_one].attack)
    assert ENGLISH.say(named) == f"{ENGLISH.say(SKILLS[trial.sort])} check {signed(trial.modifier)}"


def test_a_packs_own_attack_loses_none_of_its_terms():
    check = {"skill": "luck", "successes": 2, "passed": [{"gain": {"clues": 1}}]}
    branches = [{"label": "Pray", "needs": {"terror": 5}, "then": [{"check": check}]}, {"label": "Wait"}]
    effects = adapter(Effects).validate_python([{"each": [{"choose": branches}]}], context={"game": "arkham"})
    assert read(Outliner(CONTENT).lines(effects)) == [
        "Each investigator: Choose one:",
        "  Pray, if terror is 5 or more: Luck check +0 (2 successes)",
        "    On a pass: Gain 1 clue.",
        "  Wait: Nothing happens.",
    ]
