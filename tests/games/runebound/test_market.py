import pytest

from app.games.runebound.rules.hand import MakeRoom
from app.games.runebound.rules.market import GoToMarket
from app.games.runebound.rules.movement import Meet, SetOut
from app.kernel import ENGLISH, Together
from tests.games.runebound.scenes import FORGE, hero, play


@pytest.mark.rule("RB-8")
def test_a_hero_in_town_turns_up_a_card_and_buys():
    table = play(hero(at=FORGE, gold=5)).stock("forge", "moonfang").top("market", "broadsword").shopping()
    assert table.town("forge").stock == ["moonfang", "broadsword"]
    assert table.barred("buy:moonfang") == "RB-8"
    table.choose("buy:broadsword")
    assert (table.hero().cards, table.hero().gold, table.town("forge").stock) == (["broadsword"], 1, ["moonfang"])


@pytest.mark.rule("RB-8")
def test_there_is_no_market_outside_a_town():
    assert play(hero(at="9-8")).shopping().halted


@pytest.mark.rule("RB-8")
def test_a_sale_brings_half_the_price_rounded_down_and_joins_the_stock():
    table = play(hero(gold=0, cards=["crossbow"])).shopping().choose("sell:crossbow")
    assert (table.hero().gold, table.hero().cards, table.town("tamalir").stock[-1]) == (2, [], "crossbow")


@pytest.mark.rule("RB-8")
def test_the_healer_takes_a_gold_a_wound_and_a_gold_for_all_fatigue():
    table = play(hero(gold=4, wounds=3, fatigue=3, cards=["shield-bearer"]))
    table.world.ally_wounds["shield-bearer"] = 2
    table.shopping().choose("heal:2", "recover", "heal-ally:shield-bearer")
    assert (table.hero().gold, table.hero().wounds, table.hero().fatigue) == (0, 1, 0)
    assert table.world.ally_wounds == {"shield-bearer": 1}
    assert table.barred("heal:1") == "RB-8"


@pytest.mark.rule("RB-8")
def test_an_empty_deck_turns_up_nothing():
    table = play()
    table.world.market.cards.clear()
    assert table.shopping().town("tamalir").stock == []


@pytest.mark.rule("RB-8")
def test_no_discount_makes_a_card_cheaper_than_it_sells():
    table = play(hero("trader")).stock("tamalir", "broadsword")
    table.world.event = "harvest-fair"
    assert table.shopping().choose("buy:broadsword", "sell:broadsword").hero().gold == 3


def test_the_market_names_what_changes_its_prices():
    table = play(hero(gold=4)).top("market", "broadsword")
    table.world.event = "harvest-fair"
    help = ENGLISH.say(table.shopping().prompt().help)
    assert help == "You have 4 gold. The Last Harvest Fair: −1 gold to market prices."


def test_the_market_says_why_a_discount_stops_short():
    table = play(hero(gold=4)).top("market", "waybread")
    table.world.event = "harvest-fair"
    help = ENGLISH.say(table.shopping().prompt().help)
    assert help.endswith("No discount takes a card below what it sells for, or below 1 gold.")


@pytest.mark.rule("RB-8", "RB-9")
def test_a_card_that_is_discarded_on_use_goes_under_the_deck():
    table = play(hero(wounds=4, cards=["healing-draught"])).moving().choose("use:healing-draught")
    assert (table.hero().cards, table.world.market.cards[-1]) == ([], "healing-draught")


@pytest.mark.rule("RB-9")
@pytest.mark.parametrize(
    ("held", "wanted"),
    [(["sling", "cudgel"], "hazel-wand"), (["leather-jack"], "mail-shirt"), (["war-hound", "apprentice"], "sellsword")],
)
def test_two_weapons_one_armour_and_two_allies(held, wanted):
    table = play(hero(gold=20, cards=held)).stock("tamalir", wanted, "courser").shopping()
    assert table.barred(f"buy:{wanted}") == "RB-9"
    table.choose("buy:courser", f"sell:{held[0]}", f"buy:{wanted}")
    assert wanted in table.hero().cards


