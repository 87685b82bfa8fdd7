"""The mythos deck: what each card does when it is read, its deeds, and how each rumour ends."""

from collections import Counter

import pytest

from app.games.arkham.events.town import RumourEnded
from app.games.arkham.rules.acts import Happens
from app.games.arkham.rules.encounters import Deeds
from app.games.arkham.rules.mythos import DrawMythos, ReadMythos, WeighRumour
from tests.games.arkham.meanings import CONTENT
from tests.games.arkham.rehearsal import DATA, FAR_OFF, rehearse
from tests.games.arkham.scenes import HIT, scene, someone

CARDS = {card["id"]: card for card in DATA["mythos"]}
RUMOURS = [id for id, card in CARDS.items() if card["sort"] == "rumour"]
DEEDS = [pytest.param(card, deed, id=deed["label"]) for card in CARDS.values() for deed in card.get("deeds", [])]
SETTINGS = [
    {"at": "woods"},
    {"at": "docks", "statuses": ["cursed"], "seals": ["bank", "church", "library"]},
    {"at": "asylum", "seals": []},
    {"at": "leng", "area": 2},
]
IN_A_STREET = {"at": "downtown"}
DREAM = "whole-town-has-same-dream"  # counts investigators, and a rehearsal has only one


@pytest.mark.parametrize("id", [id for id, card in CARDS.items() if "then" in card and id != DREAM])
def test_every_branch_of_a_cards_text_does_what_it_says(id):
    # A flier swoops on anyone in a street, which the simple reader knows nothing of.
    settings = SETTINGS if id == "dogs-leave-town" else [*SETTINGS, IN_A_STREET]
    in_force = {"environment": "everything-must-go"}
    rehearse(CARDS[id]["then"], [setting | in_force for setting in settings], lambda _table: [ReadMythos(id)])


@pytest.mark.parametrize(("third", "doom"), [("bank", 1), ("leng", 0)])
def test_the_dream_adds_doom_only_with_three_dreamers_in_town(third, doom):
    table = scene(someone(), someone(), someone(third)).stage(ReadMythos(DREAM))
    table.choose("branch:0", "branch:1", "branch:1")
    assert (table.world.doom, table.halted) == (doom, True)
    assert [(table.investigator(seat).clues, table.vitals(seat)) for seat in (0, 1)] == [(1, (4, 5)), (0, (5, 5))]


@pytest.mark.parametrize(("card", "deed"), DEEDS)
def test_every_branch_of_a_deed_does_what_it_says(card, deed):
    setting = {"at": deed["at"], card["sort"]: card["id"], "progress": deed.get("needs", {}).get("progress", 0)}
    rehearse(deed["then"], [setting], lambda _table: [Deeds(0)], [deed["label"]])


@pytest.mark.parametrize("id", RUMOURS)
@pytest.mark.parametrize(("when", "then"), [("pass_when", "passed"), ("fail_when", "failed")])
def test_a_rumour_ends_as_it_says(id, when, then):
    def reach_its_end(table):
        for counter in CARDS[id][when]:
            setattr(table.world, counter, FAR_OFF)
        return [WeighRumour()]

    rehearse(CARDS[id][then], [setting | {"rumour": id} for setting in SETTINGS], reach_its_end)


@pytest.mark.parametrize("id", RUMOURS)
def test_a_rumour_that_is_ignored_comes_true_on_time(id):
    table = scene(lasting=id)
    for _turn in range(CARDS[id]["fail_when"]["omens"]):
        assert table.world.rumour == id
        table.next_mythos("calm").stage(DrawMythos())
    assert [event.passed for event in table.events(RumourEnded)] == [False]


@pytest.mark.parametrize("id", RUMOURS)
def test_a_rumour_can_be_laid_to_rest_by_its_deeds_before_it_comes_true(id):
    table = scene(someone(money=9, clues=4, gate_trophies=["leng", "kadath"]), lasting=id)
    for _round in range(2):
        for number, deed in enumerate(CARDS[id]["deeds"]):
            if table.world.rumour:
                table.you.at = deed["at"]
                table.rolls(*[HIT] * 3).stage(Deeds(0)).choose(f"deed:{id}:{number}")
    assert [event.passed for event in table.events(RumourEnded)] == [True]


def test_the_children_dig_twice_as_fast_with_four_gates_open():
    gates = {"woods": "leng", "lodge": "kadath", "roadhouse": "rlyeh", "black-cave": "yuggoth"}
    table = scene(lasting="children-are-digging", gates=gates).next_mythos("calm").stage(DrawMythos())
    assert table.world.omens == 2


@pytest.mark.parametrize(("at", "progress"), [("lodge", 1), ("french-hill", 1), ("uptown", 0)])
def test_the_witch_is_set_back_by_each_monster_beaten_on_french_hill(at, progress):
    table = scene(someone(at), lasting="witchs-return")
    assert table.dice("spell") == 2
    assert table.stage(Happens(0, "monster-defeated", "cultist")).world.progress == progress


def test_each_gate_closed_frightens_the_unpicker():
    assert scene(lasting="unpicking").stage(Happens(0, "gate-closed", "woods")).world.progress == 1


def test_the_horror_from_the_hills_tramples_whoever_is_in_the_woods_and_cannot_be_faced_without_the_chant():
    table = scene(someone("woods"), someone("uptown"), lasting="horror-from-the-hills")
    table.next_mythos("calm").stage(DrawMythos())
    assert (table.vitals(0), table.vitals(1)) == ((5, 4), (5, 5))
    assert table.stage(Deeds(1)).halted


def test_the_deck_has_its_proper_share_of_each_sort_and_each_gate():
    assert Counter(card.sort for card in CONTENT.mythos) == {"headline": 36, "environment": 24, "rumour": 6}
    assert Counter(card.gate for card in CONTENT.mythos) == {
        **dict.fromkeys(["witch-house", "independence-square", "unvisited-isle", "woods"], 10),
        **dict.fromkeys(["unnamable", "graveyard", "black-cave"], 6),
        **dict.fromkeys(["roadhouse", "lodge", "historical-society", "science-building"], 2),
    }


def test_no_card_leaves_its_clue_at_its_gate_or_moves_a_symbol_both_ways():
    for card in CONTENT.mythos:
        assert card.clue is None or CONTENT.location[card.clue].unstable
        assert card.clue != card.gate
        assert not set(card.white) & set(card.black)
    assert {symbol for card in CONTENT.mythos for symbol in card.white} == {each.symbol for each in CONTENT.monsters}


@pytest.mark.rule("AH-30")
def test_a_seal_is_for_ever_unless_a_pack_says_otherwise():
    assert "break-seal" not in str(DATA)
    assert scene(seals=["woods", "lodge"]).suffers("break-seal").choose("place:woods").world.seals == ["lodge"]


def test_the_gale_takes_cultists_who_fly():
    for ancient_one, left in (("ithaqua", {}), ("sleeper", {"cultist": "uptown"})):
        table = scene(ancient_one=ancient_one, monsters={"cultist": "uptown"})
        assert table.stage(ReadMythos("gale-strips-the-roofs")).world.monsters == left
