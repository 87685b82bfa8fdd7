import re
from html import unescape

import pytest

from app.services import seats, tables
from tests.support import pseudo
from tests.support.server import open_site


def test_the_page_comes_filled_and_names_who_must_act(sit):
    page = sit(0).get().text
    for expected in ("Walker 0, what now?", 'id="walker-1"', "Round 1", "33%", "A rock is in the way."):
        assert expected in page
    assert re.search("Player 2.*: looking around", page)


def test_an_onlooker_gets_no_prompt_no_chat_box_and_no_code(sit):
    watcher = sit("watch", 0)
    page = watcher.get().text
    assert "Waiting for Player 1 and Player 2" in page
    assert "data-option" not in page
    assert 'id="say"' not in page
    assert watcher.table.code not in page + watcher.get("/menu").text


def test_a_secret_is_only_in_its_own_seats_log(sit):
    ana = sit(0)
    ana.answer(0, "peek")
    for route, query in (("", {}), ("/log", {}), ("/changes", {"version": 0})):
        assert "Secret of walker 0" in ana.get(route, **query).text
        for other in (sit(1), sit("watch"), sit("referee")):
            assert "Secret of" not in other.get(route, seat=0, **query).text


def test_a_browser_with_two_seats_is_shown_whichever_is_awaited(sit):
    both = sit(0, 1)
    assert "Walker 0, what now?" in both.get().text
    assert "Walker 1, what now?" in both.get(seat=1).text
    both.answer(0, "wait")
    assert "Walker 1, what now?" in both.get().text


def test_a_name_stays_text(site, sit, table):
    ana = sit(0)
    name = "<i>&{x}</i><!--region-->"
    access = site.call(tables.open_link, table["seats"][0]["token"])
    site.call(seats.rename, access, 0, name)
    page = sit(1).get().text + ana.get("/menu").text
    assert "<i>" not in page
    assert name in unescape(page)


def test_a_chosen_seed_is_said_to_everyone_even_a_seed_of_zero(site, sit):
    seeded = site.post("/api/v1/tables", json={"game": "quarry", "players": 1, "seed": 0}).json()
    assert "chosen seed" in site.another_browser().get(seeded["watch"]["url"]).text
    assert "chosen seed" not in sit(0).get().text


def test_a_table_that_has_not_started_sends_its_maker_to_the_lobby(site):
    access = site.call(tables.create_lobby, "quarry", 2, name="Ana")
    assert site.another_browser().get(f"/k/{access.tokens[1]}").url.path == f"/t/{access.table_id}/lobby"


def test_the_scenery_is_kept_by_browsers_only_under_its_own_stamp(sit):
    ana = sit(0)
    address = f"/t/{ana.id}/" + unescape(re.search(r'href="(scenery[^"]+)"', ana.get().text)[1])
    assert "immutable" in ana.browser.get(address).headers["cache-control"]
    assert ana.browser.get(address + "0").headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("ref", ["", "seat:7", "seat:x", "dragon:1", "../ground:1"])
def test_reading_what_is_not_there_says_so(sit, ref):
    response = sit(0).get("/inspect", ref=ref)
    assert (response.status_code, response.text) == (404, "There is nothing more to read about that.")


def test_advice_is_only_for_ones_own_seat(sit):
    ana = sit(0)
    assert 'data-option="go:4-4"' in ana.get("/advice", seat=0).text
    assert ana.get("/advice", seat=1).status_code == 403


def test_every_word_of_the_frame_is_translated(site, monkeypatch):
    headers = pseudo.install(monkeypatch)
    access = site.call(tables.play_now, "quarry", name="Аня", players=1)
    browser = site.another_browser(headers=headers)
    for token in access.tokens:
        url = browser.get(f"/k/{token}").url.path
    table = site.table(access.table_id)
    site.call(seats.knock, table.code, 0)
    pages = [browser.get(url).text, browser.get(f"{url}/menu").text]
    browser.post(f"{url}/concede", data={"seat": 0})
    pages.append(browser.get(url).text)
    assert pseudo.untranslated("".join(pages), allowed=("Doomtrack", "Q", table.code)) == []


def test_every_address_follows_the_public_url(tmp_path):
    with open_site(tmp_path, public_url="http://testserver/games") as site:
        table = site.post("/games/api/v1/tables", json={"game": "dig", "players": 1}).json()
        page = site.get(table["seats"][0]["url"])
        html = page.text + site.get(f"{page.url}/menu").text
    addresses = re.findall(r'="(/[^"]*)"', html)
    assert f"/games/t/{table['id']}/seat-0/live" in addresses
    assert [address for address in addresses if not address.startswith("/games/")] == []
