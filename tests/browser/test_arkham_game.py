"""Arkham Horror as people play it: by clicking, one player on a laptop and the other on a phone."""

import pytest
from playwright.sync_api import expect

from app.games.arkham.definition import DEFINITION
from app.games.arkham.rules.limits import MoveDoom
from app.kernel import standard_bot
from tests.support.browser import (
    assert_fits,
    choose,
    dismiss_stories,
    in_the_clear,
    is_phone,
    pick,
    press,
    start_from,
    until_live,
    until_version,
)
from tests.support.scenes import skip_to_the_end
from tests.support.table import Table

CLICKS_AT_EACH_END = 6


def gather(server, laptop, phone):
    """From the home page to the first question. Returns both players' pages, and their table's id."""
    maker, friend = laptop(server.url), phone(server.url)
    maker.locator('.cover[data-game="arkham"]').get_by_role("link", name="New table").click()
    maker.get_by_label("Your name").fill("Ann")
    maker.get_by_role("radio", name="2", exact=True).check()
    press(maker, "Create the table")

    friend.get_by_label("Type the code").fill(maker.locator("#table-code").inner_text())
    press(friend, "Join the table")
    friend.get_by_label("Your name").fill("Bo")
    press(friend, "Sit down")
    press(friend, "Choose Silas Crewe")
    expect(maker.locator("#seat-1")).to_contain_text("Silas Crewe")

    press(maker, "Start the game")
    for page in (maker, friend):
        until_live(page)
    return (maker, friend), maker.locator("body").get_attribute("data-table")


def click_next_move(server, table_id, players):
    """Whoever is awaited clicks what the standard bot would answer."""
    match = server.table(table_id).match
    prompt = match.prompt(match.waiting_for[0])
    advised = standard_bot(match, prompt)
    option = next(option for option in prompt.legal if option.id == advised)
    page = players[prompt.seat]
    until_version(page, match.version)
    dismiss_stories(page)
    page.keyboard.press("Escape")  # skips the beats
    assert_fits(page)
    if option.group == "sliders":
        for slider, stop in zip(page.get_by_role("slider").all(), option.about, strict=True):
            slider.fill(str(stop))
        choose(page, "keep")
    elif option.place and in_the_clear(page, option.place):
        pick(page, option.place, touch=is_phone(page))
    else:
        choose(page, option.id)


def click_to_the_end(server, table_id, players):
    while not server.table(table_id).match.result:
        click_next_move(server, table_id, players)
    match = server.table(table_id).match
    for page in players:
        ending = page.locator("#ending")
        expect(ending.get_by_role("heading", level=2)).to_have_text(match.result.outcome.title())
        expect(ending.locator(".score tfoot td")).to_have_text(str(match.view(None).score))
        expect(ending.locator(".score")).to_be_visible()
        assert_fits(page)


def test_the_form_gives_the_rule_sets_differences_room_to_be_read(server, laptop):
    page = laptop(server.url)
    page.locator('.cover[data-game="arkham"]').get_by_role("link", name="New table").click()
    differences = page.get_by_text("Any collapse costs your next turn.").bounding_box()
    assert differences["width"] > 2 * differences["height"]


def test_two_players_go_from_the_home_page_to_the_score(server, laptop, phone):
    players, table_id = gather(server, laptop, phone)
    expect(players[0].locator("#seat-panel-1")).to_contain_text("Silas")
    for _move in range(CLICKS_AT_EACH_END):
        click_next_move(server, table_id, players)
    expect(players[0].locator("#log")).to_contain_text("Turn 1")

    skip_to_the_end(server, table_id, all_but=CLICKS_AT_EACH_END)
    click_to_the_end(server, table_id, players)


def test_two_players_fight_the_final_battle(server, laptop, phone):
    staged = Table(DEFINITION, 2, options={"ancient-one": "cthulhu"}, characters=["detective", "rum-runner"])
    staged.stage(MoveDoom(20))
    table = start_from(server, staged.match, staged.journal[-1].told)
    players = laptop(table["seats"][0]["url"]), phone(table["seats"][1]["url"])
    to_win = 2 * staged.game.ancient_one.doom
    for page in players:
        until_live(page)
        expect(page.locator("#stories")).to_contain_text("Cthulhu wakes")
        expect(page.locator("#stage .battle")).to_contain_text(f"{to_win} more successes win.")

    while server.table(table["id"]).match.view(None).battle_round < 2:
        click_next_move(server, table["id"], players)
    view = server.table(table["id"]).match.view(None)
    for page in players:
        expect(page.locator("#stage .doom-left > :not(.gone)")).to_have_count(view.doom)
        expect(page.locator("#log")).to_contain_text("Cthulhu attacks")

    skip_to_the_end(server, table["id"], all_but=2)
    click_to_the_end(server, table["id"], players)


@pytest.mark.long
def test_a_whole_game_is_played_by_clicking(server, laptop, phone):
    players, table_id = gather(server, laptop, phone)
    click_to_the_end(server, table_id, players)
