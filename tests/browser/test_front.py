"""Getting to a table over plain HTTP, as friends on one network do: a name that is not localhost has no clipboard."""

import re

import pytest
from playwright.sync_api import expect

from app.games import definitions
from tests.support.browser import assert_fits_across, press
from tests.support.expedition import EXPEDITION

HOST = "den.test"


@pytest.fixture(scope="module")
def chromium_arguments():
    return [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="module")
def games():
    return (EXPEDITION,)


@pytest.fixture
def home(server):
    return f"http://{HOST}:{server.port}"


def make_table(page, home, game="expedition", players=3):
    page.goto(home)
    page.locator(f'.cover[data-game="{game}"]').get_by_role("link", name="New table").click()
    page.get_by_label("Your name").fill("Мира")
    for count in page.get_by_role("radio", name=str(players), exact=True).all():
        count.check()
    press(page, "Create the table")
    return page.locator("#table-code").inner_text()


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")
    expect(page.locator(".seat.mine")).to_contain_text(name)


def without_polling(page):
    """So that only the socket can bring a change."""
    page.add_init_script("window.setInterval = () => 0")
    return page


def test_two_friends_and_an_onlooker_meet_in_the_lobby_and_are_carried_to_the_table(home, laptop, phone):
    maker, friend, onlooker = (without_polling(page) for page in (laptop(), phone(), laptop()))
    code = make_table(maker, home)
    onlooker.goto(maker.get_by_label("Link to watch").input_value())

    friend.goto(home)
    friend.get_by_label("Type the code").press_sequentially(code.lower())
    expect(friend.locator(".code-field span")).to_have_text(list(code))
    press(friend, "Join the table")
    sit_down(friend, "<b>李</b>")
    press(friend, "Choose Badger")
    expect(maker.locator("#seat-1")).to_contain_text("<b>李</b> Badger")

    press(maker.locator("#seat-2"), "Add a bot")
    maker.get_by_role("radio", name="Bot 3").check()
    press(maker, "Choose Vole")
    expect(onlooker.locator("#seat-2")).to_contain_text("Bot 3 Vole")

    press(friend, "Start the game")
    for page, role in ((maker, "seat-0"), (friend, "seat-1"), (onlooker, "watch")):
        expect(page).to_have_url(re.compile(f"/{role}$"))
    expect(friend.locator("#prompt")).to_contain_text("What will you do today?")


def test_the_invitation_is_copied_where_there_is_no_clipboard_api(home, laptop):
    page = laptop()
    code = make_table(page, home)
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator("#invitation-outcome")).to_have_text("Copied")

    page.goto(f"{home}/rules/expedition")
    page.get_by_role("searchbox").press("ControlOrMeta+V")
    expect(page.get_by_role("searchbox")).to_have_value(f"{home}/join/{code}")


def test_a_push_leaves_a_half_typed_name_alone(home, laptop):
    maker, friend = laptop(), laptop()
    friend.goto(f"{home}/join/{make_table(maker, home)}")
    friend.get_by_label("Your name").press_sequentially("Le")
    press(maker.locator("#seat-2"), "Add a bot")
    expect(friend.locator("#seat-2")).to_contain_text("Bot 3")

    press(maker, "Rename")
    maker.get_by_label("Who sits here?").fill("Mir")
    friend.keyboard.type("v\n")
    expect(maker.locator("#seat-1")).to_contain_text("Lev")
    maker.keyboard.type("a\n")
    expect(friend.locator("#seat-0")).to_contain_text("Mira")
    expect(maker.get_by_label("Who sits here?")).to_be_hidden()


def test_a_second_seat_is_yours_at_once_and_a_refusal_is_shown(home, laptop):
    page = laptop()
    make_table(page, home)
    press(page.locator("#seat-1"), "Play it too")
    expect(page.locator(".seat.mine")).to_have_count(2)
    press(page, "Choose Mole")
    expect(page.locator("#seat-0")).to_contain_text("Mole")
    press(page, "Choose Vole")
    expect(page.locator("#seat-1")).to_contain_text("Vole")

    press(page.locator("#seat-0"), "Rename")
    page.locator("#name-0").fill(" ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Enter a name.")
    expect(page.locator("#seat-0")).to_contain_text("Мира")


