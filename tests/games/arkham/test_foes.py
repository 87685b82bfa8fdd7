"""Every monster and every Ancient One, played."""

import pytest

from app.games.arkham.content.terms import Symbol
from app.games.arkham.rules.battle import BattleRound, Retaliate
from app.games.arkham.rules.combat import Combat
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.limits import MoveDoom
from app.games.arkham.rules.monsters import MoveMonsters
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import LeaveClue
from app.kernel import play_out, standard_bot
from tests.games.arkham.scenes import DEFINITION, HIT, MISS, crowd, scene, someone

CONTENT = DEFINITION.content()
GATES = {"woods": "leng", "lodge": "rlyeh"}
ALL_MOVE = MoveMonsters(tuple(Symbol), ())
SPOILS = {"mi-go": (0, 1), "elder-thing": (0, 1), "deep-one": (1, 0), "moon-beast": (2, 0)}  # money, clues


def slay(table, monster):
    table.you.cards += ["hyperborean-axe", "mate-johansen"]
    table.world.monsters[monster] = table.you.at
    table.rolls(*[HIT] * 30).stage(Combat(0, monster))
    return table.choose("attack") if table.asked() == "attack" else table


@pytest.mark.parametrize("monster", CONTENT.monsters, ids=lambda monster: monster.id)
def test_a_monster_frightens_hits_and_dies_as_printed(monster):
    table = scene(someone(cards=["quarry-dynamite", "powder-of-ibn-ghazi"]), monsters={monster.id: "rivertown"})
    table.rolls(*[MISS] * 12).stage(Combat(0, monster.id)).choose("attack")
    assert table.vitals() == (5 - (monster.horror[1] if monster.horror else 0), 5 - monster.combat[1])
    table = slay(scene(someone(cards=["widow-tillinghast"])), monster.id)
    assert (table.world.monsters, table.vitals()) == ({}, (5 - monster.nightmarish, 5 - monster.overwhelming))
    assert (table.you.money, table.you.clues) == SPOILS.get(monster.id, (0, 0))


@pytest.mark.rule("AH-37")
def test_the_hound_stalks_the_nearest_investigator_indoors_but_not_in_hospital():
    people = someone("hospital"), someone("uptown"), someone("church"), someone("newspaper")
    assert scene(*people, monsters={"hound": "woods"}).stage(ALL_MOVE).world.monsters == {"hound": "church"}


@pytest.mark.rule("AH-37")
def test_the_chthonian_shakes_the_streets_in_place_of_moving():
    table = scene(someone(), someone("bank"), monsters={"chthonian": "woods"}).stage(ALL_MOVE)
    assert (table.vitals(0), table.vitals(1), table.world.monsters) == ((5, 4), (5, 5), {"chthonian": "woods"})


def seal(table):
    return table.stage(ArkhamEncounter(0)).rolls(HIT, HIT, HIT).choose("close:lore", "seal")


def test_azathoth_grows_on_surges():
    dooms = [
        scene(ancient_one="azathoth", gates=GATES).rolls(face).stage(OpenGate("woods")).world.doom for face in (3, 4)
    ]
    assert dooms == [1, 0]


def test_cthulhu_preys_on_those_who_are_alone():
    alone, together = scene(ancient_one="cthulhu"), scene(*crowd(2), ancient_one="cthulhu")
    assert (alone.dice("will"), alone.dice("luck"), together.dice("will"), together.dice("luck")) == (2, 3, 4, 4)
    table = seal(scene(someone("woods", explored=True, clues=5), *crowd(2), ancient_one="cthulhu", gates=GATES))
    assert [table.vitals(seat)[0] for seat in range(3)] == [4, 5, 5]


def test_hastur_cheapens_spells_and_answers_each_seal_with_terror():
    table = seal(scene(someone("woods", explored=True, clues=5), someone(sanity=3), ancient_one="hastur", gates=GATES))
    assert (table.world.terror, table.vitals(0)[0], table.vitals(1)[0]) == (1, 4, 3)
    table = scene(someone(cards=["green-flame"]), ancient_one="hastur", monsters={"hybrid": "rivertown"})
    assert table.rolls(HIT).stage(Combat(0, "hybrid")).prompt().about.arms[0].sanity == 0


def test_ithaqua_freezes_the_streets_and_then_slows_everyone():
    assert scene(ancient_one="ithaqua").stage(Move(0)).choose("stay").vitals() == (5, 4)
    assert scene(someone(money=1), ancient_one="ithaqua").stage(Move(0)).choose("stay", "branch:0").you.money == 0
    assert scene(ancient_one="ithaqua").stage(Move(0)).choose("go:graveyard").vitals() == (5, 5)
    assert [scene(ancient_one="ithaqua", doom=doom).stage(Move(0)).you.movement for doom in (5, 6)] == [3, 2]


def test_under_nyarlathotep_clues_come_from_monsters():
    table = scene(ancient_one="nyarlathotep").stage(LeaveClue("woods"))
    assert (table.world.clues, slay(table, "hybrid").you.clues) == ({}, 1)


