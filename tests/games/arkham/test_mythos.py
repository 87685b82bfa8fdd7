from collections import Counter

import pytest

from app.games.arkham.content.terms import Phase, Symbol
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.monsters import MoveMonsters
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import DrawMythos
from app.games.arkham.rules.turn import PlayPhase
from tests.games.arkham.scenes import RULE_SETS, crowd, scene, someone

THREE_GATES = {"lodge": "rlyeh", "woods": "leng", "graveyard": "kadath"}
ALL_WHITE = MoveMonsters(tuple(Symbol), ())


def draw(table, *cards):
    return table.next_mythos(*cards).stage(*[PlayPhase(Phase.MYTHOS)] * len(cards))


def tally(table):
    return Counter(table.world.monsters.values())


@pytest.mark.rule("AH-32")
@pytest.mark.parametrize(
    ("rules", "players", "monsters"), [("variant", 5, 1), ("published", 4, 1), ("published", 5, 2)]
)
def test_a_new_gate_brings_doom_and_monsters_and_swallows_the_clues(rules, players, monsters):
    table = scene(*crowd(players), rules=rules, clues={"woods": 2})
    table.on_top(table.world.gate_stack, "yuggoth").stage(OpenGate("woods"))
    assert (table.world.gates, table.world.doom, table.world.clues) == ({"woods": "yuggoth"}, 1, {})
    assert tally(table) == {"woods": monsters}


@pytest.mark.rule("AH-32")
def test_the_gate_opens_where_the_card_says():
    assert list(draw(scene(), "windfall").world.gates) == ["woods"]


@pytest.mark.rule("AH-32")
def test_a_gates_monster_is_drawn_blind():
    table = scene().stage(OpenGate("woods"))
    draws = [each.sides for each in table.journal[0].outcomes if each.stream == "pick:monster"]
    assert draws == [(55,)]


@pytest.mark.rule("AH-33")
def test_seven_investigators_and_three_gates_make_three_two_and_two():
    table = scene(*crowd(7), gates=THREE_GATES).stage(OpenGate("woods"))
    assert (tally(table), table.world.doom, table.halted) == ({"woods": 3, "lodge": 2, "graveyard": 2}, 0, True)


@pytest.mark.rule("AH-33")
def test_a_surge_is_at_least_one_monster_a_gate():
    assert tally(scene(gates=THREE_GATES).stage(OpenGate("woods"))) == dict.fromkeys(THREE_GATES, 1)


@pytest.mark.rule("AH-33")
def test_the_first_player_places_the_rest():
    table = scene(*crowd(5), gates=THREE_GATES, first_player=3).stage(OpenGate("woods"))
    assert (table.match.waiting_for, table.offered()) == ([3], ["place:lodge", "place:graveyard"])
    assert tally(table.choose("place:graveyard")) == {"woods": 2, "lodge": 1, "graveyard": 2}


@pytest.mark.rule("AH-33", "AH-40")
def test_when_the_town_fills_the_named_gate_is_still_never_behind():
    table = scene(gates=THREE_GATES, monsters={"ghoul": "uptown", "gug": "uptown"}).stage(OpenGate("woods"))
    assert tally(table.choose("place:graveyard")) == {"uptown": 2, "woods": 1, "graveyard": 1, "outskirts": 1}


@pytest.mark.rule("AH-34")
def test_an_investigator_under_a_new_gate_is_pulled_in_and_loses_a_move():
    table = scene(someone("woods"))
    table.on_top(table.world.gate_stack, "yuggoth").stage(OpenGate("woods"))
    assert table.you.at == "yuggoth"
    assert [table.stage(Move(0)).you.area for _turn in range(2)] == [1, 2]


@pytest.mark.rule("AH-35", "AH-36")
def test_at_a_seal_nothing_appears_and_the_rest_of_the_card_happens():
    table = draw(scene(someone("library"), seals=["woods"], monsters={"ghoul": "uptown"}), "windfall")
    assert (table.world.gates, table.world.doom, table.world.monsters) == ({}, 0, {"ghoul": "university"})
    assert (table.world.clues, table.you.money) == ({"graveyard": 1}, 1)


@pytest.mark.rule("AH-36")
def test_no_clue_appears_at_an_open_gate():
    assert draw(scene(gates={"graveyard": "leng"}), "windfall").world.clues == {}
    assert scene(gates={"graveyard": "leng"}).suffers({"place-clues": "graveyard"}).world.clues == {}


