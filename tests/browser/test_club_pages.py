"""A club's week: a plan, its table, a turn notice, and the result."""

import pytest
from playwright.sync_api import expect

from app.services import Access, play
from app.web.identity import SESSION_COOKIE
from tests.support import inboxes
from tests.support.browser import choose, until_live
from tests.support.club import enrol
from tests.support.club_life import next_week, pass_time
from tests.support.digs import Duel
from tests.support.server import live_server, wait_until


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr("app.services.notices.sending.LOOK_EVERY", 0.1)
    with live_server(tmp_path, (Duel(),), club=True) as running:
        yield running


def sign_in(page, server, name, role="member"):
    _member, secret = server.call(enrol, name, role, "member@example.org")
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": secret, "url": server.url}])
    page.goto(f"{server.url}/club")
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def expect_icon(page, name):
    wait_until(lambda: f"/{name}.svg" in page.locator('link[rel="icon"]').get_attribute("href"))


@pytest.mark.long
def test_from_a_plan_to_the_ladder(server, laptop, phone):
    ana = sign_in(laptop(timezone_id="Asia/Tokyo", locale="en-GB"), server, "Ana", "admin")
    ben = sign_in(phone(timezone_id="Asia/Kolkata", locale="en-GB"), server, "Ben")

    ana.goto(f"{server.url}/club/plans/new/duel")
    ana.get_by_label("Date and time").fill(f"{next_week()}T19:30")
    ana.get_by_label("The table's name").fill("Club night")
    ana.get_by_role("button", name="Plan the game").click()
    ana.get_by_role("link", name="Change this plan").click()
    expect(ana.get_by_label("Date and time")).to_have_value(f"{next_week()}T19:30")
    ana.get_by_role("button", name="Save").click()

    ben.reload()
    ben.get_by_role("link", name="Details").tap()
    expect(ben.locator(".banner time")).to_contain_text("16:00")
    ben.get_by_role("button", name="Count me in").tap()
    expect(ben.locator("#players")).to_contain_text("Ben")
    assert fits(ben)

    with inboxes.mailbox() as box:
        ana.get_by_role("button", name="Open the table").click()
        lobby = ana.url
        ana.goto(f"{server.url}/admin/notices")
        ana.get_by_label("What members will see").fill("Email")
        ana.get_by_label("as Apprise writes it").fill(box.url)
        ana.get_by_role("button", name="Add", exact=True).click()
        expect(ana.get_by_text("Not tried yet")).to_be_visible()
        ben.goto(f"{server.url}/club/notices")
        ben.get_by_label("An email to you alone").check()
        ben.get_by_role("button", name="Save").tap()
        expect(ben.get_by_text("Your choice is saved")).to_be_visible()

        ana.goto(lobby)
        with ana.expect_response("**/looking") as looking:
            ana.get_by_role("button", name="Start the game").click()
        assert looking.value.status == 204
        until_live(ana)
        expect(ana).to_have_title("● Your move · Club night")
        expect_icon(ana, "logo-your-move")
        choose(ana, "rest")
        choose(ana, "tent")
        expect(ana).to_have_title("Waiting for Ben · Club night")
        expect_icon(ana, "logo")

        server.call(pass_time, 15)
        ((_to, mail),) = wait_until(lambda: box.received)

    ben.goto(f"{server.url}/club")
    expect(ben).to_have_title("● Your move · Doomtrack")
    expect_icon(ben, "logo-your-move")
    assert fits(ben)
    link = mail.get_body(("plain",)).get_content().split()[-1]
    table = server.table(link.rpartition("/")[2])
    server.call(play.concede, Access.to(table, "seat-1"), 1)
    ben.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ben.locator("#finished")).to_contain_text("Won by Ana")
    expect(ben).to_have_title("The club · Doomtrack")
    expect_icon(ben, "logo")

    ben.get_by_role("link", name="Dig ladder").tap()
    expect(ben.locator("tbody .who")).to_have_text(["Ana", "Ben"])
    assert fits(ben)
    ben.goto(link)
    expect(ben.locator("#state")).to_have_attribute("data-held", "1")
