from fractions import Fraction

import pytest

from app.games.arkham.rules.movement import Move
from app.kernel import ENGLISH, IllegalAnswer
from tests.games.arkham.scenes import HIT, MISS, scene, someone


@pytest.mark.rule("AH-9")
def test_a_move_reaches_as_far_as_speed():
    table = scene(someone("graveyard")).stage(Move(0))
    assert {"go:rivertown", "go:witch-house", "go:northside"} <= set(table.offered())
    assert "go:newspaper" not in table.offered()
    assert table.option("go:witch-house").place == "witch-house"
    assert table.choose("go:witch-house").you.at == "witch-house"
    assert table.halted


@pytest.mark.rule("AH-9")
def test_clues_are_taken_only_where_you_stop():
    table = scene(someone("graveyard"), clues={"graveyard": 1, "rivertown": 1, "black-cave": 2})
    table.stage(Move(0)).choose("go:black-cave")
    assert (table.you.clues, table.world.clues) == (2, {"graveyard": 1, "rivertown": 1})


@pytest.mark.rule("AH-9")
def test_a_move_warns_of_the_monsters_on_the_way_and_at_its_end():
    table = scene(someone("graveyard"), monsters={"hybrid": "rivertown", "ghoul": "black-cave"}).stage(Move(0))
    option = table.option("go:black-cave")
    assert ENGLISH.say(option.detail) == "You must get past Innsmouth Hybrid. Waiting there: Ghoul."
    assert option.odds == Fraction(19, 27)


@pytest.mark.rule("AH-9")
def test_a_move_goes_round_a_monster_if_it_can():
    table = scene(someone("easttown"), monsters={"ghoul": "downtown"}).stage(Move(0))
    assert table.option("go:merchant-district").about.path == ("rivertown", "merchant-district")


@pytest.mark.rule("AH-9", "AH-11")
def test_every_monster_in_a_space_that_you_leave_must_be_evaded():
    table = scene(monsters={"hybrid": "rivertown", "hybrid.2": "rivertown"}).stage(Move(0))
    table.choose("go:graveyard").rolls(HIT, MISS, MISS).choose("evade:hybrid")
    assert table.you.at == "rivertown"
    assert table.rolls(HIT, MISS, MISS).choose("evade:hybrid.2").you.at == "graveyard"


@pytest.mark.rule("AH-9")
def test_a_fight_ends_the_move_and_the_clues_come_after_it():
    table = scene(someone("graveyard"), monsters={"cultist": "rivertown"}, clues={"rivertown": 1})
    table.stage(Move(0)).choose("go:black-cave", "fight:cultist")
    assert table.you.clues == 0
    table.rolls(HIT).choose("attack")
    assert (table.you.at, table.you.clues, table.halted) == ("rivertown", 1, True)


@pytest.mark.rule("AH-9", "AH-11")
def test_a_failed_evade_costs_the_combat_damage_starts_combat_and_ends_the_move():
    table = scene(monsters={"reanimated": "rivertown"}).stage(Move(0)).choose("go:graveyard")
    table.rolls(MISS, MISS, MISS, MISS, HIT, HIT).choose("evade:reanimated")
    assert (table.vitals(), table.you.fighting) == ((5, 3), "reanimated")
    table.rolls(HIT).choose("flee")
    assert (table.you.at, table.you.fighting, table.halted) == ("rivertown", None, True)


def traders():
    return scene(someone(money=3, cards=["crowbar", "boxing", "newsboy"]), someone("graveyard", cards=["green-flame"]))


@pytest.mark.rule("AH-10")
def test_investigators_in_one_space_trade_money_items_and_spells():
    table = traders().stage(Move(0))
    assert "trade:1" not in table.offered()
    table.choose("go:graveyard", "trade:1")
    assert [option.id for option in table.prompt().group("give")] == ["give:crowbar"]
    table.choose("give:crowbar", "take:green-flame", "more", "propose")
    assert table.match.waiting_for == [1]
    table.choose("agree")
    assert (table.you.cards, table.you.money) == (["boxing", "newsboy", "green-flame"], 2)
    assert (table.investigator(1).cards, table.investigator(1).money) == (["crowbar"], 1)
    assert table.choose("go:black-cave").you.at == "black-cave"


@pytest.mark.rule("AH-10")
def test_a_trade_needs_both_to_agree_and_money_that_is_there():
    table = traders().stage(Move(0)).choose("go:graveyard", "trade:1", "take:green-flame")
    assert "less" not in table.offered()
    for money, fault in ((4, "not that much"), ("a few", "whole number")):
        with pytest.raises(IllegalAnswer, match=fault):
            table.choose("propose", free_input={"money": money})
    table.choose("propose", free_input={"money": "3"}).choose("refuse")
    assert (table.you.money, table.investigator(1).cards) == (3, ["green-flame"])


@pytest.mark.rule("AH-10")
def test_nobody_trades_in_combat():
    table = scene(someone(money=1), someone(), monsters={"cultist": "rivertown"})
    assert table.stage(Move(0)).choose("stay", "fight:cultist").offered() == ["attack", "flee"]