@pytest.mark.rule("AH-36")
def test_someone_at_the_clues_location_takes_it():
    assert draw(scene(someone("graveyard")), "windfall").you.clues == 1
    table = draw(scene(*crowd(2, "graveyard"), someone()), "windfall")
    assert table.match.waiting_for == [0, 1]
    table.choose("seat:1")
    assert ([you.clues for you in table.world.investigators], table.world.clues) == ([0, 1, 0], {})


@pytest.mark.rule("AH-37")
def test_monsters_follow_the_arrow_of_their_symbols_box():
    monsters = {"ghoul": "uptown", "hybrid": "uptown", "deep-one": "docks", "cultist": "uptown", "ghoul.2": "outskirts"}
    table = draw(scene(monsters=monsters, seals=["woods"]), "windfall")
    assert list(table.world.monsters.values()) == [
        "university",
        "southside",
        "merchant-district",
        "uptown",
        "outskirts",
    ]


@pytest.mark.rule("AH-37")
@pytest.mark.parametrize(
    ("monster", "start", "end"),
    [
        ("rat-thing", "southside", "university"),
        ("rat-thing", "easttown", "rivertown"),
        ("ghost", "uptown", "uptown"),
        ("byakhee", "graveyard", "rivertown"),
        ("byakhee", "french-hill", "rivertown"),
        ("byakhee", "uptown", "sky"),
        ("byakhee", "sky", "rivertown"),
    ],
)
def test_fast_stationary_and_flying_monsters(monster, start, end):
    assert scene(monsters={monster: start}).stage(ALL_WHITE).world.monsters == {monster: end}


@pytest.mark.rule("AH-37")
def test_a_flier_drops_on_the_lowest_sneak_and_the_first_player_decides_ties():
    def swoop(*people):
        return scene(*people, monsters={"byakhee": "sky"}, first_player=len(people) - 1).stage(ALL_WHITE)

    assert swoop(someone(), someone("uptown", stops=(2, 1, 1))).world.monsters == {"byakhee": "uptown"}
    assert swoop(someone("woods")).world.monsters == {"byakhee": "sky"}
    assert swoop(someone(), someone("uptown")).choose("place:uptown", seat=1).world.monsters == {"byakhee": "uptown"}


@pytest.mark.rule("AH-38")
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("place", ["uptown", "woods"])
def test_a_monster_stays_with_an_investigator(rules, place):
    table = scene(someone(place), rules=rules, monsters={"ghoul": place, "byakhee": place}).stage(ALL_WHITE)
    assert tally(table) == {place: 2}


@pytest.mark.rule("AH-38")
@pytest.mark.parametrize(("rules", "end"), [("variant", "uptown"), ("published", "woods")])
def test_only_in_the_variant_does_a_monster_walk_off_an_explorers_gate(rules, end):
    table = scene(someone("woods", explored=True), rules=rules, gates={"woods": "leng"}, monsters={"ghoul": "woods"})
    assert table.stage(ALL_WHITE).world.monsters == {"ghoul": end}


@pytest.mark.rule("AH-39")
def test_a_headline_happens_once_and_an_environment_replaces_the_last():
    table = draw(scene(seals=["woods"]), "tailwind", "windfall", "calm")
    assert (table.you.money, table.stage(Move(0)).you.movement) == (1, 4)
    assert draw(table, "mud").stage(Move(0)).you.movement == 2
    assert table.world.mythos_deck.cards[-1] == "tailwind"


@pytest.mark.rule("AH-39")
def test_a_rumour_stays_until_it_fails_and_a_second_ones_text_is_ignored():
    table = draw(scene(), "whispers", "mutterings")
    assert (table.world.rumour, table.world.omens, list(table.world.gates)) == ("whispers", 1, ["lodge"])
    assert (table.view.progress_goal, table.view.omens_limit) == (1, 2)
    assert (draw(table, "calm").world.rumour, table.world.terror) == (None, 1)


@pytest.mark.rule("AH-39")
def test_a_deed_passes_a_rumour():
    assert scene(someone("uptown"), lasting="whispers").stage(ArkhamEncounter(0)).halted
    table = scene(lasting="whispers").stage(ArkhamEncounter(0)).choose("deed:whispers:0")
    assert (table.world.rumour, table.you.money) == (None, 3)


def test_a_boon_wears_off_as_mythos_cards_are_drawn():
    table = scene().suffers({"boon": {"modifiers": [{"stat": "luck"}], "turns": 2}})
    assert [table.next_mythos("calm").stage(DrawMythos()).dice("luck") for _card in range(2)] == [4, 3]
