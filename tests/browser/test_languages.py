"""Each viewer reads a table in their own language, and the longer words fit a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import pseudo
from tests.support.browser import dismiss_stories, fast_forward, start_from, until_live, until_version
from tests.support.probes import GAMES, start
from tests.support.touring import first_sightings

# Text that is cut off by a box that cannot be scrolled, or by the edge of the screen.
CLIPPED = """() => {
  const clipped = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!text.data.trim() || holder.closest("svg, .visually-hidden")) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    const { left, right } = range.getBoundingClientRect();
    let box = holder;
    while (box !== document.body && getComputedStyle(box).overflowX === "visible") box = box.parentElement;
    const room = box.getBoundingClientRect(), style = getComputedStyle(box);
    if (room.width < 2 || (style.overflowX === "auto" && style.overflowY === "hidden")) continue;
    const beyond = Math.max(right - Math.min(room.right, innerWidth), Math.max(room.left, 0) - left);
    if (beyond > 1) clipped.push(text.data.trim());
  }
  return clipped;
}"""


@pytest.fixture(scope="module")
def games():
    return ()


@pytest.mark.long
def test_three_viewers_read_one_table_in_three_languages(server, laptop, phone):
    table = server.create("runebound", 2)
    english = laptop(table["watch"]["url"], locale="en-GB")
    russian = phone(table["seats"][0]["url"], locale="ru-RU")
    polish = laptop(table["seats"][1]["url"], locale="en-GB")
    dismiss_stories(polish)
    polish.locator("#open-menu").click()
    polish.get_by_role("button", name="Polski").click()
    expect(polish.locator("html")).to_have_attribute("lang", "pl")
    for page in (english, russian, polish):
        until_live(page)

    match = fast_forward(server, table["id"], until=lambda match: match.state.world.round == 2)
    for page, heading in ((english, "Round 2"), (russian, "Раунд 2"), (polish, "Runda 2")):
        until_version(page, match.version)
        expect(page.locator("#log")).to_contain_text(heading)
        expect(page.locator("#status")).to_contain_text(heading)
    assert pseudo.untranslated(russian.content()) == []
    assert not re.search("[а-я]", polish.locator("#table").text_content())


@pytest.mark.long
@pytest.mark.parametrize("locale", ["ru-RU", "pl-PL"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_clipped_on_a_phone(server, phone, game, locale):
    match, seen, clipped = start(game, 2, seed=1), set(), {}
    page = phone(locale=locale, reduced_motion="reduce")
    for _entry, seat in first_sightings(match, seed=1):
        if (kind := match.prompt(seat).kind) in seen:
            continue
        seen.add(kind)
        page.goto(start_from(server, match)["seats"][seat]["url"])
        clipped |= dict.fromkeys(page.evaluate(CLIPPED), f"{kind}, story")
        dismiss_stories(page)
        for tab in ("play", "board", "sheet"):
            page.locator(f'[data-show-tab="{tab}"]').dispatch_event("click")
            clipped |= dict.fromkeys(page.evaluate(CLIPPED), f"{kind}, {tab}")
    assert clipped == {}
