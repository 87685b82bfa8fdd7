"""Single moments of Runebound, staged with the rule tests' plain heroes and then looked at."""

import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from app.games.runebound.definition import RuneboundDefinition
from app.games.runebound.rules.movement import Meet
from tests.games.runebound.scenes import FAIL, FOREST, FORGE, ROAD, SWAMP, TEST_PACK, hero, play
from tests.support.browser import choose, dismiss_stories, in_the_clear, pick, start_from, until_live


@pytest.fixture(scope="module")
def games():
    runebound = RuneboundDefinition()
    runebound.built_in_pack = TEST_PACK
    return (runebound,)


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    return request.getfixturevalue(request.param)


def sit_at(server, screen, scene):
    page = screen(start_from(server, scene.match)["seats"][0]["url"])
    until_live(page)
    dismiss_stories(page)
    return page


def test_pointing_at_a_lit_hex_shows_the_way_and_the_dice_that_pay_for_it(server, laptop):
    page = sit_at(
        server, laptop, play(hero(at="9-7", wounds=1)).moving().rolls(ROAD, FOREST, SWAMP, SWAMP).choose("roll")
    )
    expect(page.locator(".ways .step:visible")).to_have_count(0)

    page.locator('#lit [data-place="10-5"]').hover(force=True)
    expect(page.locator(".ways .step:visible")).to_have_text(["1", "2"])
    expect(page.locator("#dice li > small:visible")).to_have_text(["1 plains", "2 forest"])

    pick(page, "10-5")
    expect(page.locator("#log")).to_contain_text("Ann travels 2 hexes to the forest.")


def test_a_phones_map_tools_cover_no_lit_hex_at_the_maps_edge(server, phone):
    scene = play(hero(at="15-8")).moving().rolls(ROAD, ROAD, FOREST, SWAMP, SWAMP).choose("roll")
    page = sit_at(server, phone, scene)
    expect(page.locator("#board")).to_have_attribute("data-zoomed", "")
    lit = [option.place for option in scene.prompt().legal if option.place]
    assert "16-8" in lit
    assert [place for place in lit if not in_the_clear(page, place)] == []


def test_a_fight_shows_each_rolls_odds_and_stakes_and_then_explains_the_dice(server, screen):
    page = sit_at(server, screen, play(hero(wounds=3)).facing("dummy-green").rolls(*FAIL).choose("defend:0"))
    expect(page.locator(".strikes [aria-current]")).to_have_text(re.compile(r"melee\s+14\s+deals 2"))
    expect(page.locator(".fight .roll")).to_contain_text("1 + 1 + Mind 3 = 5 against 12")

    attack = page.locator('[data-option="attack:0"]')
    for fact in ("Body 4", "2 damage", "knocked out", "64%", "on 10+"):
        expect(attack).to_contain_text(fact)
    expect(attack).to_be_in_viewport(ratio=1)
    expect(page.locator(".foe")).to_be_in_viewport(ratio=1)


def test_the_market_sells_cards_and_says_why_one_is_out_of_reach(server, screen):
    scene = play(hero(at=FORGE, gold=5)).stock("forge", "moonfang").top("market", "broadsword").shopping()
    page = sit_at(server, screen, scene)
    expect(page.locator(".wares:visible .card", has_text="Moonfang")).to_contain_text("you have 5")

    page.get_by_role("button", name="Buy Broadsword for 4 gold").click()
    expect(page.locator("#seat-panel-0 .hand li:not(.innate)")).to_have_text(["Broadsword"])
    expect(page.locator(".wares:visible .card")).to_have_count(1)


def test_a_phone_is_told_what_changes_the_markets_prices(server, phone):
    scene = play(hero(at=FORGE, gold=5))
    scene.world.event = "harvest-fair"
    page = sit_at(server, phone, scene.shopping())
    expect(page.locator(".question-help", has_text="The Last Harvest Fair: −1 gold")).to_be_in_viewport(ratio=1)


def test_a_besieged_town_is_read_by_a_click_and_keeps_its_market_face_down(server, laptop):
    scene = play().stock("forge", "moonfang").dragon("ulmaug", FORGE)
    scene.town("forge").tokens = 3
    page = sit_at(server, laptop, scene.moving())
    page.locator("#town-forge .banner").click()

    reader = page.locator("#reader")
    expect(reader).to_contain_text("1 more token razes it.")
    expect(reader.get_by_role("img", name="A face-down card")).to_have_count(1)
    expect(reader).not_to_contain_text("Moonfang")

    reader.get_by_text("Ulmaug").click()
    expect(reader.locator(".foe")).to_contain_text("Life 6")
    expect(reader).to_contain_text("Besieging Forge.")


