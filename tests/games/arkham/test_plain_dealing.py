"""A player is not misled: not by a card's words, and not by an offer that would bring nothing."""

import pytest

from app.games.arkham.rules.acts import HappensInTown
from app.games.arkham.rules.combat import Confront
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.limits import MoveDoom
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import ReadMythos
from app.kernel import ENGLISH, Branch, Choose, Name, Scope, applying
from tests.games.arkham.scenes import DEFINITION, MISS, scene, someone

CONTENT = DEFINITION.content()


def read(card):
    return [ENGLISH.say(line) for line in card.rules_text(CONTENT)]


@pytest.mark.parametrize(
    ("tale", "you", "town"),
    [
        ("church-poor-box", {"statuses": ["blessed"]}, {}),
        ("police-station-helping-with-inquiries", {"statuses": ["retainer"]}, {}),
        ("police-station-posse", {}, {"monsters": {"gug": "uptown"}}),
        ("green-4:celephais", {"at": "celephais"}, {}),
    ],
)
def test_an_encounter_takes_no_payment_for_nothing(tale, you, town):
    table = scene(someone(money=5, clues=5, **you), **town)
    (choice,) = CONTENT.tale[tale].then
    paid, *others = choice.branches
    table.stage(*applying((Choose((paid, *others, Branch("Walk away"))),), Scope(0, Name("A card"))))
    assert "branch:0" not in table.offered()


@pytest.mark.parametrize(("statuses", "offered"), [([], True), (["blessed"], False)])
def test_a_deed_takes_no_payment_for_nothing(statuses, offered):
    table = scene(someone("southside", clues=1, statuses=statuses), lasting="revival-meeting")
    assert ("deed:revival-meeting:0" in table.stage(ArkhamEncounter(0)).offered()) == offered


def test_an_explorer_is_told_before_closing_that_no_seal_will_take():
    table = scene(someone("woods", explored=True, clues=5), gates={"woods": "leng"}, lasting="stars-draw-near")
    help = ENGLISH.say(table.stage(ArkhamEncounter(0)).prompt().help)
    assert help == "While The Stars Draw Near lasts, you cannot seal it with clues afterwards."


def test_what_follows_a_condition_does_not_read_as_part_of_it():
    assert read(CONTENT.mythos_card["marked-in-the-night"]) == [
        "If there are at least 2 seals, add 1 doom.",
        "The investigator with the most clues: check Lore (−1): on a fail, be cursed.",
    ]


def tale(name):
    return next(tale for tale in CONTENT.tale.values() if tale.name == name)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            "The Ferryman",
            [
                "Choose one:",
                "• Pay the fare: pay $3 and advance one area (from the second, return to town).",
                "• Wade: check Fight (−1): on a fail, lose 1 stamina.",
            ],
        ),
        (
            "A Clerical Error",
            [
                "If you have a loan, check Luck (−1): on a pass, have any loan written off; on a fail, lose $2.",
                "Otherwise, check Luck (−1): on a pass, gain $3; on a fail, lose 1 sanity.",
            ],
        ),
    ],
)
def test_each_way_through_a_card_has_a_line_of_its_own(name, lines):
    assert read(tale(name)) == lines


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("Pins in a Map", "gain 1 clue and place 1 clue at Witch House"),
        ("Old Age", "lose 1 stamina and get −1 Speed until 2 more mythos cards are drawn"),
        ("The Shrinking Meteorite", "lose 1 stamina and you ignore physical resistance until"),
    ],
)
def test_one_effects_verb_does_not_seem_to_govern_the_next(name, clause):
    assert clause in " ".join(read(tale(name)))


def test_a_check_that_falls_short_says_what_hangs_on_it():
    check = {"skill": "luck", "passed": [{"gain": {"money": 2}}], "failed": [{"lose": {"sanity": 1}}]}
    prompt = scene(someone(clues=1)).rolls(MISS, MISS, MISS).suffers({"check": check}).prompt()
    assert ENGLISH.say(prompt.help).endswith("On a pass, gain $2.")
    assert cost_of_standing(prompt) == "Lose 1 sanity."


