import pytest

from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.movement import Move
from tests.games.arkham.scenes import HIT, MISS, RULE_SETS, scene, someone

GATES = {"woods": "leng", "lodge": "rlyeh"}


def explorer(*, rules="variant", monsters=None, **you):
    table = scene(someone("woods", explored=True, **you), rules=rules, gates=GATES, monsters=monsters, doom=4)
    return table.stage(ArkhamEncounter(0))


@pytest.mark.rule("AH-27")
@pytest.mark.parametrize(("skill", "dice"), [("lore", 1), ("fight", 2)])
def test_a_gate_is_closed_with_lore_or_fight_at_its_modifier_and_no_weapons(skill, dice):
    table = explorer(cards=["trench-gun"], stops=(1, 1, 0))
    assert table.option(f"close:{skill}").about.dice == dice
    table.rolls(HIT).choose(f"close:{skill}")
    assert (table.you.gate_trophies, list(table.world.gates), table.halted) == (["leng"], ["lodge"], True)


@pytest.mark.rule("AH-27")
def test_closing_is_offered_in_the_first_phase_iii_after_the_return():
    assert scene(someone("leng", area=2), gates=GATES).stage(Move(0), ArkhamEncounter(0)).asked() == "close-gate"


@pytest.mark.rule("AH-28")
def test_a_failure_may_be_tried_again_next_turn():
    table = explorer().rolls(MISS, MISS).choose("close:lore")
    assert table.halted
    assert table.stage(Move(0), ArkhamEncounter(0)).choose("stay").asked() == "close-gate"


@pytest.mark.rule("AH-28")
def test_leaving_means_crossing_the_other_world_again():
    table = explorer().stage(Move(0), Move(0), ArkhamEncounter(0)).choose("go:uptown", "go:woods")
    assert table.you.at == "leng"


@pytest.mark.rule("AH-29")
@pytest.mark.parametrize(("rules", "barred"), [("variant", True), ("published", False)])
def test_a_monster_bars_closing_even_with_a_sign_only_in_the_variant(rules, barred):
    table = explorer(rules=rules, monsters={"ghoul": "woods"}, cards=["elder-sign"])
    assert table.halted == barred
    assert ("Ann cannot close the gate at Woods while a monster stands on it." in table.log()) == barred


@pytest.mark.rule("AH-29")
def test_the_fight_is_offered_on_return_and_winning_it_clears_the_way():
    table = scene(someone("leng", area=2), gates=GATES, monsters={"cultist": "woods"})
    table.stage(Move(0), ArkhamEncounter(0)).choose("fight:cultist").rolls(HIT).choose("attack")
    assert table.asked() == "close-gate"


@pytest.mark.rule("AH-30")
def test_five_clues_seal_a_closed_gate_and_doom_does_not_change():
    assert explorer(clues=4).rolls(HIT).choose("close:lore").halted
    table = explorer(clues=6).rolls(HIT).choose("close:lore", "seal")
    assert (table.world.seals, table.you.clues, table.world.doom) == (["woods"], 1, 4)


@pytest.mark.rule("AH-30")
def test_no_gate_or_monster_appears_at_a_seal_again():
    table = scene(someone("woods"), seals=["woods"]).stage(OpenGate("woods"))
    table.suffers("open-gate", {"spawn": "here"}, "monster")
    assert (table.world.gates, len(table.world.pool), table.world.doom, table.halted) == ({}, 55, 0, True)


@pytest.mark.rule("AH-30")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_elder_sign_closes_and_seals_with_no_check(rules):
    table = explorer(rules=rules, cards=["elder-sign"]).choose("elder-sign")
    assert (table.world.seals, table.you.gate_trophies, table.world.doom) == (["woods"], ["leng"], 3)
    assert (table.vitals(), table.you.cards, table.world.gone) == ((4, 4), [], ["elder-sign"])


@pytest.mark.rule("AH-31")
def test_closing_returns_monsters_with_the_gates_symbol_from_town_sky_and_outskirts():
    diamonds = {"leng-spider": "uptown", "elder-thing": "outskirts", "shoggoth": "sky"}
    table = explorer(monsters={**diamonds, "ghoul": "uptown"}).rolls(HIT).choose("close:lore")
    assert table.world.monsters == {"ghoul": "uptown"}
    assert set(diamonds) < set(table.world.pool)


def test_a_gate_still_counts_as_closed_when_the_sign_fells_its_bearer():
    table = explorer(cards=["elder-sign", "shorthand"], sanity=1).choose("elder-sign")
    assert (table.you.at, table.world.seals, table.you.clues) == ("asylum", ["woods"], 1)
