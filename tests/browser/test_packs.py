"""The manual's three packs, from the upload to their cards being played."""

import re

import pytest
from playwright.sync_api import expect

from app.services import REFEREE, Access, lobby, referee
from tests.games.afterglow.pointer import choose_listed
from tests.support.browser import choose, dismiss_stories, fast_forward, pick, until_live, until_version
from tests.support.packs import from_the_manual


def upload(page, server, game, files):
    page.goto(server.url)
    page.locator(f".cover[data-game={game}]").get_by_role("link", name="Packs").click()
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    page.locator("[name=files]").set_input_files(chosen)
    page.get_by_role("button", name="Check it and keep it").click()


def open_lobby(page, players=None):
    page.get_by_role("link", name="New table with it").click()
    page.get_by_label("Your name").fill("Ola")
    if players:
        page.locator(f'[name=players][value="{players}"]').check()
    page.get_by_role("button", name="Create the table").click()
    expect(page.locator("#packs")).to_contain_text("On this table")
    return re.search(r"/t/(\w+)", page.url)[1]


def start(page):
    page.get_by_role("button", name="Start the game").click()
    until_live(page)


def catch_up(page, table):
    page.reload()
    until_live(page)
    until_version(page, table.version)
    page.keyboard.press("Escape")  # skips the beats
    dismiss_stories(page)


def offers(ending):
    return lambda match: (prompt := match.prompt(0)) and any(each.id.endswith(ending) for each in prompt.legal)


def correct(server, table_id, name, **values):
    table = server.table(table_id)
    kind = f"{table.definition.id}.correct.{name}"
    server.call(referee.correct, Access.to(table, REFEREE), kind, values, "To see it")


def test_a_runebound_card_is_used_and_another_is_applied_by_hand(server, screens, phone):
    page, files = phone(), from_the_manual("runebound")
    screens.expect_errors("422")
    upload(page, server, "runebound", {"pack.yaml": files["pack.yaml"].replace(b"gold: 5", b"glod: 5")})
    expect(page.locator(".pack-faults")).to_contain_text("Did you mean “gold”?")
    upload(page, server, "runebound", files)
    expect(page.locator(".pack-cards")).to_contain_text("gain 5 gold and take 1 fatigue")
    table_id = open_lobby(page, 1)
    start(page)
    for card in ("ferrymans-purse", "wishing-stone"):
        correct(server, table_id, "give-card", seat=0, card=card)
    gold = server.table(table_id).match.game.hero(0).gold
    catch_up(page, server.table(table_id))

    choose(page, "use:ferrymans-purse")
    assert server.table(table_id).match.game.hero(0).gold == gold + 5
    choose(page, "use:wishing-stone")
    expect(page.locator("#prompt")).to_contain_text("If anyone laughs")
    page.get_by_role("button", name="Make a correction…").click()
    form = page.locator("#by-hand")
    form.get_by_label("What to correct").select_option("runebound.correct.set-hero-value")
    form.locator('[name="field.value"]').select_option("gold")
    form.locator('[name="field.to"]').fill("9")
    form.get_by_role("button", name="Apply the correction").click()
    expect(page.locator("#log")).to_contain_text(re.compile(r"\b9\b"))
    expect(form).to_be_hidden()
    choose(page, "done")
    assert server.table(table_id).match.game.hero(0).gold == 9


@pytest.mark.long
def test_an_arkham_encounter_is_met_at_a_new_location(server, laptop):
    page = laptop()
    upload(page, server, "arkham", from_the_manual("arkham"))
    expect(page.locator(".pack-cards")).to_contain_text("Boat Hook")
    table_id = open_lobby(page, 1)
    start(page)
    fast_forward(server, table_id, offers("stay"))
    correct(server, table_id, "move-investigator", seat=0, at="old-pier")
    catch_up(page, server.table(table_id))
    pick(page, "old-pier")
    expect(page.locator("#log")).to_contain_text("The Tangled Net")


@pytest.mark.long
def test_an_afterglow_band_uses_its_ability_in_the_packs_scenario(server, laptop):
    page = laptop()
    upload(page, server, "afterglow", from_the_manual("afterglow"))
    page.get_by_role("link", name="Factions").click()
    expect(page.locator(".pack-cards")).to_contain_text("Range 7.5″")
    table_id = open_lobby(page)
    page.locator("#character-quarrymen button").click()
    expect(page.locator("#character-quarrymen")).to_have_attribute("data-seat", "0")
    page.locator("#packs").get_by_label("Scenario").select_option("last-shift")
    page.get_by_role("button", name="Change it").click()
    expect(page.locator(".table-options")).to_contain_text("The Last Shift")
    table = server.table(table_id)
    server.call(lobby.take_seat, table.code, "Lev")
    start(page)
    match = fast_forward(server, table_id, offers("signal-flare"))
    catch_up(page, server.table(table_id))
    choose_listed(page, "ability:signal-flare")
    fast_forward(server, table_id, lambda now: now.view(0).sides[0].points > match.view(0).sides[0].points)
    expect(page.locator("#log")).to_contain_text("Signal flare")
    expect(page.locator("#log")).to_contain_text("1 VP")
