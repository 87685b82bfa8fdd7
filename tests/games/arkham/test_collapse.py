import pytest

from app.games.arkham.content.terms import Phase, Stock
from app.games.arkham.events.travel import Encountered
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.turn import PlayPhase, Turn, TurnEnds
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import ENGLISH
from tests.games.arkham.scenes import RULE_SETS, scene, someone

FIVE_ITEMS = ["crowbar", "star-stone", "green-flame", "deputys-revolver", "patrol-wagon"]
KNOCKED_OUT = {"lose": {"stamina": 9}}
DRIVEN_MAD = {"lose": {"sanity": 9}}


@pytest.mark.rule("AH-19")
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(
    ("blow", "refuge", "vitals"), [(KNOCKED_OUT, "hospital", (5, 1)), (DRIVEN_MAD, "asylum", (1, 5))]
)
def test_a_collapse_ends_the_card_and_the_turns_encounters(rules, blow, refuge, vitals):
    table = scene(rules=rules).suffers(blow, {"gain": {"money": 1}})
    assert (table.you.at, table.vitals(), table.you.money) == (refuge, vitals, 0)
    assert (table.stage(ArkhamEncounter(0)).halted, table.events()) == (True, [])


def test_one_investigators_collapse_does_not_spare_the_rest():
    table = scene(someone(stamina=1), someone()).suffers({"each": [{"lose": {"stamina": 1}}, {"gain": {"money": 1}}]})
    assert [(you.at, you.money) for you in table.world.investigators] == [("hospital", 0), ("rivertown", 1)]


@pytest.mark.rule("AH-20", "AH-22")
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("blow", "vitals"), [(KNOCKED_OUT, (5, 1)), (DRIVEN_MAD, (1, 5))])
def test_the_lost_miss_a_turn_and_return_in_upkeep_to_any_open_space(rules, blow, vitals):
    table = scene(someone("leng"), rules=rules, terror=3).suffers(blow)
    assert (table.you.at, table.vitals()) == ("lost", vitals)
    table.next_mythos("calm").stage(Turn()).choose("keep")
    assert (table.world.turn, table.asked(), len(table.offered())) == (2, "come-back", 34)
    assert table.choose("place:woods", "keep").asked() == "roam"
    assert table.you.at == "woods"


@pytest.mark.rule("AH-20", "AH-23")
@pytest.mark.parametrize(("rules", "clues"), [("variant", 2), ("published", 4)])
def test_being_stranded_costs_nothing_only_in_the_published_set(rules, clues):
    table = scene(someone("leng", area=2, clues=4), rules=rules).stage(Move(0))
    assert (table.you.at, table.you.down, table.you.clues) == ("lost", True, clues)


@pytest.mark.rule("AH-21", "AH-22")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_arrested_sit_out_a_turn_in_the_cell_and_then_move_to_the_station(rules):
    table = scene(rules=rules, monsters={"ghoul": "police-station"}).suffers("arrest")
    assert table.you.at == "jail"
    table.next_mythos("windfall").stage(Turn()).choose("keep")
    assert (table.world.turn, table.you.at, table.you.money, table.events(Encountered)) == (2, "police-station", 0, [])


@pytest.mark.rule("AH-21", "AH-22")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_turn_of_an_arrest_is_not_the_one_that_is_missed(rules):
    table = scene(rules=rules).suffers("arrest").stage(TurnEnds())
    assert (table.you.at, table.you.down) == ("jail", True)


@pytest.mark.rule("AH-22")
@pytest.mark.parametrize("blow", [KNOCKED_OUT, DRIVEN_MAD])
@pytest.mark.parametrize(("rules", "next_question"), [("variant", (2, "upkeep")), ("published", (1, "roam"))])
def test_a_collapse_costs_a_turn_only_in_the_variant(blow, rules, next_question):
    table = scene(rules=rules).suffers(blow).next_mythos("calm").stage(Turn()).choose("keep")
    assert (table.world.turn, table.asked()) == next_question
    assert not table.you.down


@pytest.mark.rule("AH-22")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_cards_delay_costs_only_the_move(rules):
    table = scene(someone("bank"), rules=rules).suffers("delay")
    assert table.stage(PlayPhase(Phase.MOVEMENT), PlayPhase(Phase.ENCOUNTERS)).asked() == "visit"
    assert table.stage(Move(0)).asked() == "roam"


@pytest.mark.rule("AH-23", "AH-24")
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("at", ["rivertown", "leng"])
def test_of_five_items_and_three_clues_you_lose_two_and_one(rules, at):
    you = someone(at, cards=[*FIVE_ITEMS, "boxing", "newsboy"], clues=3, money=4, statuses=["retainer", "blessed"])
    table = scene(you, rules=rules).suffers(KNOCKED_OUT)
    assert table.offered() == [f"discard:{card}" for card in FIVE_ITEMS]
    assert ENGLISH.say(table.prompt().help).startswith("Half of your 5 items, rounded down, is 2.")
    table.choose("discard:green-flame", "discard:patrol-wagon")
    assert table.you.cards == ["crowbar", "star-stone", "deputys-revolver", "boxing", "newsboy"]
    assert (table.you.clues, table.you.money, table.you.statuses, table.halted) == (2, 4, ["blessed"], True)


@pytest.mark.rule("AH-25")
@pytest.mark.parametrize(("rules", "items", "statuses"), [("variant", 1, []), ("published", 2, ["retainer"])])
def test_an_arrest_takes_half_the_money_and_no_clues(rules, items, statuses):
    you = someone(cards=["crowbar", "crowbar.2"], clues=4, money=7, statuses=["retainer"])
    table = scene(you, rules=rules).suffers("arrest")
    assert (table.you.money, table.you.clues, len(table.you.cards), table.you.statuses) == (4, 4, items, statuses)


@pytest.mark.rule("AH-26")
@pytest.mark.parametrize(
    "doom", [{"lose": {"sanity": 5, "stamina": 5}}, {"maim": {"sanity": 5}}, {"maim": {"stamina": 5}}]
)
def test_the_devoured_lose_all_but_their_trophies(doom):
    you = someone(cards=["crowbar", "parish-register"], clues=3, gate_trophies=["leng"], monster_trophies=["ghoul"])
    table = scene(you, exhausted=["parish-register"]).suffers(doom)
    assert (table.you.devoured, table.you.cards, table.you.clues) == (True, [], 0)
    assert (table.you.gate_trophies, table.you.monster_trophies) == (["leng"], ["ghoul"])
    assert table.game.stock(Stock.COMMON)[-1] == "parish-register"
    assert "crowbar" in table.game.stock(Stock.COMMON)[:-2]


@pytest.mark.rule("AH-26")
def test_in_the_variant_the_player_picks_a_successor_in_the_next_upkeep():
    table = scene(someone(gate_trophies=["leng"]), someone()).suffers("devour").stage(UpkeepPhase())
    assert "sheet:plain-0" in table.offered(0)
    assert "sheet:plain-1" not in table.offered(0)
    table.choose("sheet:nurse")
    assert (table.you.at, table.vitals(), table.you.gate_trophies) == ("hospital", (5, 5), ["leng"])
    assert table.prompt(0).about.allowance == 9


@pytest.mark.rule("AH-26")
def test_in_the_published_set_the_successor_is_dealt():
    table = scene(rules="published").suffers("devour").stage(UpkeepPhase())
    assert (table.asked(), table.you.devoured, table.you.at) == ("upkeep", False, table.game.sheet(0).home)
