"""A page that has followed a game by pushes shows what a fresh load of it would."""

import pytest

from app.kernel import play_out, standard_bot
from app.services.play import can_undo
from tests.support.browser import fast_forward, start_from, until_live, until_version
from tests.support.probes import GAMES, start

OPENING, MOVES = 60, 40
WITH_CONSOLE = "afterglow"

# A line for each element and text.
OUTLINE = """() => {
  const outline = (node, path) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [`${path}: ${node.data.trim()}`] : [];
    if (node.nodeType !== Node.ELEMENT_NODE) return [];
    const here = node.id ? `#${node.id}` : `${path} ${node.localName}`;
    const attributes = [...node.attributes];
    const written = attributes.map(({ name, value }) => `${name}="${value.trim().replace(/ +/g, " ")}"`).sort();
    const line = [here, node.constructor.name, node.value, node.checked, ...written].join(" ");
    return [line, ...[...node.childNodes].flatMap((child) => outline(child, here))];
  };
  return ["board", "seats", "tracks", "sheet", "prompt"].flatMap((id) => outline(document.getElementById(id), ""));
}"""

# The camera fits the board only when a frame is drawn.
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def games():
    return ()


def catch_up(pages, version):
    for page in pages:
        page.locator(f'#state[data-version="{version}"]').wait_for(state="attached")
        assert page.locator("[data-same]").count() == 0


def assert_as_if_fresh(page):
    page.keyboard.press("Escape")  # skips the beats, which may draw on the board
    with page.context.new_page() as fresh:
        fresh.goto(page.url)
        until_live(fresh)
        for each in (page, fresh):
            each.evaluate(DRAWN)
        assert page.evaluate(OUTLINE) == fresh.evaluate(OUTLINE)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_pages_left_open_through_the_middle_game_match_fresh_ones(server, laptop, game):
    match = start(game, 2, seed=1)
    list(play_out(match, standard_bot, limit=OPENING))
    table = start_from(server, match)
    links = [table["seats"][0], table["watch"], *([table["referee"]] if game == WITH_CONSOLE else [])]
    pages = [laptop(link["url"], reduced_motion="reduce") for link in links]
    for page in pages:
        until_live(page)

    player, undone = pages[0], False
    for move in range(MOVES):
        version = server.table(table["id"]).version + 1
        fast_forward(server, table["id"], until=lambda match, version=version: match.version == version)
        catch_up(pages, version)
        if move >= MOVES / 2 and not undone and can_undo(server.table(table["id"]), 0):
            until_version(player, version)
            player.locator("#undo").click()
            catch_up(pages, version + 1)
            assert_as_if_fresh(player)
            undone = True

    assert undone
    for page in pages:
        assert_as_if_fresh(page)