def test_two_heroes_draw_up_a_trade_and_see_it_on_the_table(server, screen):
    scene = play(hero(cards=["broadsword"]), hero(gold=3)).moving()
    seats = start_from(server, scene.match)["seats"]
    ann, bo = screen(seats[0]["url"]), screen(seats[1]["url"])
    for option in ("trade:1", "give:broadsword", "gold:less", "propose"):
        choose(ann, option)

    offered, asked = bo.locator(".deal section").first, bo.locator(".deal section").last
    expect(offered).to_contain_text("Broadsword")
    expect(asked.get_by_role("img", name="1 gold")).to_be_visible()
    choose(bo, "accept")
    expect(ann.locator("#seat-panel-1 .hand li:not(.innate)")).to_have_text(["Broadsword"])


def test_a_party_moves_a_coin_before_it_divides_the_reward(server, laptop):
    page = sit_at(server, laptop, play(hero(gold=0), hero(gold=0)).facing("dummy-green").finish_off())
    expect(page.locator(".shares .count.gold")).to_have_text(["1", "1"])
    choose(page, "gold:0:1")
    expect(page.locator(".shares .count.gold")).to_have_text(["0", "2"])
    choose(page, "accept")
    expect(page.locator("#seats .count.gold")).to_have_text(["0", "2"])


def test_six_panels_hold_long_hands_and_many_hearts_without_spilling(server, laptop):
    wares = iter(card.id for card in play().match.content.market)
    heroes = [
        hero(cards=[*islice(wares, held)], levels=["life", "stamina"] * 3, gold=25) for held in (0, 1, 2, 3, 4, 9)
    ]
    page = sit_at(server, laptop, play(*heroes).moving())
    for width in (1366, 1920):
        page.set_viewport_size({"width": width, "height": 768})
        spills = page.locator(".seat-panel").evaluate_all("all => all.map(each => each.scrollWidth - each.clientWidth)")
        assert spills == [0] * 6


def test_a_heros_ability_stays_beside_a_card_and_is_struck_out_once_used(server, laptop):
    scene = play(hero("healer", wounds=2, cards=["broadsword"]), hero()).moving()
    page = sit_at(server, laptop, scene)
    hand, ability = page.locator("#hand-0 li"), page.locator("#hand-0 .innate")
    expect(hand).to_have_text(["Broadsword", "Laying On of Hands"])
    expect(ability).to_have_css("text-decoration-line", "none")

    page.get_by_text("Other things to do").click()
    page.get_by_role("button", name="Use Laying On of Hands").click()
    expect(ability).to_have_css("text-decoration-line", "line-through")


def test_meeting_a_companion_offers_the_trade_outright(server, laptop):
    page = sit_at(server, laptop, play(hero(at="9-8"), hero(at="9-8", moved=True)).stage(Meet(0)))
    expect(page.get_by_role("button", name="Trade with Bo")).to_be_visible()


def test_a_phone_lists_the_towns_that_a_hero_may_go_to(server, phone):
    page = sit_at(server, phone, play(hero("gatewalker")).moving().choose("use:gatewalker"))
    page.get_by_role("button", name="To Forge").tap()
    expect(page.locator("#prompt h2")).to_have_text("Set out")


def test_with_reduced_motion_no_piece_waits_on_a_transition_to_appear(server, laptop):
    page = laptop(start_from(server, play().moving().match)["seats"][0]["url"], reduced_motion="reduce")
    expect(page.locator("#town-forge use").first).to_have_css("transition-duration", "0s")


@pytest.mark.long
def test_a_phone_opens_on_the_aim_and_keeps_the_goal_and_the_heros_health_in_view(server, phone):
    page = phone(start_from(server, play(hero(wounds=2)).moving().match)["seats"][0]["url"])
    until_live(page)
    expect(page.locator("#stories")).to_contain_text("If Tamalir burns, everyone loses.")

    choose(page, "roll")
    expect(page.locator("#stories .story")).to_have_count(0)
    for part in (".goal", ".dragon-roll", ".track [aria-current]", "#sheet .tallies"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_full_market_leaves_the_boards_tools_in_reach(server, laptop):
    wares = [card.id for card in play().match.content.market][:6]
    page = sit_at(server, laptop, play(hero(at=FORGE)).stock("forge", *wares).shopping())
    stall, tools = (page.locator(part).bounding_box() for part in ("#stage", ".board-tools"))
    assert stall["y"] + stall["height"] > tools["y"]
    assert stall["x"] + stall["width"] <= tools["x"]


@pytest.mark.long
def test_a_phone_gives_margaths_life_as_a_number(server, phone):
    page = sit_at(server, phone, play().facing("margath"))
    expect(page.locator(".foe .life").get_by_text("12")).to_be_in_viewport(ratio=1)
