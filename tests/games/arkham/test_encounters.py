import pytest

from app.games.arkham.content.terms import Stock
from app.games.arkham.events.travel import Encountered
from app.games.arkham.rules.combat import Combat
from app.games.arkham.rules.encounters import ArkhamEncounter, OtherWorldEncounter
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.upkeep import UpkeepPhase
from tests.games.arkham.scenes import HIT, MISS, RULE_SETS, scene, someone

FIVE_TOUGHNESS = ["gug", "deep-one"]


def visit(at, **you):
    return scene(someone(at, **you)).stage(ArkhamEncounter(0))


def at_the_diner(encounter, **world):
    table = scene(someone("diner"), **world)
    return table.on_top(table.world.encounters["diner"], encounter).stage(ArkhamEncounter(0))


@pytest.mark.rule("AH-14")
def test_nothing_happens_in_a_street():
    table = visit("rivertown")
    assert (table.halted, table.events()) == (True, [])


@pytest.mark.rule("AH-14")
def test_a_lone_monster_never_stays_on_the_map():
    table = at_the_diner("stray-cultist")
    table.rolls(HIT).choose(table.offered()[0])
    assert (table.halted, table.world.monsters, len(table.world.pool)) == (True, {}, 55)
    assert table.world.encounters["diner"].cards[-1] == "stray-cultist"


@pytest.mark.rule("AH-14")
def test_an_encounters_gate_adds_doom_pulls_you_in_and_keeps_its_monster():
    table = at_the_diner("crack-in-the-world")
    assert (table.world.doom, list(table.world.monsters.values())) == (1, ["diner"])
    assert (table.you.at, table.you.delayed) == (table.game.world_behind("diner").id, True)


@pytest.mark.rule("AH-14", "AH-15")
@pytest.mark.parametrize(("at", "free", "paid"), [("asylum", (2, 1), (5, 1)), ("hospital", (1, 2), (1, 5))])
def test_the_doctors_give_one_point_free_or_all_for_two_dollars(at, free, paid):
    table = visit(at, sanity=1, stamina=1, money=1)
    assert table.offered() == ["encounter", "service:0"]
    assert (table.choose("service:0").vitals(), table.halted, table.events(Encountered)) == (free, True, [])
    table = visit(at, sanity=1, stamina=1, money=2).choose("service:1")
    assert (table.vitals(), table.you.money) == (paid, 0)


@pytest.mark.rule("AH-15")
@pytest.mark.parametrize(
    ("at", "stock", "cards"),
    [
        ("general-store", Stock.COMMON, ["trench-gun", "crowbar", "fire-axe"]),
        ("curiosity-shop", Stock.UNIQUE, ["elder-sign", "space-mead", "wests-reagent"]),
    ],
)
def test_a_shop_shows_three_and_you_buy_one_if_you_can(at, stock, cards):
    def shop(money):
        table = scene(someone(at, money=money))
        return table.on_top(table.world.stocks[stock], *cards).stage(ArkhamEncounter(0)).choose("service:0")

    table = shop(4)
    assert table.offered() == [f"buy:{card}" for card in cards[1:]]
    table.choose(f"buy:{cards[1]}")
    assert (table.you.cards, table.you.money, table.game.stock(stock)[-2:]) == ([cards[1]], 1, [cards[0], cards[2]])
    assert (shop(0).halted, shop(0).game.stock(stock)[-3:]) == (True, cards)


@pytest.mark.rule("AH-15")
@pytest.mark.parametrize(
    ("at", "price", "stock", "cards"),
    [
        ("magic-shop", 5, Stock.SPELL, ["green-flame", "aklo-ward"]),
        ("administration", 8, Stock.SKILL, ["boxing", "stoicism"]),
    ],
)
def test_a_lesson_is_one_of_two_cards(at, price, stock, cards):
    table = scene(someone(at, money=price))
    table.on_top(table.world.stocks[stock], *cards).stage(ArkhamEncounter(0)).choose("service:0")
    assert table.offered() == [f"keep:{card}" for card in cards]
    assert (table.choose(f"keep:{cards[1]}").you.cards, table.you.money) == ([cards[1]], 0)


@pytest.mark.rule("AH-15")
def test_a_gate_or_five_toughness_buys_clues_money_or_a_blessing():
    table = visit("science-building", gate_trophies=["leng"]).choose("service:0")
    assert (table.you.clues, table.you.gate_trophies, table.world.gate_stack.cards[-1]) == (2, [], "leng")
    table = visit("docks", monster_trophies=["cultist", *FIVE_TOUGHNESS]).choose("service:0")
    assert (table.you.money, table.you.monster_trophies) == (5, ["cultist"])
    assert set(FIVE_TOUGHNESS) < set(table.world.pool)
    table = visit("church", gate_trophies=["leng"], monster_trophies=FIVE_TOUGHNESS).choose("service:0", "gates:0")
    assert (table.you.statuses, table.you.gate_trophies) == (["blessed"], ["leng"])
    assert visit("church", monster_trophies=["gug", "cultist"]).events(Encountered)


@pytest.mark.rule("AH-15")
def test_twice_that_buys_an_ally_or_the_deputys_post():
    trophies = {"gate_trophies": ["leng"], "monster_trophies": FIVE_TOUGHNESS}
    table = visit("boarding-house", **trophies).choose("service:0")
    assert len(table.offered()) == 11
    assert (table.choose("recruit:newsboy").you.cards, table.game.trophy_worth(0)) == (["newsboy"], 0)
    table = visit("police-station", **trophies).choose("service:0")
    assert (table.you.statuses, sorted(table.you.cards)) == (["deputy"], ["deputys-revolver", "patrol-wagon"])
    assert visit("police-station", gate_trophies=["leng"]).events(Encountered)