def test_shub_niggurath_crowds_the_town():
    table = scene(ancient_one="shub-niggurath").stage(OpenGate("woods"))
    assert (list(table.world.monsters.values()), table.view.monster_limit) == (["woods", "woods"], 6)


def test_yig_avenges_his_children_and_lets_you_pass():
    assert scene(ancient_one="yig").dice("evade") == 4
    assert slay(scene(someone(clues=1), ancient_one="yig"), "hybrid").halted
    table = slay(scene(someone(clues=1), ancient_one="yig"), "rat-thing")
    table.game.loaded_dice[:] = [MISS] * 3
    assert table.choose("branch:1", "accept").you.statuses == ["cursed"]


def test_yog_sothoth_makes_seals_dear_and_closing_worth_more():
    table = scene(someone("woods", explored=True, clues=6), ancient_one="yog-sothoth", gates=GATES, doom=3)
    table.stage(ArkhamEncounter(0)).rolls(HIT, HIT, 5).choose("close:lore")
    assert (table.halted, table.world.doom, table.view.investigators[0].seal_cost) == (True, 2, 7)


CULTISTS = {
    "azathoth": {"horror": (-1, 1)},
    "cthulhu": {"combat": (1, 2), "abilities": ("physical-resistance",)},
    "hastur": {"horror": (-2, 1), "abilities": ("magical-resistance",)},
    "ithaqua": {"moves": "flying", "combat": (0, 1)},
    "nyarlathotep": {"moves": "fast", "abilities": ("endless",)},
    "shub-niggurath": {"toughness": 2},
    "yig": {"combat": (1, 2), "abilities": ("ambush",)},
    "yog-sothoth": {"moves": "stationary", "combat": (0, 1)},
}


@pytest.mark.parametrize("ancient_one", CONTENT.ancient_one)
def test_each_changes_its_cultists_and_no_other_monster(ancient_one):
    game = scene(ancient_one=ancient_one).game
    assert {name: getattr(game.monster("cultist"), name) for name in CULTISTS[ancient_one]} == CULTISTS[ancient_one]
    assert game.monster("ghoul") is game.content.monster["ghoul"]


def standing(table):
    you, (sanity, stamina) = table.view.investigators[0], table.vitals()
    counts = {"clues": you.clues, "cards": len(you.cards), "statuses": len(you.statuses), "max-sanity": you.max_sanity}
    return {"sanity": sanity, "stamina": stamina, "doom": table.world.doom} | counts


def changes(before, table):
    return {name: now - before[name] for name, now in standing(table).items() if now != before[name]}


# What its waking does, and what its attack does in the second round when every die fails.
BATTLES = {
    "azathoth": ({"clues": -4}, {"sanity": -2, "max-sanity": -2}),
    "cthulhu": ({"sanity": -1}, {"sanity": -2, "doom": 1}),
    "hastur": ({"statuses": -1}, {"sanity": -2, "max-sanity": -1}),
    "ithaqua": ({"cards": -1}, {"stamina": -2}),
    "nyarlathotep": ({"clues": -2}, {"sanity": -2, "max-sanity": -2}),
    "shub-niggurath": ({"stamina": -2}, {"stamina": -2}),
    "yig": ({"statuses": -1}, {"stamina": -2}),
    "yog-sothoth": ({"cards": -1}, {"sanity": -1, "stamina": -1, "max-sanity": -1}),
}


@pytest.mark.parametrize("ancient_one", CONTENT.ancient_one)
def test_each_has_a_waking_effect(ancient_one):
    you = someone(clues=4, cards=["star-stone", "star-stone.2"], statuses=["blessed"], fresh=["blessed"])
    table = scene(you, ancient_one=ancient_one)
    before = standing(table) | {"doom": table.game.ancient_one.doom}
    assert changes(before, table.stage(MoveDoom(20))) == BATTLES[ancient_one][0]


@pytest.mark.parametrize("ancient_one", CONTENT.ancient_one)
def test_each_attack_worsens_with_the_rounds(ancient_one):
    first, second = (scene(ancient_one=ancient_one, awake=True, battle_round=round, doom=5) for round in (1, 2))
    before = standing(second)
    for table in (first, second):
        table.rolls(*[MISS] * 6).stage(Retaliate())
    assert changes(before, second) == BATTLES[ancient_one][1]
    assert second.you.attempt.pool.dice == first.you.attempt.pool.dice - 1


@pytest.mark.parametrize("ancient_one", CONTENT.ancient_one)
@pytest.mark.parametrize("healer", ["nurse", "alienist"])
def test_nobody_can_outlast_an_attack_for_ever(ancient_one, healer):
    you = someone(sheet=healer, cards=["oilskin-coat", "smoked-spectacles", "night-sister", "zanns-viol"])
    table = scene(you, *[someone(devoured=True)] * 7, ancient_one=ancient_one, awake=True, doom=10)
    for entry in play_out(table.stage(BattleRound()).match, standard_bot):
        assert table.world.battle_round < 20, entry
    assert table.match.result.outcome == "defeat"


def test_a_power_ends_when_its_ancient_one_wakes():
    assert scene(ancient_one="yig", awake=True).dice("evade") == 3
