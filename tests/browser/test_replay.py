"""Looking back: the replay's controls, and what a returning player is told."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import fast_forward, until_live
from tests.support.quarry import QUARRY

AN_HOUR_EARLIER = """key => {
  const seen = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...seen, at: seen.at - 3600_000 });
}"""


@pytest.fixture(scope="module")
def games():
    return (QUARRY,)


def walk_south(server, table, moves):
    fast_forward(server, table["id"], lambda match: match.version >= moves, lambda _match, prompt: prompt.options[5].id)


def test_the_slider_keys_rounds_and_play_move_through_the_game(laptop, server):
    table = server.create("quarry", 2)
    walk_south(server, table, 6)
    page = laptop(table["seats"][0]["url"])
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Replay").click()
    heading = page.locator("#prompt h2")
    expect(heading).to_have_text("Move 6 of 6")

    page.wait_for_load_state()
    for key, move in [("Home", 0), ("ArrowRight", 1), ("PageDown", 2), ("PageDown", 4), ("ArrowLeft", 3)]:
        page.keyboard.press(key)
        expect(heading).to_have_text(f"Move {move} of 6")
    expect(page.locator("#walker-0")).to_have_attribute("data-inspect", "square:4-6")
    expect(page.locator("#round")).to_have_value("2")

    page.locator("#position").fill("1")
    expect(page.locator("#stills")).to_contain_text("Walker 0 steps to 4-5.")
    page.locator("#walker-0").press("Enter")
    expect(page.locator("#reader")).to_contain_text("4-5")
    page.keyboard.press("Escape")

    page.locator("#round").select_option(label="Round 3")
    expect(heading).to_have_text("Move 4 of 6")
    page.locator("#speed").select_option("5")
    page.locator("#play").click()
    expect(heading).to_have_text("Move 6 of 6")
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")


def test_a_player_who_comes_back_is_told_what_they_missed(laptop, server):
    table = server.create("quarry", 2)
    walk_south(server, table, 1)
    page = laptop(table["seats"][0]["url"])
    until_live(page)
    page.goto(server.url)
    page.evaluate(AN_HOUR_EARLIER, f"doomtrack.seen.{table['id']}")
    walk_south(server, table, 2)

    page.goto(table["seats"][0]["url"])
    away = page.locator("#away")
    expect(away).to_contain_text("Walker 1 steps to 7-5.")
    expect(away).not_to_contain_text("Walker 0")
    away.get_by_role("button", name="Got it").click()
    expect(away).to_be_hidden()
