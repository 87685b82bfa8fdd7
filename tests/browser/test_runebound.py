"""Runebound as people play it: by clicking, on a laptop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from app.kernel import standard_bot
from tests.support.browser import (
    assert_fits,
    choose,
    dismiss_stories,
    in_the_clear,
    is_phone,
    pick,
    press,
    until_live,
    until_version,
)
from tests.support.scenes import skip_to_the_end

CLICKS_AT_EACH_END = 5


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    return request.getfixturevalue(request.param)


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
    for page, role in ((maker, "seat-0"), (friend, "seat-1"), (onlooker, "watch")):
        page.wait_for_url(f"**/{role}")
        until_live(page)
    return (maker, friend), onlooker, maker.locator("body").get_attribute("data-table")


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

    skip_to_the_end(server, table_id, all_but=CLICKS_AT_EACH_END)
    for _move in range(CLICKS_AT_EACH_END):
        click_next_move(server, table_id, players)
    assert_ended(server, table_id, (*players, onlooker))


@pytest.mark.long
def test_a_whole_game_is_played_by_clicking(server, screen):
    players, onlooker, table_id = gather(server, screen)
    while not server.table(table_id).match.result:
        click_next_move(server, table_id, players)
    assert_ended(server, table_id, (*players, onlooker))