@pytest.mark.parametrize(("cards", "cost"), [([], "Lose 3 stamina."), (["oilskin-coat"], "Lose 2 stamina.")])
def test_a_failing_evade_shows_the_blow_that_would_land(cards, cost):
    table = scene(someone(clues=1, cards=cards), monsters={"shoggoth": "rivertown"}).stage(Confront(0, ("shoggoth",)))
    dice = next(option for option in table.prompt().options if option.id == "evade:shoggoth").about.evade.dice
    assert cost_of_standing(table.rolls(*[MISS] * dice).choose("evade:shoggoth").prompt()) == cost


def cost_of_standing(prompt):
    return ENGLISH.say(next(option.detail for option in prompt.options if option.id == "accept"))


def test_a_change_of_price_says_which_prices():
    assert "common or unique item that you buy" in ENGLISH.say(CONTENT.sheet["antiquary"].rules_text(CONTENT)[1])


def test_no_step_of_a_move_is_shown_with_a_question_mark():
    assert "help" not in {option.icon for option in scene().stage(Move(0)).prompt().options}


def test_the_log_keeps_a_traders_name_apart_from_the_goods():
    table = scene(someone(cards=["crowbar"]), someone()).stage(Move(0))
    assert "Ann hands Crowbar to Bob." in table.choose("trade:1", "give:crowbar", "propose", "agree").log()


def test_two_offers_drawn_up_at_once_in_the_final_battle_both_go_through():
    table = scene(someone(cards=["crowbar"]), someone(cards=["bicycle"])).stage(MoveDoom(20))
    table.choose("trade:1", "give:crowbar", seat=0).choose("trade:0", "give:bicycle", seat=1)
    for seat in (0, 1):
        table.choose("propose", seat=seat).choose("agree", seat=1 - seat)
    assert [table.investigator(seat).cards for seat in (0, 1)] == [["bicycle"], ["crowbar"]]


def test_a_card_that_names_a_cultist_brings_no_witch_or_hierophant_while_there_is_one():
    table = scene(terror=10).suffers({"spawn": {"at": "uptown", "kind": "cultist", "count": 6}})
    assert {table.game.monster(id).id for id in table.world.monsters} == {"cultist"}


def test_the_dealer_who_takes_no_money_on_a_thursday_takes_none():
    table = scene(someone("curiosity-shop"))
    table.stage(*applying(CONTENT.tale["curiosity-shop-fair-exchange"].then, Scope(0, Name("A card"))))
    table.choose("branch:1")
    assert (len(table.you.cards), table.vitals(), table.halted) == (1, (3, 5), True)


def test_the_scholars_price_is_paid_before_any_fight_at_the_gate():
    table = scene(someone("pnakotus", money=5), gates={"woods": "pnakotus"}, monsters={"gug": "woods"})
    table.stage(*applying(CONTENT.tale["yellow-6:pnakotus"].then, Scope(0, Name("A card")))).choose("branch:0")
    assert (table.asked(), table.you.money, table.you.clues) == ("confront", 0, 1)


def test_a_rumour_says_that_its_omens_start_with_the_next_turn():
    table = scene().stage(ReadMythos("unpicking"))
    table.world.mythos = "unpicking"
    assert table.stage(HappensInTown("mythos-ends")).world.omens == 0
    text = ENGLISH.say(CONTENT.mythos_card["unpicking"].rules_text(CONTENT)[0])
    assert text == "At the end of each later mythos phase: add 1 omen."


@pytest.mark.rule("AH-39")
def test_each_investigator_leaves_out_the_lost_and_the_jailed():
    table = scene(someone(), someone("leng"), someone("lost"), someone("jail")).stage(ReadMythos("windfall"))
    assert [you.money for you in table.world.investigators] == [1, 1, 0, 0]
