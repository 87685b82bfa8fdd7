"""The shared screen, and the phones beside it."""

import pytest
from playwright.sync_api import expect

from app.services import Access, play
from tests.support.browser import choose, fast_forward, until_live, version_on
from tests.support.quarry import QUARRY
from tests.support.server import wait_until

FULL_HD = {"viewport": {"width": 1920, "height": 1080}}
FOUR_K = {"viewport": {"width": 3840, "height": 2160}}
COUNT_NODES = "document.getElementsByTagName('*').length"
NOTE_VIEWS = """map => {
  window.views = [];
  new MutationObserver(() => views.push(map.style.transform)).observe(map, { attributeFilter: ["style"] });
}"""


@pytest.fixture(scope="module")
def games():
    return (QUARRY,)


def move(server, table, seat, option):
    now = server.table(table["id"])
    server.call(play.answer, Access.to(now, f"seat-{seat}"), seat, now.prompt(seat).id, option)


def test_a_tv_is_paired_shows_the_game_and_goes_on_to_the_next_with_the_phones(screens, phone, server):
    table = server.create("quarry", 2)
    tv = screens.open(server.url, **FULL_HD)
    tv.get_by_role("link", name="shared screen").click()
    ana = phone(table["seats"][0]["url"])
    ana.get_by_role("button", name="Menu").tap()
    ana.get_by_role("link", name="Shared screen").tap()
    ana.locator("#code").fill(tv.locator("#pairing-code").text_content())
    ana.get_by_role("button", name="Pair the TV").tap()
    expect(tv.locator("#prompt")).to_contain_text("Player 1 and Player 2: looking around")

    ben = phone(table["seats"][1]["url"])
    until_live(ben)
    move(server, table, 0, "leave")
    expect(tv.locator("#ending")).to_contain_text("Victory for Player 1")
    ana.get_by_role("link", name="Next game").tap()
    ana.locator('button[value="runebound"]').tap()
    expect(tv.locator(".gathering h1")).to_have_text("Runebound")
    expect(ben.get_by_role("button", name="Start the game")).to_be_visible()


def test_the_view_follows_a_piece_and_a_story_passes_by_itself(screens, server):
    table = server.create("quarry", 2)
    tv = screens.open(**FOUR_K)
    tv.clock.install()
    tv.goto(table["screen"]["url"])
    until_live(tv)
    expect(tv.locator("#map")).to_be_visible()
    assert tv.locator("body").bounding_box() == {"x": 0, "y": 0, "width": 3840, "height": 2160}

    tv.locator("#map").evaluate(NOTE_VIEWS)
    move(server, table, 0, "go:3-3")
    assert "scale(1.6)" in wait_until(lambda: tv.evaluate("views"))[0]
    move(server, table, 1, "shout")
    expect(tv.locator("#last-card")).to_contain_text("The walls echo.")
    tv.clock.run_for(10_000)
    expect(tv.locator("#beats > *")).to_have_count(0)
    assert tv.locator("#map").evaluate("map => map.style.transform") == ""


@pytest.mark.long
def test_the_screen_does_not_grow_over_many_moves(screens, server):
    table = server.create("quarry", 2)
    tv = screens.open(table["screen"]["url"], reduced_motion="reduce")
    until_live(tv)

    def nodes_after(version):
        for stop in range(version_on(tv) + 10, version + 1, 10):
            fast_forward(server, table["id"], lambda match, stop=stop: match.version >= stop, step_or_shout)
            expect(tv.locator("#state")).to_have_attribute("data-version", str(stop))
        return tv.evaluate(COUNT_NODES)

    def step_or_shout(match, prompt):
        return "shout" if match.version % 3 else prompt.legal[4].id

    early = nodes_after(30)
    assert nodes_after(150) <= early + 30  # the queue of beats may be a little fuller


@pytest.mark.parametrize("lacking", ["script", "WebSocket"])
def test_an_old_browser_gets_the_page_that_reloads_itself(screens, server, lacking):
    table = server.create("quarry", 2)
    tv = screens.open(java_script_enabled=lacking != "script")
    tv.add_init_script("delete window.WebSocket")
    tv.goto(table["screen"]["url"], wait_until="commit")
    expect(tv.locator("#plain #walker-0")).to_be_visible()
    move(server, table, 0, "wait")
    expect(tv.locator("#plain-latest")).to_contain_text("Walker 0 waits.")


def test_a_phone_beside_the_screen_shows_its_sheet_and_signals_its_turn(phone, server):
    table = server.create("quarry", 2)
    phone(table["screen"]["url"]).close()
    ana = phone()
    ana.add_init_script("window.buzzes = 0; navigator.vibrate = () => buzzes++")
    ana.goto(table["seats"][0]["url"])
    choose(ana, "wait")
    expect(ana.locator("#sheet")).to_be_visible()
    expect(ana.locator("#board")).to_be_hidden()

    move(server, table, 1, "shout")
    expect(ana).to_have_title("● Your move · Quarry")
    expect(ana.locator("#board")).to_be_visible()  # it has places to pick
    expect(ana.locator('meta[name="theme-color"]')).to_have_attribute("content", "#e69f00")
    expect(ana.locator(".story")).to_have_count(0)
    assert ana.evaluate("buzzes") == 1

    choose(ana, "wait")
    ana.get_by_role("button", name="Menu").tap()
    ana.get_by_label("I can see the shared screen").uncheck()
    expect(ana.locator("#board")).to_be_visible()
