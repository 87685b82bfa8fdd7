"""Answering, reading and talking at the table page."""

import re

import pytest
from playwright.sync_api import expect

from app.services import seats
from tests.support.browser import choose, dismiss_stories, fast_forward, pick, until_live, until_version
from tests.support.quarry import QUARRY


@pytest.fixture(scope="module")
def games():
    return (QUARRY,)


@pytest.fixture
def table(server):
    return server.create("quarry", 2)


def seat(table, number):
    return table["seats"][number]["url"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def view_box(page):
    return [float(number) for number in page.locator("#map").get_attribute("viewBox").split()]


def test_a_move_glides_on_every_page_and_the_title_says_whose_move_it_is(laptop, table):
    ana, watcher = laptop(seat(table, 0)), laptop(table["watch"]["url"])
    expect(ana).to_have_title("● Your move · Quarry")
    watcher.locator("#walker-0").evaluate("piece => piece.survives = true")

    pick(ana, "3-3")

    expect(watcher.locator("#walker-0")).to_have_attribute("transform", "translate(35 35)")
    assert watcher.locator("#walker-0").evaluate("piece => piece.survives")
    expect(watcher.locator(".beat")).to_contain_text("Walker 0 steps to 3-3.")
    expect(watcher.locator("#prompt")).to_contain_text("Player 2: looking around")
    expect(ana).to_have_title("Waiting for Player 2 · Quarry")
    expect(watcher.locator(".beat")).to_have_count(0)

    ana.get_by_role("button", name="Undo").click()
    expect(watcher.locator("#log del")).to_have_text("Walker 0 steps to 3-3.")
    expect(watcher.locator("#log")).to_contain_text("Player 1 takes back an answer.")


def test_the_second_click_of_a_double_click_does_not_answer_the_next_question(laptop, server):
    table = server.create("quarry", 1)
    page = laptop(seat(table, 0))
    page.mouse.move(*centre(page.locator('[data-option="wait"]')))
    page.mouse.down()
    page.mouse.up()
    until_version(page, 1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    choose(page, "peek")
    assert [entry.option for entry in server.table(table["id"]).journal[1:]] == ["wait", "peek"]


def test_a_push_leaves_typing_focus_folds_and_zoom_alone(laptop, table):
    ana, ben = laptop(seat(table, 0)), laptop(seat(table, 1))
    ana.get_by_role("button", name="Zoom in").click()
    zoomed = view_box(ana)
    ana.get_by_text("Other things to do").click()
    ana.get_by_role("button", name="Chat").click()
    ana.get_by_label("Your message").fill("half a thou")
    ana.get_by_label("Word").fill("hel")

    pick(ben, "8-4")
    until_version(ana, 1)
    ana.keyboard.type("lo")

    expect(ana.get_by_label("Word")).to_have_value("hello")
    expect(ana.get_by_label("Your message")).to_have_value("half a thou")
    expect(ana.locator('[data-option="leave"]')).to_be_visible()
    assert view_box(ana) == zoomed

    ana.keyboard.press("Enter")
    expect(ben.locator(".story")).to_contain_text("The walls echo hello.")


def test_a_story_stays_until_it_is_dismissed_and_blocks_nobody(laptop, server):
    page = laptop(seat(server.create("quarry", 1), 0))
    page.get_by_label("Word").fill("hey")
    choose(page, "shout")
    choose(page, "wait")
    page.reload()
    expect(page.locator(".story")).to_be_visible()

    dismiss_stories(page)
    page.reload()
    until_live(page)
    expect(page.locator(".story")).to_have_count(0)


def test_a_backlog_of_beats_is_cut_short_but_keeps_a_players_own(laptop, server, table):
    page = laptop()
    page.clock.install()
    page.goto(seat(table, 0))
    until_live(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    fast_forward(server, table["id"], until=lambda match: match.version == 20)
    expect(page.locator("#state")).to_have_attribute("data-version", "20")
    expect(page.locator(".beat")).to_have_count(1 + 6 + 6)
    expect(page.locator(".beat:visible")).to_have_count(1)

    page.clock.resume()
    page.get_by_text("Skip all").first.click()
    assert page.locator(".beat").count() == 0


def test_a_refused_answer_says_why_and_leaves_the_question_open(laptop, screens, table):
    screens.expect_errors("422")
    page = laptop(seat(table, 0))
    page.locator('[data-option="shout"]').click()
    expect(page.locator("#notice")).to_contain_text("Shout a word.")
    choose(page, "wait")
    expect(page.locator("#notice")).to_be_empty()


def test_a_late_refusal_does_not_bring_back_another_seats_question(laptop, screens, table):
    screens.expect_errors("422")
    page = laptop(seat(table, 1))
    page.goto(seat(table, 0))
    until_live(page)
    held = []
    page.route("**/answer", lambda request: held.append(request))
    page.locator('[data-option="shout"]').click()
    page.locator('[data-act-for="1"]').click()
    expect(page.locator("#prompt h2")).to_have_text("Walker 1, what now?")
    held[0].continue_()
    expect(page.locator("#notice")).to_contain_text("Shout a word.")
    expect(page.locator("#prompt h2")).to_have_text("Walker 1, what now?")


def test_on_a_phone_the_board_zooms_to_the_reach_and_a_second_tap_confirms(phone, server, table):
    page = phone(seat(table, 0))
    until_live(page)
    assert view_box(page)[2] < 80
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.touchscreen.tap(*centre(page.locator('#lit [data-place="5-4"]')))
    expect(page.locator(".previewed")).to_contain_text("A rock is in the way.")
    spot = centre(page.locator('#lit [data-place="3-4"]'))
    page.touchscreen.tap(*spot)
    expect(page.locator(".previewed")).to_contain_text("Step to 3-4")
    assert server.table(table["id"]).version == 0

    page.touchscreen.tap(*spot)
    until_version(page, 1)
    for tab in ("Board", "Sheet", "Log"):
        page.locator("#tabs").get_by_role("button", name=tab).tap()
        expect(page.get_by_text("Player 2: looking around")).to_be_in_viewport()
    expect(page.locator("#log")).to_contain_text("Walker 0 steps to 3-4.")


def test_the_board_pans_and_zooms_by_wheel_drag_keys_and_pinch(laptop, phone, table):
    page = laptop(seat(table, 0))
    until_live(page)
    whole = view_box(page)
    page.mouse.move(*centre(page.locator("#walker-0")))
    page.mouse.wheel(0, -400)
    expect(page.locator("#board")).to_have_attribute("data-zoomed", "")
    zoomed = view_box(page)
    page.mouse.down()
    page.mouse.move(150, 300, steps=3)
    page.mouse.up()
    dragged = view_box(page)
    page.keyboard.press("ArrowRight")
    assert zoomed[0] < dragged[0] < view_box(page)[0]
    page.keyboard.press("0")
    assert view_box(page) == whole

    page = phone(table["watch"]["url"])
    until_live(page)
    screen = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 20), ("touchMove", 40), ("touchMove", 80)):
        fingers = [{"x": 180 + side * apart, "y": 200} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator("#board")).to_have_attribute("data-zoomed", "")


def test_the_keyboard_alone_plays_and_keeps_its_place(laptop, server):
    page = laptop(seat(server.create("quarry", 1), 0))
    page.get_by_text("The places as a list").press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator('#lit [data-place="3-3"]')).to_have_attribute("data-previewed", "")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Walker 0 steps to 3-3.")
    expect(page.locator("#prompt h2")).to_be_focused()


