"""A campaign as two friends play it, one on a laptop and one on a phone. The bot plays the middle of each battle."""

import re

import pytest
from playwright.sync_api import expect

from app.kernel import seed_from
from tests.browser.test_afterglow import Battle
from tests.support.browser import (
    assert_fits_across,
    dismiss_stories,
    until_live,
)

pytestmark = pytest.mark.rule("AG-54")


class CampaignBattle(Battle):
    """Entered from the campaign's page, and left for it."""

    def __init__(self, server, pages):
        self.server, self.pages = server, {}
        for page in pages:
            page.get_by_role("link", name="Go to the battle").click()
            until_live(page)
            *_site, table_id, role = page.url.split("/")
            self.table, self.pages[int(role.removeprefix("seat-"))] = {"id": table_id}, page

    def points_of(self, page):
        return next(self.match.game.side(seat).points for seat in self.pages if self.pages[seat] is page)

    def finish(self):
        self.skip(short_by=1)
        self.play()
        self.assert_ended()
        for page in self.pages.values():
            page.keyboard.press("Escape")
            dismiss_stories(page)
            page.locator("#ending").get_by_role("link", name="Back to the campaign").click()
            expect(page.locator("#aftermath")).to_be_visible()
            assert_fits_across(page)


@pytest.fixture
def friends(server, laptop, phone, monkeypatch):
    """Ola has founded a campaign, and Lev has joined it."""
    monkeypatch.setattr("app.addons.afterglow.campaigns.gathering.new_seed", lambda: seed_from(1))
    ola = laptop(server.url)
    ola.get_by_role("link", name="Campaigns").click()
    ola.get_by_role("link", name="New campaign").click()
    ola.get_by_label("The campaign’s name").fill("Ash Road")
    ola.get_by_label("Your name").fill("Ola")
    assert_fits_across(ola)
    ola.get_by_role("button", name="Create the campaign").click()
    lev = phone(ola.locator("#invitation").input_value())
    lev.get_by_label("Your name").fill("Лев")
    assert_fits_across(lev)
    lev.get_by_role("button", name="Join the campaign").click()
    expect(ola.locator("#players")).to_contain_text("Лев Slag Choir")
    for page in (ola, lev):
        assert_fits_across(page)
    return ola, lev


def be_ready(pages, round):
    for page in pages:
        page.get_by_role("button", name=f"Ready for round {round}").click()
        expect(page.get_by_role("button", name=f"Ready for round {round}")).to_have_count(0)


def spend(page, recruit):
    page.get_by_role("link", name="Spend experience and scrap").click()
    page.get_by_label("A name for the next recruit").fill(recruit)
    page.locator("#shelf-recruit .offer:enabled").first.dblclick(delay=60)
    expect(page.locator("#history")).to_contain_text(f"A recruit joins the band: {recruit}.")
    expect(page.locator("#purse .notice")).to_have_count(0)
    assert_fits_across(page)
    page.locator(".veteran:has(.urgent)").last.get_by_role("link").click()
    advance = page.locator("#shelf-advance .offer:enabled").first
    stat, _before, after = re.split(r": | → ", advance.locator("b").first.inner_text())
    advance.click()
    expect(page.locator("#shelf-advance")).to_contain_text(f"{stat}: {after} →")
    assert_fits_across(page)
    page.get_by_role("link", name="Back to the campaign").click()


@pytest.mark.long
def test_a_campaign_of_three_battles_across_restarts(server, screens, friends):
    screens.expect_errors("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "Failed to fetch", "WebSocket")
    ola, lev = friends
    results = []
    for round in (1, 2, 3):
        be_ready(friends, round)
        battle = CampaignBattle(server, friends)
        if round > 1:
            units = battle.match.view(None).units.values()
            assert {f"Hob {round - 1}", f"Жук {round - 1}"} <= {unit.name.text for unit in units}
        battle.answer()
        if round == 2:
            server.stop()
            server.start()
            for page in friends:
                until_live(page)
        battle.finish()
        results.append([battle.points_of(page) for page in friends])
        if round == 1:
            server.stop()
            server.start()
        if round < 3:
            spend(ola, f"Hob {round}")
            spend(lev, f"Жук {round}")

    won, drawn = sum(ours > theirs for ours, theirs in results), sum(ours == theirs for ours, theirs in results)
    scored, given = map(sum, zip(*results, strict=True))
    for page in friends:
        expect(page.locator(".banner")).to_contain_text("Over, after 3 rounds")
        cells = page.locator("#standings tr", has_text="Ola").locator("td:not(:first-child)")
        expect(cells).to_have_text([f"{won}–{drawn}–{3 - won - drawn}", f"{scored}:{given}", str(3 * won + drawn)])
    lev.locator("#standings").get_by_role("link", name="Лев").click()
    expect(lev.locator("#history h3")).to_have_text(["Round 3", "Round 2", "Round 1"])
    expect(lev.locator("#history li", has_text="against Lantern Wardens")).to_have_count(3)


def test_ticking_a_pack_keeps_what_was_typed(server, laptop):
    page = laptop(f"{server.url}/packs/afterglow")
    pack = {"name": "Rich.yaml", "mimeType": "text/yaml", "buffer": b"campaign: {scrap_for_battle: 50}"}
    page.locator("input[type=file]").first.set_input_files(pack)
    page.locator("form:has(input[type=file]) button").first.click()
    page.wait_for_url(re.compile("/packs/afterglow/[0-9a-f]{64}"))
    page.goto(f"{server.url}/afterglow/campaigns/new")
    page.get_by_label("The campaign’s name").fill("Ash Road")
    page.get_by_label("Slag Choir").check()
    page.get_by_label("Rich").click()
    page.wait_for_url(re.compile(r"\?pack="))
    expect(page.get_by_label("The campaign’s name")).to_have_value("Ash Road")
    expect(page.get_by_label("Slag Choir")).to_be_checked()
