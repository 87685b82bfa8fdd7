"""Playing through a real nginx under /games/. Every other path there is a 404, which fails the test."""

import re
from contextlib import ExitStack
from itertools import pairwise

import httpx
import pytest
from playwright.sync_api import expect

from app.games import definitions
from app.web.rendering import release
from app.web.rendering.renderer import renderer
from tests.support.browser import (
    choose,
    press,
    until_live,
    until_version,
    version_on,
)
from tests.support.nginx import BLOCKING_THE_STREAM, STRIPPING_THE_PREFIX, free_port, running_nginx
from tests.support.quarry import QUARRY
from tests.support.server import live_server

NO_STREAM = ("WebSocket", "htmx:ws:error")
NOTE_POLLS = """() => {
  const realFetch = fetch;
  window.polledAt = [];
  window.fetch = (...request) => (polledAt.push(Date.now()), realFetch(...request));
}"""


@pytest.fixture
def behind_nginx(tmp_path):
    """Starts a server and its proxy. Returns the server, and the public address."""
    with ExitStack() as running:

        def start(edits=None):
            port = free_port()
            url = f"http://127.0.0.1:{port}/games"
            server = running.enter_context(live_server(tmp_path, (QUARRY,), public_url=url))
            running.enter_context(running_nginx(tmp_path, port, server.port, edits or {}))
            return server, url

        yield start


def type_in_chat(page, words):
    page.get_by_role("button", name="Chat").click()
    page.get_by_label("Your message").fill(words)


@pytest.mark.every_variant
@pytest.mark.parametrize(
    ("edits", "connection"),
    [
        ({}, "live"),
        pytest.param(STRIPPING_THE_PREFIX, "live", marks=pytest.mark.long),
        (BLOCKING_THE_STREAM, "polling"),
    ],
    ids=["prefix kept", "prefix stripped", "stream blocked"],
)
def test_two_friends_meet_play_and_chat(behind_nginx, laptop, phone, screens, edits, connection):
    if connection == "polling":
        screens.expect_errors(*NO_STREAM)
    _server, url = behind_nginx(edits)
    ana = laptop(url)
    ana.locator('.cover[data-game="quarry"]').get_by_role("link", name="New table").click()
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_role("radio", name="2", exact=True).check()
    press(ana, "Create the table")
    invitation = ana.locator("#invitation").input_value()
    assert invitation.startswith(f"{url}/join/")

    ben = phone(invitation)
    ben.get_by_label("Your name").fill("Ben")
    press(ben, "Sit down")
    expect(ana.locator("#seat-1")).to_contain_text("Ben")
    press(ana, "Start the game")
    expect(ben).to_have_url(re.compile(f"^{url}/t/.+/seat-1$"))
    for page in (ana, ben):
        expect(page.locator("body")).to_have_attribute("data-connection", connection)

    choose(ben, "wait")
    expect(ana.locator("#log")).to_contain_text("waits.")
    choose(ana, "wait")
    until_version(ben, version_on(ana))
    type_in_chat(ana, "Good luck")
    press(ana, "Send")
    expect(ben.locator("#said")).to_contain_text("Good luck")
    assert {cookie["path"].split("/")[1] for cookie in ben.context.cookies()} == {"games"}


@pytest.mark.parametrize("game", definitions().values(), ids=lambda game: game.id)
def test_every_games_board_loads_and_takes_a_move(behind_nginx, laptop, game):
    server, url = behind_nginx()
    table = server.create(game.id, game.players[0])
    page = laptop(table["seats"][server.table(table["id"]).waiting_for[0]]["url"])
    until_live(page)
    choose(page, page.locator("#prompt [data-option]").first.get_attribute("data-option"))
    assert page.url.startswith(f"{url}/t/")


def test_a_page_outlasts_the_proxys_502s_asking_less_often_and_no_link_is_logged(
    behind_nginx, laptop, screens, tmp_path
):
    screens.expect_errors("502", *NO_STREAM)
    server, _url = behind_nginx()
    link = server.create("quarry", 1)["seats"][0]["url"]
    page = laptop()
    page.clock.install()
    page.goto(link)
    until_live(page)
    page.evaluate(NOTE_POLLS)

    server.stop()
    assert httpx.get(link).status_code == 502
    expect(page.locator("#offline")).to_be_visible()
    for _second in range(60):
        page.clock.run_for(1000)
    pauses = [later - earlier for earlier, later in pairwise(page.evaluate("polledAt"))]
    assert len(pauses) >= 4 and min(pauses[2:]) > 5000

    server.start()
    until_live(page)
    choose(page, "wait")
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("window.polledAt"), "The page was reloaded."
    assert not any(link.rpartition("/")[2] in log.read_text() for log in tmp_path.glob("*.log"))


@pytest.mark.parametrize("edits", [{}, BLOCKING_THE_STREAM], ids=["live", "stream blocked"])
def test_an_open_page_reloads_after_an_upgrade_and_keeps_what_was_typed(
    behind_nginx, laptop, screens, monkeypatch, request, edits
):
    screens.expect_errors("502", *NO_STREAM)
    server, _url = behind_nginx(edits)
    page = laptop(server.create("quarry", 1)["seats"][0]["url"])
    type_in_chat(page, "Back in a mo")

    server.stop()
    monkeypatch.setattr(release, "version", lambda _package: "99.0")
    for remembered in (release.current_release, renderer):
        remembered.cache_clear()
        request.addfinalizer(remembered.cache_clear)
    server.start()

    expect(page.locator("meta[name=release]")).to_have_attribute("content", re.compile(r"^99\.0"))
    expect(page.get_by_label("Your message")).to_have_value("Back in a mo")
    expect(page.get_by_label("Your message")).to_be_focused()
    choose(page, "wait")