def test_pieces_and_rules_are_read_and_a_suggestion_can_be_taken(laptop, table):
    page = laptop(seat(table, 0))
    page.locator("#walker-1").click()
    expect(page.locator("#reader")).to_contain_text("Square 7-4 is taken.")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Read a piece or place").click()
    page.locator("#walker-0").click()  # it stands on a lit square, which would otherwise win the click
    expect(page.locator("#reader")).to_contain_text("Square 4-4 is taken.")
    page.keyboard.press("Escape")

    page.locator("#prompt .question-help").get_by_text("Q-1").click()
    expect(page.locator("#reader")).to_contain_text("Step, shout or peek.")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Suggest a move").click()
    expect(page.locator(".advice")).to_contain_text("It is safe here.")
    page.locator(".advice .option").click()
    expect(page.locator("#log")).to_contain_text("Walker 0 steps to 4-4.")


def test_a_hint_shows_once_and_hints_can_be_turned_off(laptop, server):
    page = laptop(seat(server.create("quarry", 1), 0))
    expect(page.locator("#hint")).to_contain_text("Pick a lit square.")
    page.get_by_label("Word").fill("hey")
    choose(page, "shout")
    expect(page.locator("#hint")).to_contain_text("Everyone hears a shout.")
    page.get_by_role("button", name="Turn hints off").click()
    expect(page.locator("#hint")).to_be_hidden()
    page.reload()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_label("Explain each step")).not_to_be_checked()


