"""Runebound as people play it: by clicking, on a laptop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from app.kernel import load, play_out, save, standard_bot
from tests.support.browser import choose, dismiss_stories, pick, until_live, until_version
from tests.support.server import stage

CLICKS_AT_EACH_END = 5


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    return request.getfixturevalue(request.param)


def is_phone(page):
    return page.viewport_size["width"] < 900


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def assert_fits(page):
    """Nothing needs scrolling sideways, and a board that shows, shows whole."""
    width, height = page.viewport_size.values()
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]
    if board := page.locator("#board").bounding_box():
        assert board["y"] + board["height"] <= height


def gather(server, screen):
    """From the home page to the first move: two players and an onlooker, and their table's id."""
    maker, friend, onlooker = screen(server.url), screen(server.url), screen(server.url)
    maker.locator('.cover[data-game="runebound"]').get_by_role("link", name="New table").click()
    maker.get_by_label("Your name").fill("Ann")
    maker.get_by_role("radio", name="2", exact=True).check()
    press(maker, "Create the table")

    friend.get_by_label("Type the code").fill(maker.locator("#table-code").inner_text())
    press(friend, "Join the table")
    friend.get_by_label("Your name").fill("Bo")
    press(friend, "Sit down")
    press(friend, "Choose Brother Tuan")
    expect(maker.locator("#seat-1")).to_contain_text("Brother Tuan")
    onlooker.goto(maker.get_by_label("Link to watch").input_value())

    press(maker, "Start the game")
    for page in (maker, friend, onlooker):
        until_live(page)
    return (maker, friend), onlooker, maker.locator("body").get_attribute("data-table")


def in_the_clear(page, place):
    """Whether a lit hex can be hit, with none of the board's tools lying over it."""
    return page.locator(f'#lit [data-place="{place}"]').evaluate("""hex => {
        const {x, y, width, height} = hex.getBoundingClientRect();
        return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#map"));
    }""")


def click_next_move(server, table_id, players):
    """Whoever is awaited clicks what the standard bot would answer."""
    match = server.table(table_id).match
    prompt = match.prompt(match.waiting_for[0])
    option = next(option for option in prompt.legal if option.id == standard_bot(match, prompt))
    page = players[prompt.seat]
    until_version(page, match.version)
    page.keyboard.press("Escape")  # skips the beats
    dismiss_stories(page)
    assert_fits(page)
    if option.place and in_the_clear(page, option.place):
        pick(page, option.place, touch=is_phone(page))
    elif option.group == "buy":
        page.locator(f'.wares [data-option="{option.id}"]:visible').click()
        until_version(page, match.version + 1)
    else:
        choose(page, option.id)


def let_bots_play(server, table_id, *, all_but):
    """All but the last answers, as one push. The dice are fixed, so a rehearsal tells how many there will be."""
    now = server.table(table_id).match
    rehearsal, match = (load(now.definition, save(now), now.pack) for _copy in range(2))
    answers = len(list(play_out(rehearsal, standard_bot))) - all_but
    entries = list(play_out(match, standard_bot, limit=answers))
    server.call(stage, table_id, match, [told for entry in entries for told in entry.told if told.event.milestone])


def assert_ended(server, table_id, pages):
    match = server.table(table_id).match
    for page in pages:
        ending = page.locator("#ending")
        expect(ending.get_by_role("heading", level=2)).to_have_text(match.result.outcome.title())
        expect(ending.locator(".figures dd").first).to_have_text(str(match.state.world.round))
        expect(ending.locator(".figures tbody tr")).to_have_count(2)
        expect(ending).to_contain_text("The dragons wake")
        assert_fits(page)


def test_two_players_and_an_onlooker_go_from_the_home_page_to_the_end(server, screen):
    players, onlooker, table_id = gather(server, screen)
    expect(onlooker.locator("#seat-panel-1")).to_contain_text("Tuan")
    for _move in range(CLICKS_AT_EACH_END):
        click_next_move(server, table_id, players)
    expect(onlooker.locator("#log")).to_contain_text(re.compile("travels|stays put"))

    let_bots_play(server, table_id, all_but=CLICKS_AT_EACH_END)
    for _move in range(CLICKS_AT_EACH_END):
        click_next_move(server, table_id, players)
    assert_ended(server, table_id, (*players, onlooker))


@pytest.mark.long
def test_a_whole_game_is_played_by_clicking(server, screen):
    players, onlooker, table_id = gather(server, screen)
    while not server.table(table_id).match.result:
        click_next_move(server, table_id, players)
    assert_ended(server, table_id, (*players, onlooker))
