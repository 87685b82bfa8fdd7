"""The standard bot's judgement. How often it wins is in test_balance.py."""

from app.games.arkham.rules.combat import Combat
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import ENGLISH
from tests.games.arkham.scenes import HIT, MISS, scene, someone

GATES = {"graveyard": "leng", "woods": "rlyeh"}


def advice(table, seat=0):
    return table.match.advice(seat).option


def test_it_gathers_clues_until_it_can_seal_and_says_why():
    def move(clues):
        return scene(someone(clues=clues), *[someone("library")] * 3, gates=GATES, clues={"black-cave": 2}).stage(
            Move(0)
        )

    assert (advice(move(1)), advice(move(5))) == ("go:black-cave", "go:graveyard")
    assert ENGLISH.say(move(5).match.advice(0).why) == "I can seal that gate once I have explored it."


def test_it_leaves_a_gate_to_whoever_is_already_through_it():
    assert advice(scene(someone(clues=5), someone("leng"), gates=GATES).stage(Move(0))) != "go:graveyard"


def test_it_sees_a_doctor_before_another_world():
    table = scene(someone("easttown", clues=5, sanity=1, money=2), gates=GATES).stage(Move(0), ArkhamEncounter(0))
    assert advice(table) == "go:asylum"
    assert advice(table.choose("go:asylum")) == "service:1"


def test_it_fights_what_it_can_beat_and_slips_past_what_it_cannot():
    def meet(monster):
        return scene(someone(cards=["trench-gun"]), monsters={monster: "rivertown"}).stage(Move(0)).choose("stay")

    assert (advice(meet("cultist")), advice(meet("formless-spawn"))) == ("fight:cultist", "evade:formless-spawn")


def test_it_keeps_its_dynamite_for_something_big():
    def fight(monster):
        table = scene(someone(cards=["quarry-dynamite"]), monsters={monster: "rivertown"})
        return table.rolls(HIT, HIT, HIT).stage(Combat(0, monster))

    assert (advice(fight("cultist")), advice(fight("leng-spider"))) == ("attack", "attack:quarry-dynamite")


def test_it_spends_only_spare_clues_on_closing_a_gate_that_it_can_seal():
    def short(clues):
        table = scene(someone("graveyard", explored=True, clues=clues), gates=GATES).stage(ArkhamEncounter(0))
        return table.rolls(MISS, MISS).choose("close:lore")

    assert (advice(short(5)), advice(short(6))) == ("accept", "clue")


def test_it_keeps_an_elder_sign_through_a_collapse():
    table = scene(someone(cards=["elder-sign", "trench-gun"])).suffers({"lose": {"sanity": 5}})
    assert advice(table) == "discard:trench-gun"


def test_it_raises_fight_for_the_final_battle():
    table = scene(awake=True, doom=14).stage(UpkeepPhase())
    assert table.option(advice(table)).about[1] == 3


def test_it_takes_a_gift_and_will_not_be_fleeced():
    def offer(*terms):
        table = scene(someone(cards=["crowbar"]), someone(cards=["trench-gun"])).stage(Move(0))
        return advice(table.choose("trade:1", *terms, "propose"), seat=1)

    assert (offer("give:crowbar"), offer("take:trench-gun")) == ("agree", "refuse")