def test_chat_stays_text_and_a_ping_reaches_the_others(laptop, table):
    ana, ben = laptop(seat(table, 0)), laptop(seat(table, 1))
    until_live(ben)
    ana.get_by_role("button", name="Chat").click()
    ana.get_by_label("Your message").fill("<b>привет</b>")
    ana.keyboard.press("Enter")
    expect(ben.locator("#bubble")).to_have_text("Player 1: <b>привет</b>")
    expect(ana.get_by_label("Your message")).to_have_value("")

    ana.get_by_role("button", name="Point at the board").click()
    ana.locator("#walker-1").click()
    expect(ben.locator("#pings .ping-mark")).to_have_attribute("transform", re.compile(r"translate\(7[45].* 4[45]"))


def test_one_browser_plays_each_of_its_seats_in_turn(laptop, table):
    page = laptop(seat(table, 1))
    page.goto(seat(table, 0))
    page.locator('[data-act-for="1"]').click()
    expect(page.locator("#prompt h2")).to_have_text("Walker 1, what now?")
    choose(page, "wait")
    expect(page.locator("#prompt h2")).to_have_text("Walker 0, what now?")


def test_a_seat_goes_to_a_bot_and_back_and_a_lost_player_is_let_in(laptop, screens, server, table):
    screens.expect_errors("403", "htmx:ws:error")  # its socket may try again, and be refused, before the page leaves
    ana, ben = laptop(seat(table, 0)), laptop(seat(table, 1))
    ana.get_by_role("button", name="Menu").click()
    ana.get_by_role("button", name="Hand to a bot").click()
    expect(ben.locator("#log")).to_contain_text("Walker 0 steps to 4-4.")
    ana.get_by_role("button", name="Take the seat back").click()
    expect(ana.locator("#alerts")).to_be_hidden()

    server.call(seats.knock, server.table(table["id"]).code, 1)
    expect(ana.locator("#alerts")).to_contain_text("In a duel an opponent cannot let them in")
    laptop(table["referee"]["url"]).get_by_role("button", name="Let them in").click()
    expect(ben.get_by_text("the link has been replaced")).to_be_visible()


def test_a_long_log_comes_in_pages_and_the_end_leads_to_a_rematch(laptop, server):
    table = server.create("quarry", 1)
    fast_forward(server, table["id"], until=lambda match: match.version == 55)
    page = laptop(seat(table, 0))
    page.get_by_role("button", name="Show earlier moves").click()
    expect(page.locator("#log .entry")).to_have_count(56)

    line = page.locator("#entry-20")
    line.scroll_into_view_if_needed()
    being_read_at = line.bounding_box()["y"] - page.locator("#log").bounding_box()["y"]
    fast_forward(server, table["id"], until=lambda match: match.version == 57)
    until_version(page, 57)
    assert line.bounding_box()["y"] - page.locator("#log").bounding_box()["y"] == pytest.approx(being_read_at, abs=2)

    choose(page, "leave")
    expect(page.locator("#ending h2")).to_have_text("Victory for Player 1")
    page.get_by_role("button", name="Play a rematch").click()
    expect(page.locator("#status")).to_have_text("Round 1.")
