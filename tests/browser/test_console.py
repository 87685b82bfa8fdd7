"""What the console's scripts add."""

import re

import pytest
from playwright.sync_api import expect

from app.games import definitions
from app.services import Access, consent
from tests.support.browser import choose, fast_forward, until_live
from tests.support.dig import DIG
from tests.support.digs import Duel


@pytest.fixture(scope="module")
def games():
    return (DIG, Duel())


@pytest.fixture
def table(server):
    return server.create(seed=3)


@pytest.fixture
def console(laptop, table):
    until_live(page := laptop(table["referee"]["url"]))
    return page


@pytest.fixture
def ana(phone, table):
    until_live(page := phone(table["seats"][0]["url"]))
    return page


@pytest.mark.long
def test_players_see_the_clock_a_nudge_and_the_pause(ana, console):
    expect(console.locator("#roster-0 .online")).to_be_visible()
    expect(console.locator("#roster-1 .online")).to_be_hidden()

    console.locator("#tool-tabs").get_by_text("Table").click()
    console.get_by_label("Time for each question").select_option("300")
    expect(ana.locator("#clock time")).to_have_text(re.compile(r"^4:\d\d$"))
    console.get_by_role("button", name="Add 1:00").click()
    expect(ana.locator("#clock time")).to_have_text(re.compile(r"^5:\d\d$"))

    console.get_by_role("button", name="Nudge").click()
    expect(ana.locator("#notice")).to_have_text("The table is waiting for you.")

    console.get_by_role("button", name="Pause").click()
    expect(ana.locator("#pause")).to_have_text("The game is paused")
    expect(ana.locator("#prompt [data-option]").first).to_be_disabled()
    console.get_by_role("button", name="Resume").click()
    expect(ana.locator("#prompt [data-option]").first).to_be_enabled()


def test_a_refused_correction_says_why_and_a_move_does_not_wipe_the_form(screens, server, table, ana, console):
    screens.expect_errors("422")
    form = console.locator("#correction")
    form.locator(".fields select").select_option(index=1)
    form.locator("[type=number]").fill("3")
    form.get_by_label("Reason").fill(" ")
    form.get_by_role("button", name="Apply").click()
    expect(form.get_by_role("alert")).to_contain_text("Give a reason.")

    with console.expect_response(re.compile("/correction\\?")):
        choose(ana, server.table(table["id"]).prompt(0).legal[0].id)
    form.get_by_label("Reason").fill("A slip")
    form.get_by_role("button", name="Apply").click()
    expect(ana.locator("#log")).to_contain_text("Reason: A slip")
    expect(form.get_by_label("Reason")).to_have_value("")

    console.locator("#corrections").get_by_role("button", name="Undo").click()
    expect(ana.locator("#log")).to_contain_text("The referee undoes this correction")


@pytest.mark.parametrize("game", definitions())
def test_taps_on_the_board_fill_a_corrections_fields(server, laptop, game):
    table = server.create(game, seed=3)
    fast_forward(server, table["id"], until=lambda match: match.version >= 20)
    console = laptop(table["referee"]["url"])
    aimable = console.locator("#correction .aimable:has([data-aim])")
    aimable.first.wait_for()

    for field in aimable.all():
        field.locator("[data-aim]").click()
        console.locator("#pieces .piece[data-seat]").last.click(force=True)
        expect(field.locator("select, input")).not_to_have_value("")
    expect(console.locator("#reader")).to_be_hidden()


def test_a_secret_leaves_the_page_when_its_dialog_closes(console):
    console.locator("#tool-tabs").get_by_text("Secrets").click()
    console.locator("#secrets input").first.check()
    console.locator("#tool-secrets").get_by_label("Reason").fill("To settle a doubt")
    console.get_by_role("button", name="Look, and tell everyone").click()
    expect(console.locator("#secret li").first).to_be_visible()
    expect(console.locator("#log")).to_contain_text("Reason: To settle a doubt")

    console.keyboard.press("Escape")
    expect(console.locator("#secret")).to_have_count(0)


def test_a_player_whose_powers_end_is_taken_back_to_their_seat(screens, server, laptop):
    screens.expect_errors("403", "htmx:ws:error")  # its socket may try again, and be refused, before the page leaves
    table = server.create(Duel.id)
    ana, ben = (Access(table["id"], (seat["token"],)) for seat in table["seats"])
    request = server.call(consent.ask_for_powers, ana).night.request
    server.call(consent.answer, ben, request.id, agree=True)
    page = laptop(table["seats"][0]["url"])
    page.get_by_role("link", name="Console").click()
    expect(page.locator("#correction")).to_be_visible()

    server.call(consent.end_powers, ben)
    expect(page).to_have_url(re.compile("/seat-0$"))
