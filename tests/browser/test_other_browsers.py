"""Each game in WebKit at a phone's size, as iPhones have it, and in Firefox on a laptop.

DOOMTRACK_SCREENSHOTS names a folder in which to keep what they showed.
"""

import os
from pathlib import Path

import pytest

from app.kernel import play_out, standard_bot
from app.kernel.saves import copied
from app.services import Access, play
from tests.support.other_browsers import firefox, webkit
from tests.support.scenes import advised, skip_to_the_end
from tests.support.server import stage, wait_until

pytestmark = pytest.mark.long

BROWSERS = {"webkit": (webkit, 390, 664), "firefox": (firefox, 1366, 700)}
OPENING = 6
PICKED_ON_THE_BOARD = ("runebound.choose-destination", "arkham.roam")

NOTE_EVENTS = """() => {
  window.faults = [];
  window.glided = window.tumbled = false;
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  document.addEventListener("table:updated", () => requestAnimationFrame(() => {
    const moving = document.getAnimations().map((animation) => animation.effect.target);
    const slides = (piece) => piece.getAnimations().some(({ effect }) => effect.getKeyframes()[0].transform);
    window.glided ||= moving.some((each) => each.matches(".piece") && slides(each));
    window.tumbled ||= moving.some((each) => each.matches("[data-roll] > *"));
  }));
}"""
# The middle of the first match that a pointer can reach.
MIDDLE = """(selector) => {
  for (const each of document.querySelectorAll(selector)) {
    const board = each.closest("#map");
    if (!board) each.scrollIntoView({ block: "center" });
    const { x, y, width, height } = each.getBoundingClientRect();
    // GTK's scroll bars take the clicks in a wide strip.
    const spots = (board ? [0.5] : [0.5, 0.2]).map((part) => [x + width * part, y + height / 2]);
    const spot = width && spots.find((spot) => (board ?? each).contains(document.elementFromPoint(...spot)));
    if (spot) return spot;
  }
}"""
# What must be clicked before an option shows: a fold, or one of Afterglow's tabs.
OPENER = """(selector) => {
  const options = [...document.querySelectorAll(selector)];
  if (options.some((each) => each.checkVisibility())) return null;
  const tab = options[0].closest("[data-tab-for]");
  if (tab && !tab.checkVisibility()) return `#prompt label:has([value="${tab.dataset.tabFor}"])`;
  return `details:not([open]):has(${selector}) > summary`;
}"""
SHOWS = (
    "(version) => document.getElementById('state').dataset.version >= version && !('settling' in document.body.dataset)"
)
MATCHES = "(selector) => document.querySelector(selector) !== null"
VIEW_BOX = "() => document.getElementById('map').getAttribute('viewBox').split(' ').map(Number)"
SCROLLS_SIDEWAYS = """() => [...document.querySelectorAll("#prompt, #side, .moment-body, dialog, #ending, #sheet")]
  .filter((each) => each.scrollWidth > each.clientWidth && getComputedStyle(each).overflowX === "auto")
  .map((each) => each.id || each.className)"""
OVERFLOW = (
    "() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
)


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, tmp_path_factory):
    launch, width, height = BROWSERS[request.param]
    with launch(tmp_path_factory.mktemp(request.param)) as browser:
        browser.resize(width, height)
        yield browser


@pytest.fixture
def look(browser, request):
    """Sees that the page fits its window and has met no error."""

    def look(name):
        if folder := os.environ.get("DOOMTRACK_SCREENSHOTS"):
            browser.screenshot(Path(folder) / f"{request.node.callspec.id}-{name}.png")
        assert browser.run(OVERFLOW) == [0, 0]
        assert browser.run(SCROLLS_SIDEWAYS) == []
        assert browser.run("() => faults") == []

    return look


def click(browser, selector):
    browser.click(browser.until(MIDDLE, selector))


def show_tab(browser, name):
    if tab := browser.run(MIDDLE, f"[data-show-tab={name}]"):
        browser.click(tab)


