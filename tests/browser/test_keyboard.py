"""Playing with Tab, the arrows, Enter, Space and Escape, and nothing else."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import until_live, until_version
from tests.support.scenes import advised, each_kind_of_prompt, skip_to_the_end

GAMES = ("runebound", "arkham", "afterglow")
ANSWERS_AT_EACH_END = 8
MOST_KEYS = 400

# What is wrong with the focus, if anything.
FAULT = """() => {
  const focused = document.activeElement;
  if (focused === document.body) return "the focus is lost";
  const drawn = focused.matches(".visually-hidden") ? focused.closest("label") : focused;
  const name = focused.cloneNode().outerHTML;
  const ringed = getComputedStyle(drawn).outlineStyle !== "none" || drawn.matches(".piece");
  if (!focused.matches(":focus-visible") || !ringed) return `no ring on ${name}`;
  const [{ x, y, width, height }] = drawn.getClientRects();
  const spots = [0.5, 0.1, 0.9].map((part) => document.elementFromPoint(x + width * part, y + height * part));
  const shows = (top) => top && (drawn.contains(top) || top.contains(drawn) || top.closest("#map, #moments"));
  return spots.some(shows) ? null : `${name} is out of sight`;
}"""
# The next key on the way to an option, through any tab and fold that hides it. Null when it has the focus.
NEXT_KEY = """(id) => {
  const focused = document.activeElement;
  const buttons = [...document.querySelectorAll(`button[data-option="${id}"]:not(.previewed *)`)];
  let goal = buttons.find((each) => each.checkVisibility()), key = null;
  if (!goal) {
    const tab = buttons[0].closest("[data-tab-for]");
    if (tab && !tab.checkVisibility()) [goal, key] = [document.querySelector(".action-tabs :checked"), "ArrowRight"];
    else [goal, key] = [buttons[0].closest("details:not([open])").querySelector("summary"), "Space"];
  }
  if (goal === focused) return key;
  return focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


def press(page, key):
    page.keyboard.press(key)
    assert page.evaluate(FAULT) is None


def sit(laptop, table):
    pages = [laptop(seat["url"], reduced_motion="reduce") for seat in table["seats"]]
    for page in pages:
        until_live(page)
        press(page, "Tab")
        press(page, "Enter")  # "Skip to the question"
    return pages


def catch_up(page, version):
    until_version(page, version)
    while page.locator("#moments :is(.beat, .story)").count():
        page.keyboard.press("Escape")
    assert page.evaluate(FAULT) is None


def answer(server, table, pages, seat=None):
    """Whoever is awaited gives the bot's answer."""
    match = server.table(table["id"]).match
    prompt, option = advised(match, seat)
    page = pages[prompt.seat]
    catch_up(page, match.version)
    for _key in range(MOST_KEYS):
        if not (key := page.evaluate(NEXT_KEY, option.id)):
            break
        press(page, key)
    else:
        pytest.fail(f"No keys lead to {option.id} in {prompt.kind}")
    page.keyboard.press("Enter")
    catch_up(page, match.version + 1)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_opened_and_finished_by_keys(server, laptop, game):
    table = server.create(game, 2, seed=3)
    pages = sit(laptop, table)
    for _answer in range(ANSWERS_AT_EACH_END):
        answer(server, table, pages)
    skip_to_the_end(server, table["id"], all_but=ANSWERS_AT_EACH_END)
    while not server.table(table["id"]).match.result:
        answer(server, table, pages)

    for page in pages:
        catch_up(page, server.table(table["id"]).version)
        expect(page.locator("#ending h2")).to_be_focused()
        while page.evaluate("document.activeElement.dataset.ending") != "fold":
            press(page, "Tab")
        press(page, "Enter")
        expect(page.locator("#prompt")).to_be_focused()


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_prompt_is_answered_by_keys(server, laptop, game):
    table = server.create(game, 2)
    pages = sit(laptop, table)
    kinds = []
    for seat, kind in each_kind_of_prompt(server, table["id"], game):
        answer(server, table, pages, seat)
        kinds.append(kind)
    assert len(kinds) >= 8


def test_the_focus_waits_in_the_prompt_and_goes_to_the_next_question(server, laptop):
    table = server.create("dig", 2)
    ana, _ben = pages = sit(laptop, table)
    while server.table(table["id"]).match.waiting_for[0] == 0:
        answer(server, table, pages)
    expect(ana.locator("#prompt")).to_be_focused()
    while 0 not in server.table(table["id"]).match.waiting_for:
        answer(server, table, pages)
    expect(ana.locator("#prompt h2")).to_be_focused()