@pytest.mark.rule("RB-9")
def test_a_find_past_the_limit_means_leaving_something():
    table = play(hero(at="9-9", cards=["leather-jack"])).top("green", "magpie-oak").top("market", "plate-armour")
    table.adventuring().choose("adventure").rolls(10, 10).choose("branch:0")
    assert table.offered() == ["lose:leather-jack", "lose:plate-armour"]
    assert table.choose("lose:leather-jack").hero().cards == ["plate-armour"]


@pytest.mark.rule("RB-10")
def test_heroes_on_one_hex_trade_when_both_agree():
    table = play(hero(cards=["sling"], experience=2), hero(cards=["war-hound"]))
    table.world.ally_wounds["war-hound"] = 1
    table.moving().choose("trade:1", "give:sling", "take:war-hound", "gold:more", "gold:more")
    assert not [id for id in table.offered() if "experience" in id]
    table.choose("propose")
    assert (table.match.waiting_for, table.hero().cards) == ([1], ["sling"])
    table.choose("accept")
    assert [(each.cards, each.gold) for each in table.world.heroes] == [(["war-hound"], 1), (["sling"], 5)]
    assert (table.world.ally_wounds, table.asks) == ({"war-hound": 1}, "set-out")


@pytest.mark.rule("RB-10")
def test_a_refused_trade_changes_nothing():
    table = play(hero(), hero()).moving().choose("trade:1", "gold:less", "propose", "refuse")
    assert [each.gold for each in table.world.heroes] == [3, 3]


@pytest.mark.rule("RB-10")
def test_there_is_no_trade_across_hexes_or_in_combat():
    assert "trade:1" not in play(hero(), hero(at="9-8")).moving().offered()
    assert "trade:1" not in play(hero(), hero()).facing("dummy-green").offered(0)


@pytest.mark.rule("RB-9", "RB-10")
def test_a_trade_cannot_overfill_a_hand():
    table = (
        play(hero(cards=["leather-jack"]), hero(cards=["mail-shirt"])).moving().choose("trade:1", "give:leather-jack")
    )
    assert table.barred("propose") == "RB-9"
    assert "propose" in table.choose("take:mail-shirt").offered()


@pytest.mark.rule("RB-10")
def test_a_deal_lapses_when_the_partner_walks_off():
    table = play(hero(), hero()).stage(Together({0: (SetOut(0),), 1: (SetOut(1),)}))
    table.choose("trade:1", "gold:more", seat=0).choose("step:9-8", seat=1)
    assert (table.asks, table.hero(1).gold) == ("set-out", 3)


@pytest.mark.rule("RB-10")
def test_arriving_beside_a_companion_on_the_road_gives_a_chance_to_trade():
    table = play(hero(), hero(at="9-8", moved=True)).stage(SetOut(0), GoToMarket(0), Meet(0)).choose("step:9-8")
    assert table.offered() == ["done", "trade:1"]


@pytest.mark.rule("RB-20")
@pytest.mark.parametrize(("fatigue", "rule"), [(3, None), (4, "RB-20")])
def test_a_card_whose_stamina_holds_fatigue_can_be_neither_sold_nor_given(fatigue, rule):
    table = play(hero(cards=["ox-torc"], fatigue=fatigue), hero()).shopping()
    assert table.barred("sell:ox-torc") == rule
    assert table.choose("trade:1", "give:ox-torc").barred("propose") == rule


def test_an_option_to_buy_or_lose_an_ally_gives_its_numbers():
    told = "Life 3, Mind 7, Body 3, Spirit 3, damage 2/1/0. Any die pays for forest."
    buying = play().stock("tamalir", "elf-scout").shopping()
    assert ENGLISH.say(buying.option("buy:elf-scout").detail) == told
    losing = play(hero(cards=["elf-scout", "sellsword", "war-hound"])).stage(MakeRoom(0))
    assert ENGLISH.say(losing.option("lose:elf-scout").detail) == told