@pytest.mark.long
def test_the_lobby_keeps_up_where_sockets_are_blocked(home, laptop):
    maker = laptop()
    maker.route_web_socket("**/changes", lambda socket: None)
    sit_down(laptop(f"{home}/join/{make_table(maker, home)}"), "Лев")
    expect(maker.locator("#seat-1")).to_contain_text("Лев")


@pytest.mark.long
def test_a_player_who_lost_their_link_is_let_back_in_to_a_game_under_way(home, laptop, phone):
    maker = laptop()
    invitation = f"{home}/join/{make_table(maker, home)}"
    old_phone = phone(invitation)
    sit_down(old_phone, "Лев")
    old_phone.close()
    press(maker, "Start the game")

    new_phone = phone(invitation)
    press(new_phone.locator("#seat-1"), "That's me")
    expect(new_phone.get_by_role("heading")).to_have_text("Knocking…")
    press(maker, "Let them in")
    expect(new_phone.locator("#prompt")).to_contain_text("What will you do today?")


def test_a_double_click_makes_one_table_which_can_be_abandoned_and_archived(home, laptop):
    page = laptop(home)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.locator('.cover[data-game="expedition"] button').dblclick(delay=10)
    expect(page.locator("#prompt")).to_contain_text("What will you do today?")
    assert len(posts) == 1

    page.goto(home)
    expect(page.locator(".table-row")).to_contain_text("Your turn")
    for label in ("More about this table", "Abandon…", "Abandon the game"):
        press(page, label)
    expect(page.locator(".table-row")).to_contain_text("Abandoned")
    for label in ("More about this table", "Archive"):
        press(page, label)
    expect(page.locator("#tables")).to_contain_text("No tables yet")


def test_the_rule_book_is_searched_as_you_type(home, phone):
    page = phone(f"{home}/rules/expedition")
    page.get_by_role("searchbox").press_sequentially("gold")
    expect(page.locator(".rule-entry")).to_have_count(1)
    expect(page.locator("mark")).to_have_text("gold")
    expect(page.get_by_role("searchbox")).to_be_focused()


@pytest.mark.parametrize("game", definitions().values(), ids=lambda game: game.id)
def test_each_games_pages_fit_a_phone_with_the_most_seats_and_the_longest_name(home, phone, game):
    page = phone()
    code = make_table(page, home, game.id, game.players[-1])
    friend = phone(f"{home}/join/{code}")
    assert_fits_across(friend)
    sit_down(friend, "W" * 30)
    lobby = friend.url
    for address in (lobby, lobby.replace("lobby", "share"), f"{home}/new/{game.id}", f"{home}/rules/{game.id}"):
        friend.goto(address)
        assert_fits_across(friend)
    page.goto(home)
    assert_fits_across(page)


@pytest.mark.long
def test_polling_does_not_restart_a_slow_journey_to_the_table(home, laptop):
    maker, lost = laptop(), laptop()
    lost.goto(f"{home}/join/{make_table(maker, home)}")
    lost.add_init_script("window.setInterval = (poll) => { window.poll = poll; }")
    press(lost, "That's me")
    press(maker, "Let them in")
    expect(maker.locator(".seat.mine")).to_have_count(0)

    refused_second_poll = """() => new Promise((resolve) => {
        document.addEventListener("htmx:after:request", () => {
            const next = new CustomEvent("htmx:before:request", { cancelable: true });
            resolve(!document.dispatchEvent(next));
        });
        window.poll();
    })"""
    assert lost.evaluate(refused_second_poll)
    expect(lost.locator(".seat.mine")).to_contain_text("Мира")


@pytest.mark.long
def test_a_lobby_says_when_the_server_is_away_and_when_a_button_did_nothing(server, screens, laptop, home):
    screens.expect_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "Failed to fetch", "WebSocket", "ws:error")
    make_table(page := laptop(), home)
    expect(page.locator("#notices .notice:visible")).to_have_count(0)
    server.stop()
    try:
        expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
        page.locator("#lobby button[hx-post], #lobby [hx-post] button").locator("visible=true").first.click()
        expect(page.get_by_text("That did not reach the server.")).to_be_visible()
    finally:
        server.start()
    expect(page.locator("#notices .notice:visible")).to_have_count(0)
