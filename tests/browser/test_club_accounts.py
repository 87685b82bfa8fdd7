"""A club's first evening."""

import re

import pytest
from playwright.sync_api import expect

from app.services.accounts import invitations
from tests.support.browser import assert_fits_across, choose, until_live
from tests.support.club import PASSWORD
from tests.support.server import live_server


@pytest.fixture
def server(tmp_path):
    with live_server(tmp_path, club=True) as running:
        yield running


def press(page, label):
    assert_fits_across(page)
    page.get_by_role("button", name=label, exact=True).click()


def sign_up(page, name):
    page.get_by_label("Your name").fill(name)
    page.locator("#password").fill(PASSWORD)
    press(page, "Make my account")
    expect(page.locator(".site-header")).to_contain_text(name)


def test_the_first_admin_invites_a_member_whose_guest_signs_up_and_keeps_their_seat(server, laptop, phone):
    admin = laptop(f"{server.url}/k/club/{server.call(invitations.first_admin_token)}")
    sign_up(admin, "Ana")
    admin.get_by_role("link", name="Invite people").click()
    admin.get_by_label("How many people may use it").fill("2")
    press(admin, "Make a link")
    invitation = admin.get_by_label("Send this link").input_value()

    member = laptop(invitation)
    sign_up(member, "Bo")
    member.locator('.cover[data-game="dig"]').get_by_role("link", name="New table").click()
    press(member, "Create the table")
    guest = phone(f"{server.url}/join/{member.locator('#table-code').inner_text()}")
    guest.get_by_label("Your name").fill("Лев")
    press(guest, "Sit down")
    expect(member.locator("#seat-1")).to_contain_text("Лев")
    press(member, "Start the game")
    until_live(member)
    choose(member, "rest")

    guest.goto(invitation)
    expect(guest.get_by_label("Your name")).to_have_value("Лев")
    sign_up(guest, "Лев")
    expect(guest.get_by_role("link", name="Take your turn")).to_be_visible()

    at_home = laptop(member.url.removesuffix("/seat-0"))
    at_home.get_by_label("Your name").fill("лев")
    at_home.get_by_label("Password").fill(PASSWORD)
    press(at_home, "Sign in")
    expect(at_home).to_have_url(re.compile("/seat-1$"))
    until_live(at_home)
    choose(at_home, "rest")

    admin.get_by_role("link", name="Audit log").click()
    expect(admin.locator("main")).to_contain_text("Лев joined the club")