def catch_up(browser, version):
    browser.until(SHOWS, version)
    while browser.run(MATCHES, "#moments :is(.beat, .story)"):
        browser.press("Escape")


def next_move(server, table_id, browser):
    """The first seat clicks what the bot would answer. The other's answers come from elsewhere, and are pushed."""
    table = server.table(table_id)
    prompt, option = advised(table.match)
    catch_up(browser, table.version)
    if prompt.seat:
        server.call(play.answer, Access.to(table, "seat-1"), 1, prompt.id, option.id)
    elif prompt.kind in PICKED_ON_THE_BOARD and (spot := browser.run(MIDDLE, f'.lit[data-place="{option.place}"]')):
        browser.click(spot)
    else:
        button = f'[data-option="{option.id}"]:not(.previewed *, #map *)'
        while opener := browser.run(OPENER, button):
            click(browser, opener)
        click(browser, button)
    browser.until(SHOWS, table.version + 1)


def skip_until(server, table_id, kind):
    """To the first seat's next question of this kind."""
    match = copied(server.table(table_id).match)
    for _entry in play_out(match, standard_bot):
        if match.waiting_for[0] == 0 and match.prompt(0).kind == kind:
            break
    server.call(stage, table_id, match)


def pan_and_zoom(browser):
    show_tab(browser, "board")
    if fold := browser.run(MIDDLE, "#fold-stage"):
        browser.click(fold)
    x, y = browser.until(MIDDLE, "#map")
    whole = browser.run(VIEW_BOX)
    for _step in range(3):
        click(browser, "[data-zoom='+']")
    wait_until(lambda: browser.run(VIEW_BOX)[2] == pytest.approx(whole[2] / 1.4**3, rel=0.02))
    zoomed = browser.run(VIEW_BOX)
    browser.drag((x - 90, y - 70), (x - 110, y - 80), (x - 150, y - 100))
    wait_until(lambda: browser.run(VIEW_BOX)[0] > zoomed[0] and browser.run(VIEW_BOX)[1] > zoomed[1])
    browser.turn_wheel((x, y), -120)
    wait_until(lambda: browser.run(VIEW_BOX)[2] < zoomed[2])


@pytest.mark.parametrize(
    ("game", "moving"),
    [("runebound", "choose-destination"), ("arkham", "roam"), ("afterglow", "choose-action")],
    ids=["runebound", "arkham", "afterglow"],
)
def test_a_game_is_played_from_its_opening_to_its_ending(server, browser, look, game, moving):
    table = server.create(game, 2, seed=3)
    browser.goto(table["seats"][0]["url"])
    browser.until(MATCHES, "[data-connection=live]")
    browser.run(NOTE_EVENTS)
    look("1-start")
    for _move in range(OPENING):
        next_move(server, table["id"], browser)

    skip_until(server, table["id"], f"{game}.{moving}")
    catch_up(browser, server.table(table["id"]).version)
    look("2-moving")
    browser.run("() => { window.glided = window.tumbled = false }")
    while not browser.run("() => glided && tumbled"):
        next_move(server, table["id"], browser)
        assert server.table(table["id"]).version < 60, browser.run("() => ({ glided, tumbled })")
    look("3-dice")

    catch_up(browser, server.table(table["id"]).version)
    pan_and_zoom(browser)
    look("4-zoomed")
    click(browser, "[data-zoom='0']")
    show_tab(browser, "sheet")
    look("5-sheet")
    show_tab(browser, "play")
    if unfold := browser.run(MIDDLE, "#fold-stage[aria-expanded=false]"):
        browser.click(unfold)

    click(browser, "#open-menu")
    browser.until(MATCHES, "#menu[open] .menu-seat")
    look("6-menu")
    click(browser, "#menu [data-close]")
    browser.until(MATCHES, "#menu:not([open])")

    skip_to_the_end(server, table["id"], all_but=3)
    while not server.table(table["id"]).match.result:
        next_move(server, table["id"], browser)
    catch_up(browser, server.table(table["id"]).version)
    browser.until(MIDDLE, "#ending h2")
    look("7-ending")
