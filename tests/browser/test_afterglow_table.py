"""Afterglow's table under the pointer: moving, aiming, measuring, reacting and deploying."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from app.games.afterglow.rules.turn import RollInitiative
from tests.games.afterglow import field
from tests.games.afterglow.field import BASE, EAST, Field, block
from tests.games.afterglow.pointer import (
    answering,
    confirm,
    drag,
    is_phone,
    middle_of,
    on_screen,
    open_tab,
    press,
    swipe,
    tap,
)
from tests.support.browser import choose, dismiss_stories, fast_forward, start_from, until_live, until_version

HOME = (18, 22)
FAR_OFF = (3, 3)
A_PIXEL_OR_TWO = 0.2  # inches


def trooper(*places, **profile):
    return field.trooper(*places, icon="gas-mask", **profile)


@pytest.fixture(params=("laptop", "phone"))
def screen(request):
    return request.getfixturevalue(request.param)


class Seated:
    """A staged field on a server."""

    def __init__(self, server, scene):
        self.server, self.table = server, start_from(server, scene.match)

    def page(self, screen, seat=0):
        page = screen(self.table["watch"]["url"] if seat is None else self.table["seats"][seat]["url"])
        until_live(page)
        dismiss_stories(page)
        return page

    def model(self, id):
        return self.server.table(self.table["id"]).match.view(None).models[id]


def near(at):
    return pytest.approx(at, abs=A_PIXEL_OR_TWO)


def test_a_move_takes_three_clicks_and_bends_round_a_wall(server, screen):
    table = Seated(server, Field([trooper(HOME), trooper((10, 22))], [trooper(FAR_OFF)], [block(17, 20, 19, 20.4)]))
    page = table.page(screen)
    with answering(page):
        tap(page, HOME)
    tap(page, (19, 18.5))
    expect(page.locator("#plan .way polyline").first).to_have_attribute("points", re.compile(r"\S+ \S+ \S+"))
    with answering(page):
        tap(page, (19, 18.5))
    assert table.model("a1").at == near((19, 18.5))


def test_a_squad_moves_in_one_drag_which_stops_at_the_allowance(server, laptop):
    squad = trooper((16, 22), HOME, (20, 22))
    table = Seated(server, Field([squad, trooper((10, 30))], [trooper(FAR_OFF)]))
    page = table.page(laptop)
    with answering(page, times=2):
        drag(page, HOME, (18, 8))
    assert table.model("a1-2").at == near((18, 17))
    assert all(dist(table.model(mate).at, (18, 17)) < 3 for mate in ("a1-1", "a1-3"))


def test_a_move_takes_a_waypoint_and_a_facing_and_ends_as_it_was_shown(server, screen):
    table = Seated(server, Field([trooper(HOME)], [trooper(FAR_OFF, weapons=[])], sight_limit=8).pick("a1"))
    page = table.page(screen)
    tap(page, (20.5, 22))
    page.get_by_role("button", name="Go on from here").click()
    expect(page.locator("#plan-bar")).to_contain_text("Pick the next point")
    tap(page, (20.5, 20))
    expect(page.locator("#plan-bar .primary")).to_have_text(re.compile(r"Move 4\.[4-6]″"))

    swipe(page, middle_of(page.locator("#plan .knob")), on_screen(page, (23, 17.5)))
    expect(page.locator("#plan .handle")).to_have_attribute("transform", re.compile(r"rotate\(31[2-8]"))
    confirm(page)
    assert table.model("a1").at == near((20.5, 20))
    assert table.model("a1").facing == pytest.approx(315, abs=3)
    expect(page.locator("#log")).to_contain_text(re.compile(r"a1 moves 4\.[4-6]″"))


def test_the_handle_turns_a_model_that_stays_where_it_is_by_a_quarter_at_most(server, laptop):
    table = Seated(server, Field([trooper(HOME)], [trooper(FAR_OFF)]).pick("a1"))
    page = table.page(laptop)
    swipe(page, middle_of(page.locator("#overlay .knob")), on_screen(page, (21, 25)))
    with answering(page):
        page.locator("#plan-bar").get_by_role("button", name="Overwatch").click()
    assert (table.model("a1").at, table.model("a1").facing) == (HOME, EAST)


def test_the_open_tab_makes_a_click_on_the_table_a_sneak(server, laptop):
    page = Seated(server, Field([trooper(HOME)], [trooper(FAR_OFF)], [block(21, 20, 22, 24)]).pick("a1")).page(laptop)
    open_tab(page, "sneak")
    expect(page.locator(".reach:visible")).to_have_attribute("data-gait", "sneak")
    tap(page, (20, 22.5))
    confirm(page)
    expect(page.locator("#seat-panel-0")).to_contain_text("Sneaking")


def test_each_target_shows_its_sums_or_why_not_and_the_dice_show_what_a_ten_adds(server, screen):
    enemies = [trooper((18, 22 - BASE - 14)), trooper((28, 22))]
    scene = Field([trooper(HOME)], enemies, [block(24, 19, 25, 25, name="the chapel")]).pick("a1")
    page = Seated(server, scene).page(screen)
    for fact in ("14″", "2d10", "Defence 6", "+1 over 12″", "in the open", "TN 7", "Hit64%"):
        expect(page.locator('[data-option="shoot:b1:rifle"]')).to_contain_text(fact)
    expect(page.locator('.option.barred[data-place="unit:b2"]')).to_contain_text("the chapel, 3″ high, is in the way")

    with answering(page):
        tap(page, enemies[0].places[0])
        if is_phone(page):
            page.locator("#prompt .previewed [data-option]").tap()
    expect(page.locator("#log")).to_contain_text("a1 shoots at b1")

    rolled = Seated(server, scene.rolls(10, 3, 8, 1, 1).choose("shoot:b1:rifle")).page(screen).locator("#dice .throw")
    expect(rolled.first.locator(".faces")).to_have_text(re.compile(r"10\s+3\s+\+1\s+8"))
    expect(rolled.first.locator(".tally")).to_have_text(re.compile(r"2\s+successes"))


def test_the_waiting_player_measures_from_base_to_base_and_the_other_sees_it(server, screen, laptop):
    enemy = (18, 22 - BASE - 9)
    table = Seated(server, Field([trooper(HOME)], [trooper(enemy)]))
    mover, waiter = table.page(laptop), table.page(screen, seat=1)
    waiter.get_by_role("button", name="Ruler").click()
    drag(waiter, (18.2, enemy[1]), (17.8, 22.1))
    expect(waiter.locator(".ruler text")).to_have_text("9″")
    expect(mover.locator(".ruler text")).to_have_text("Player 2 · 9″")


def test_anyone_may_see_what_an_enemy_sees(server, laptop):
    page = Seated(server, Field([trooper(HOME)], [trooper((18, 8))])).page(laptop, seat=None)
    tap(page, (18, 8))
    expect(page.locator("#reader")).to_contain_text("Range 24″, strength 4.")
    page.get_by_role("button", name="Show what it sees").click()
    expect(page.locator("#outlook .faced")).to_be_visible()
    expect(page.locator("#outlook .reach")).to_be_visible()


def test_a_reaction_is_picked_at_its_point_on_the_path(server, screen):
    scene = Field([trooper(HOME)], [trooper((18, 9), ap=1)]).drag("a1", (18, 17))
    page = Seated(server, scene).page(screen, seat=1)
    expect(page.locator("#prompt .point h3").first).to_contain_text(re.compile(r"1\s+After 2″"))
    expect(page.locator("#prompt summary")).to_have_text("Reactions: ask me each time")

    with answering(page):
        press(page, middle_of(page.locator(".callout .number").first))
        if is_phone(page):
            page.locator("#prompt .previewed [data-option]").tap()
    expect(page.locator("#prompt h2")).to_have_text("Where does b1 move to?")
    tap(page, (21, 9))
    confirm(page)
    expect(page.locator("#tracks .reaction")).to_contain_text("spent: b1")


def until_asked(server, table, kind):
    return fast_forward(server, table["id"], until=lambda match: match.prompt(match.waiting_for[0]).kind == kind)


def test_a_unit_is_deployed_by_hand_and_the_rest_in_one_click(server, screen):
    table = server.create("afterglow", 2, seed=3, options={"scenario": "last-clean-well"})
    match = until_asked(server, table, "afterglow.deploy")
    prompt = match.prompt(match.waiting_for[0])
    unit, spot = prompt.group("place")[1].about.unit, (18, prompt.about.zone[0][1] + 3)
    page = screen(table["seats"][prompt.seat]["url"])
    until_live(page)
    dismiss_stories(page)

    page.locator(f'#prompt label:has([value="{unit}"])').click()
    tap(page, spot)
    confirm(page)
    match = server.table(table["id"]).match
    assert match.view(None).units[unit].models[0].at == near(spot)

    until_version(page, fast_forward(server, table["id"], lambda match: prompt.seat in match.waiting_for).version)
    choose(page, "auto")
    until_asked(server, table, "afterglow.reveal-missions")
    expect(page.locator(f"#seat-panel-{prompt.seat}")).not_to_contain_text("To deploy")


def test_missions_show_only_to_their_owner(server, laptop):
    table = server.create("afterglow", 2, seed=3)
    match = until_asked(server, table, "afterglow.pick-zone")
    names = [match.content.mission[held.id].name for held in match.view(0).sides[0].missions]

    for link, knows in ((table["seats"][0], True), (table["seats"][1], False), (table["watch"], False)):
        page = laptop(link["url"])
        dismiss_stories(page)
        page.locator("#seat-panel-0 h3").click()
        expect(page.locator("#reader")).to_contain_text(names[0] if knows else "2 missions are secret.")
        assert [name in page.content() for name in names] == [knows, knows]


def test_the_enemys_revealed_mission_shows_beside_your_own_and_the_secret_one_does_not(server, laptop):
    scene = Field([trooper(HOME)], [trooper(FAR_OFF)])
    scene.world.sides[1].missions, scene.world.sides[1].revealed = ["lookout", "sleeper"], ["lookout"]
    page = Seated(server, scene.begin()).page(laptop)
    page.locator("#sheet .brief").get_by_text("Lookout").click()
    expect(page.locator("#reader")).to_contain_text("0 of 1 so far")
    assert "Sleeper" not in page.content()


def test_a_shot_says_how_many_the_gun_has_left(server, laptop):
    scene = Field([trooper(HOME, weapons=["rifle", "firebomb"])], [trooper((18, 16))]).pick("a1")
    page = Seated(server, scene).page(laptop)
    expect(page.locator('[data-option="shoot:b1:firebomb"]')).to_contain_text("1 shot left")
    expect(page.locator('[data-option="shoot:b1:rifle"]')).not_to_contain_text("left")


def test_both_throws_for_initiative_fit_the_tray(server, laptop):
    scene = Field([trooper(HOME, will=6)], [trooper(FAR_OFF, will=6)])
    page = Seated(server, scene.rolls(7, 7, *[1] * 10).stage(RollInitiative((2, 0)))).page(laptop)
    page.evaluate("document.getElementById('hint').open = false")  # an open hint takes the tray's place
    expect(page.locator("#dice .die:visible")).to_have_count(12)
    assert page.locator("#dice .throws").evaluate("tray => tray.scrollHeight <= tray.clientHeight")


@pytest.mark.long
@pytest.mark.parametrize(("language", "added"), [("en", "+2d10"), ("ru", "+2к10"), ("pl", "+2k10")])
def test_an_attack_names_its_added_dice_and_the_tray_holds_the_roll_and_the_save(server, laptop, language, added):
    scene = Field([trooper(HOME, ap=3, weapons=["machine-gun"])], [trooper((18, 14)), trooper(FAR_OFF)])
    scene.rolls(9, 2, 2, 2, 9).choose("shoot:b1:machine-gun")
    page = Seated(server, scene).page(lambda url: laptop(url, locale=language))
    page.locator("#hints-off").click()
    expect(page.locator('[data-option="shoot:b1:machine-gun"] .terms')).to_contain_text(added)
    assert page.locator(".throws").evaluate("tray => tray.scrollHeight - tray.clientHeight") == 0
