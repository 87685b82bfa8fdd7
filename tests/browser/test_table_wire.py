"""The table page when its connection is crowded, blocked, silent or cut."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from app.games import definitions
from app.web.table import live
from tests.support.browser import choose, fast_forward, until_live, until_version, version_on
from tests.support.quarry import QUARRY

LOST_CONNECTION = ("WebSocket", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED", "ERR_EMPTY_RESPONSE", "htmx:ws:error")


@pytest.fixture(scope="module")
def games():
    return (QUARRY,)


def test_ten_tabs_of_one_browser_all_follow_the_game(laptop, server):
    table = server.create("quarry", 2)
    player = laptop(table["seats"][0]["url"])
    tabs = [player.context.new_page() for _tab in range(9)]
    for tab in tabs:
        tab.goto(table["watch"]["url"])
        until_live(tab)
    choose(player, "wait")
    for tab in tabs:
        expect(tab.locator("#log")).to_contain_text("Walker 0 waits.")


def test_a_page_whose_socket_passes_nothing_plays_on_by_polling(laptop, server):
    table = server.create("quarry", 2)
    ana, ben = laptop(), laptop(table["seats"][1]["url"])
    ana.route_web_socket(re.compile("/live"), lambda socket: None)
    ana.goto(table["seats"][0]["url"])

    choose(ben, "wait")
    expect(ana.locator("#log")).to_contain_text("Walker 1 waits.")
    choose(ana, "wait")

    expect(ana.locator("body")).to_have_attribute("data-connection", "polling")
    expect(ana.locator("#log .entry")).to_have_count(3)


def test_an_answer_from_a_page_that_is_behind_is_told_so_and_shown_the_current_question(laptop, screens, server):
    screens.expect_errors("409")
    table = server.create("quarry", 1)
    page = laptop()
    page.route_web_socket(re.compile("/live"), lambda socket: None)
    page.route(re.compile("/changes"), lambda request: request.fulfill(status=204))
    page.goto(table["seats"][0]["url"])
    fast_forward(server, table["id"], until=lambda match: match.version == 1)

    page.locator('[data-option="wait"]').click()

    expect(page.locator("#notice")).to_contain_text("That question is no longer open.")
    expect(page.locator(".question")).to_have_attribute("data-prompt", "1-0")
    assert server.table(table["id"]).version == 1


def test_a_socket_that_falls_silent_is_replaced_and_the_page_catches_up(laptop, server, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.5)
    table = server.create("quarry", 2)
    ana, ben = laptop(), laptop(table["seats"][1]["url"])
    sockets = []
    ana.route_web_socket(re.compile("/live"), lambda socket: sockets.append(socket.connect_to_server()))
    ana.goto(table["seats"][0]["url"])
    until_live(ana)

    for socket in sockets:
        socket.on_message(lambda message: None)
    silenced = len(sockets)
    choose(ben, "wait")

    expect(ana.locator("#log")).to_contain_text("Walker 1 waits.")
    until_live(ana)
    assert len(sockets) > silenced


def test_a_phone_that_loses_its_network_says_so_and_catches_up_when_it_is_back(phone, screens, server):
    screens.expect_errors(*LOST_CONNECTION)
    table = server.create("quarry", 1)
    page, asleep = phone(), []

    def carry_while_awake(socket):
        socket.connect_to_server().on_message(lambda message: asleep or socket.send(message))

    page.route_web_socket(re.compile("/live"), carry_while_awake)
    page.goto(table["seats"][0]["url"])
    until_live(page)

    asleep.append(True)
    page.context.set_offline(True)
    fast_forward(server, table["id"], until=lambda match: match.version == 2)
    expect(page.locator("#offline")).to_be_visible()
    assert version_on(page) == 0

    asleep.clear()
    page.context.set_offline(False)
    expect(page.locator("#state")).to_have_attribute("data-version", "2")
    expect(page.locator("#offline")).to_be_hidden()


@pytest.fixture
def serve(tmp_path):
    """Starts the real command on one data folder, and returns its process and address."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DOOMTRACK_")}
    with ExitStack() as running:

        def start(port=0):
            command = [sys.executable, "-m", "app.cli", "serve", "--port", str(port), "--data-dir", tmp_path]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
            running.enter_context(process)
            running.callback(process.kill)
            return process, re.search(r"http://\S+", process.stdout.readline())[0]

        yield start


@pytest.mark.long
def test_open_pages_carry_on_unreloaded_after_the_server_is_killed(laptop, screens, serve):
    screens.expect_errors(*LOST_CONNECTION)
    process, url = serve()
    game = next(iter(definitions().values()))
    table = httpx.post(f"{url}/api/v1/tables", json={"game": game.id, "players": game.players[0]}, timeout=60).json()
    player, watcher = laptop(table["seats"][0]["url"]), laptop(table["watch"]["url"])

    def play():
        choose(player, player.locator("#prompt [data-option]").first.get_attribute("data-option"))

    for page in (player, watcher):
        page.evaluate("window.unreloaded = true")
    play()
    process.kill()
    expect(watcher.locator("#offline")).to_be_visible()

    serve(port=url.rpartition(":")[2])
    until_live(player)
    assert version_on(player) == 1
    play()

    until_version(watcher, 2)
    expect(watcher.locator("#offline")).to_be_hidden()
    assert player.evaluate("window.unreloaded") and watcher.evaluate("window.unreloaded")
