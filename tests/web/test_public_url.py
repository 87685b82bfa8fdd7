"""Under /games/, no page that can be reached by its links points anywhere else on the host."""

import re
from html import unescape
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from app.games import definitions
from tests.support.club import signed_in
from tests.support.server import open_site

HOST = "http://testserver"
ROOT = f"{HOST}/games"
FOLLOWED = re.compile(r'<a\b[^>]*?\shref="([^"]*)"')
ADDRESSES = re.compile(rf'\s([\w:-]+)="((?:/|{HOST})[^"]*)"')


def kind_of(url):
    """One rule, card or table will do for all of them."""
    return re.sub(r"[^/]*[\dA-Z][^/]*", "*", urlsplit(url).path)


def strays(browser, starts):
    """Returns the addresses outside the root, each with a page that holds it, and the kinds of page seen."""
    found, waiting, seen = {}, list(starts), set()
    while waiting:
        response = browser.get(waiting.pop())
        page = str(response.url)
        assert response.status_code < 500 and f"{page}/".startswith(f"{ROOT}/"), page
        if not response.headers.get("content-type", "").startswith("text/html"):
            continue
        for attribute, address in ADDRESSES.findall(response.text):
            # The way back after a form is a path under the root, which the server adds.
            way_back = attribute == "value" and not address.startswith(HOST)
            if not way_back and not f"{urljoin(page, address)}/".startswith(f"{ROOT}/"):
                found[address] = page
        for address in FOLLOWED.findall(response.text):
            url = urldefrag(urljoin(page, unescape(address))).url
            if url.startswith(ROOT) and kind_of(url) not in seen:
                seen.add(kind_of(url))
                waiting.append(url)
    return found, seen


def test_the_front_pages_and_every_role_at_every_games_table(tmp_path):
    with open_site(tmp_path, (), public_url=ROOT) as site:
        links = [ROOT]
        for game in definitions().values():
            table = site.post("/api/v1/tables", json={"game": game.id, "players": game.players[0]}).json()
            links += [f"{ROOT}/k/{token}" for token in site.table(table["id"]).links.values()]
        found, seen = strays(site, links)
    assert found == {}
    assert {f"/games/{page}/{game}" for page in ("new", "rules") for game in definitions()} <= seen


@pytest.mark.parametrize("role", ["admin", None])
def test_a_clubs_pages(tmp_path, role):
    with open_site(tmp_path, (), public_url=ROOT, club=True) as site:
        found, seen = strays(signed_in(site, "Ana", role) if role else site, [ROOT])
    assert found == {}
    assert ("/games/account" if role else "/games/sign-in") in seen
