"""Building, importing and bringing a band."""

import pytest
from playwright.sync_api import expect

from app.kernel import ENGLISH
from tests.support.bands import POLISH_SHEET
from tests.support.browser import (
    assert_fits_across,
    fast_forward,
    press,
    until_live,
)
from tests.support.maps import saved_as_json, uvtt

pytestmark = pytest.mark.rule("AG-8")


def enter(within, label, text):
    within.get_by_label(label, exact=True).fill(text)
    within.get_by_label(label, exact=True).press("Tab")


def upload(page, data, name="banda.csv"):
    page.locator("[name=file]").first.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    press(page, "Import it")


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_points_and_legality_follow_each_edit(server, device, request):
    page = request.getfixturevalue(device)(server.url)
    page.get_by_role("link", name="Bands").click()
    press(page, "Start from nothing")
    verdict, units = page.locator("#verdict"), page.locator(".unit")
    expect(verdict).to_contain_text("The band has no leader.")
    assert_fits_across(page)

    press(page, "Marshal", exact=False)
    press(page, "Lamp crew", exact=False)
    expect(verdict).to_contain_text("42 of 100 points · 4 models")
    units.nth(1).get_by_role("link", name="Gear").click()
    press(units.nth(1), "Shotgun", exact=False)
    expect(verdict).to_contain_text("48 of 100 points")
    expect(verdict).to_contain_text("This band is legal.")
    assert_fits_across(page)

    enter(page, "Points limit", "45")
    expect(verdict).to_contain_text("The band is 3 points over its limit of 45.")
    press(units.nth(1), "Remove Shotgun")
    expect(verdict).to_contain_text("This band is legal.")

    press(units.first, "Change its stats")
    enter(units.first, "Defence", "11")
    expect(units.first).to_contain_text("Enter a number from 2 to 10.")
    assert_fits_across(page)
    enter(units.first, "Defence", "8")
    enter(units.first, "Move", "5.5")
    page.get_by_label("The band’s name").fill("Ćmy")
    page.keyboard.press("Enter")
    press(page, "Rifleman", exact=False)
    expect(units).to_have_count(3)
    press(units.nth(1), "Remove")
    expect(verdict).to_contain_text("35 of 45 points")
    expect(verdict).to_contain_text("your opponent must accept")
    expect(units.nth(1).get_by_label("The unit’s name")).to_have_value("Rifleman")

    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert download.value.suggested_filename == "Ćmy.csv"
    assert "Marshal,Marshal,1,yes,3,3,3,3,3,4,3,8,2,5.5," in download.value.path().read_text("utf-8")

    page.get_by_role("link", name="Roster to print").click()
    expect(page.locator(".paper")).to_contain_text("Range 24″, strength 4.")
    assert_fits_across(page)
    page.emulate_media(media="print")
    expect(page.locator(".site-header")).to_be_hidden()
    expect(page.locator("#print")).to_be_hidden()
    expect(page.locator(".roster-entry").first).to_contain_text("5.5″")


def test_an_edit_that_does_not_arrive_is_not_passed_over(server, laptop, screens):
    screens.expect_errors("ERR_FAILED", "Failed to fetch")
    page = laptop(f"{server.url}/afterglow/bands")
    press(page, "Slag Choir")
    assert_fits_across(page)
    page.route("**/title", lambda route: route.abort())
    enter(page, "Points limit", "150")
    expect(page.get_by_text("A change could not be saved.")).to_be_visible()


def test_an_imported_band_is_brought_to_a_table_and_accepted(server, laptop, phone, screens):
    screens.expect_errors("status of 422")
    owner = laptop(f"{server.url}/afterglow/bands")
    upload(owner, POLISH_SHEET.replace("rifle", "rifel").encode("cp1250"))
    expect(owner.get_by_role("alert")).to_contain_text(
        "Row 7, column “Broń”: “rifel” is not known. Did you mean “Rifle”?"
    )
    assert_fits_across(owner)
    upload(owner, POLISH_SHEET.encode("cp1250"))
    expect(owner.locator("#verdict")).to_contain_text("60 of 100 points · 4 models")
    assert_fits_across(owner)

    owner.get_by_role("link", name="New table").click()
    owner.get_by_label("Your name").fill("Ola")
    press(owner, "Create the table")
    rival = phone(f"{server.url}/join/{owner.locator('#table-code').inner_text()}")
    rival.get_by_label("Your name").fill("Lev")
    press(rival, "Sit down")
    press(owner, "Bring Kruki")
    expect(rival.locator(".proposal")).to_contain_text("Ola brings Kruki. This band has its own stat lines.")
    expect(rival.locator(".roster-entry", has_text="Jeż")).to_contain_text("5.5″")
    assert_fits_across(rival)
    assert_fits_across(owner)
    press(rival, "Accept")
    expect(owner.locator(".proposal")).to_contain_text("It has been accepted.")
    press(owner, "Start the game")
    expect(rival.locator("#prompt")).to_be_visible()
    expect(owner.locator("body")).to_contain_text("Wróżka")


@pytest.mark.long
def test_a_battle_is_fought_to_its_end_on_an_imported_map_with_an_imported_band(server, laptop):
    page = laptop(f"{server.url}/afterglow/bands")
    upload(page, POLISH_SHEET.encode("cp1250"))
    expect(page.locator("#verdict")).to_contain_text("This band is legal.")
    page.goto(f"{server.url}/afterglow/maps")
    upload(page, saved_as_json(uvtt()), "Yard.dd2vtt")
    page.get_by_role("link", name="Fight on it").first.click()
    page.get_by_label("Your name").fill("Ola")
    press(page, "Create the table")
    table_id = page.wait_for_function("location.pathname.match(/t\\/(\\w+)\\/lobby/)?.[1]").json_value()
    rival = laptop(f"{server.url}/join/{page.locator('#table-code').inner_text()}")
    rival.get_by_label("Your name").fill("Lev")
    press(rival, "Sit down")
    press(page, "Bring Kruki")
    press(rival, "Accept")
    expect(page.locator(".proposal")).to_contain_text("It has been accepted.")
    rival.close()
    press(page, "Start the game")
    until_live(page)
    address = page.url
    page.goto("about:blank")

    match = fast_forward(server, table_id)
    view = match.view(None)
    assert [unit.name.text for unit in view.units.values() if unit.seat == 0] == ["Wróżka", "Żaki", "Jeż"]
    assert match.content.table[view.table].name == "Yard"
    page.goto(address)
    expect(page.locator("#prompt")).to_contain_text(ENGLISH.say(match.result.reason.words()))
    assert_fits_across(page)
