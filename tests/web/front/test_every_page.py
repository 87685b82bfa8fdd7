"""What must hold on every page outside the table, for every game."""

import re
from collections import Counter

import pytest

from app.games import definitions
from app.services import listings
from tests.support import pseudo
from tests.support.pages import Lobby

GAMES = [*definitions(), "expedition"]
DIGS_QUESTION = ("What", "will", "you", "do", "today")  # Babel does not extract from tests


def tour(site, game, name, headers=None):
    """Each page in turn, with as much on it as can be."""
    definition = site.hall.games[game]
    content = definition.content()
    options = {f"option.{setting.id}": setting.choices[-1].id for setting in definition.settings(content)}
    lobby = Lobby.made_by(site, name, definition.players[-1], game, **options)
    guest, onlooker, stranger = lobby.guest(name), lobby.onlooker(), site.another_browser()
    lobby.do("bot", seat=2)
    for seat, character in enumerate(definition.characters(content)[:2]):
        lobby.do("pick", seat=seat, character=character.id)
    stranger.post(lobby.door("/knock"), data={"seat": 1})
    site.get(f"/k/host/{site.call(listings.host_key)}")

    for browser in (site, guest, onlooker):
        for path in ("/", lobby.path, f"/t/{lobby.id}/share?renewed=0"):
            yield browser.get(path, headers=headers)
    for path in ("/", "/join", "/join/0", lobby.door(), f"/t/{lobby.id}/knocking", lobby.path, "/host"):
        yield stranger.get(path, headers=headers)
    yield stranger.get(lobby.path, headers={"HX-Request": "true", **(headers or {})})
    for path in ("/name", "/about", "/archive", "/nowhere", "/rules", f"/new/{game}", f"/rules/{game}"):
        yield site.get(path, headers=headers)
    yield site.get(f"/rules/{game}?q=1", headers=headers)
    lobby.do("start")
    for path in ("/", "/tables", "/host"):
        yield site.get(path, headers=headers)
    yield stranger.get(lobby.door(), headers=headers)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_goes_through_babel(site, monkeypatch, game):
    for page in tour(site, game, "Мира", pseudo.install(monkeypatch)):
        assert pseudo.untranslated(page.text, DIGS_QUESTION if game == "expedition" else ()) == [], page.url


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_and_the_markup_is_sound(site, game):
    for page in tour(site, game, "\"'><i>{x}مريم"):
        assert "<i>" not in page.text, page.url
        assert not re.search(r"\sstyle=|<style|<script(?![^>]* src=)", page.text), page.url
        ids = Counter(re.findall(r'\sid="([^"]+)"', page.text))
        assert [repeated for repeated, times in ids.items() if times > 1] == [], page.url