@pytest.mark.rule("AH-15")
def test_a_short_deck_gives_what_it_has_and_an_empty_one_has_no_service():
    table = scene(someone("magic-shop", money=10))
    table.game.stock(Stock.SPELL)[:] = ["aklo-ward"]
    assert table.stage(ArkhamEncounter(0)).choose("service:0").you.cards == ["aklo-ward"]
    assert table.stage(ArkhamEncounter(0)).events(Encountered)


@pytest.mark.rule("AH-16")
def test_a_gate_takes_you_through_two_areas_and_back_explored():
    table = scene(someone("woods"), gates={"woods": "leng", "lodge": "leng.2", "graveyard": "rlyeh"})
    assert (table.stage(ArkhamEncounter(0)).you.at, table.you.area) == ("leng", 1)
    assert (table.stage(Move(0)).you.at, table.you.area) == ("leng", 2)
    assert table.stage(Move(0)).offered() == ["place:woods", "place:lodge"]
    assert (table.choose("place:lodge").you.at, table.you.explored, table.halted) == ("lodge", True, True)


@pytest.mark.rule("AH-16")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_monsters_may_be_ignored_on_the_turn_of_return_only(rules):
    table = scene(someone("leng", area=2), gates={"woods": "leng"}, monsters={"ghoul": "woods"}, rules=rules)
    assert table.stage(Move(0)).offered() == ["fight:ghoul", "ignore"]
    assert table.choose("ignore").halted
    assert table.stage(Move(0)).choose("stay").offered() == ["evade:ghoul", "fight:ghoul"]


@pytest.mark.rule("AH-17")
@pytest.mark.parametrize("named", [True, False])
def test_gate_cards_are_drawn_until_the_colour_fits(named):
    table = scene(someone("leng"))
    cards = table.game.content.gate_cards
    blue = next(card for card in cards if card.colour == "blue")
    red = next(card for card in cards if card.colour == "red" and (f"{card.id}:leng" in card.tales) == named)
    table.on_top(table.world.gate_cards, blue.id, red.id).stage(OtherWorldEncounter(0))
    assert table.events(Encountered)[0].tale == f"{red.id}:{'leng' if named else 'other'}"


@pytest.mark.rule("AH-18")
@pytest.mark.parametrize(("status", "opposite"), [("blessed", "cursed"), ("cursed", "blessed")])
def test_blessing_and_curse_cancel_each_other(status, opposite):
    assert scene(someone(statuses=[status])).suffers({"become": opposite}).you.statuses == []


@pytest.mark.rule("AH-18")
@pytest.mark.parametrize(("status", "wage"), [("blessed", 0), ("cursed", 0), ("retainer", 2)])
def test_a_status_ends_on_a_one_but_never_in_its_first_upkeep(status, wage):
    table = scene().suffers({"become": status}, {"become": status}).rolls(2, 1)
    for upkeep, held in enumerate(([status], [status], []), 1):
        assert (table.stage(UpkeepPhase()).you.statuses, table.you.money) == (held, wage * upkeep)


@pytest.mark.rule("AH-15", "AH-18")
def test_a_loan_gives_ten_costs_interest_and_is_cleared_for_ten():
    table = visit("bank", money=1).choose("service:0").rolls(4, 3)
    assert [table.stage(UpkeepPhase()).you.money for _upkeep in range(3)] == [11, 11, 10]
    assert (table.choose("repay").you.money, table.you.statuses) == (0, [])


@pytest.mark.rule("AH-18")
def test_defaulting_costs_every_item_and_any_further_loan():
    table = scene(someone("bank", statuses=["loan"], cards=["crowbar", "green-flame", "boxing"]))
    table.rolls(3).stage(UpkeepPhase())
    assert (table.you.cards, table.you.statuses, table.world.bad_loans) == (["boxing"], [], 1)
    assert table.suffers({"become": "loan"}).you.money == 0


@pytest.mark.rule("AH-18")
@pytest.mark.parametrize("member", [True, False])
def test_members_get_the_lodges_inner_encounters(member):
    table = visit("lodge", statuses=["member"] * member)
    assert table.game.content.tale[table.events(Encountered)[0].tale].inner == member


@pytest.mark.rule("AH-18")
def test_the_one_deputy_is_paid_and_drives_anywhere():
    table = scene(someone("newspaper"), someone()).suffers({"become": "deputy"})
    assert table.suffers({"become": "deputy"}, seat=1).investigator(1).statuses == []
    assert table.stage(UpkeepPhase()).you.money == 1
    assert table.stage(Move(0)).choose("go:church").you.at == "church"


@pytest.mark.rule("AH-18")
@pytest.mark.parametrize(("face", "left"), [(1, []), (MISS, ["patrol-wagon"])])
def test_the_wagon_is_lost_on_a_one_after_a_combat_or_a_return(face, left):
    table = scene(someone(cards=["patrol-wagon"]), monsters={"cultist": "rivertown"}).stage(Combat(0, "cultist"))
    assert table.rolls(HIT, HIT, HIT, HIT, face).choose("attack").you.cards == left
    table = scene(someone("leng", area=2, cards=["patrol-wagon"]), gates={"woods": "leng"})
    assert table.rolls(face).stage(Move(0)).you.cards == left
