"""What must hold on the screen's pages and the replay's, for every game."""

import logging
import re
from collections import Counter
from itertools import islice

import pytest

from app.games import definitions
from app.kernel import play_out, standard_bot
from tests.support import pseudo
from tests.support.pages import Lobby
from tests.support.server import stage


def tour(site, game, name, headers=None):
    host, tv = site.another_browser(), site.another_browser()
    lobby = Lobby.made_by(host, name, site.hall.games[game].players[-1], game)
    for _seat in lobby.table.seats[1:]:
        lobby.guest(name)
    here = f"/t/{lobby.id}"
    yield tv.get("/tv", headers=headers)
    yield tv.get(f"/k/{lobby.table.links['screen']}", headers=headers)
    yield host.get(f"{here}/tv", headers=headers)

    lobby.do("start")
    match = lobby.table.copy_of_match()
    told = [each for entry in islice(play_out(match, standard_bot), 40) for each in entry.told]
    site.call(stage, lobby.id, match, told)
    yield host.get(f"{here}/seat-0/away?seen=0", headers=headers)
    for _in_play_then_over in range(2):
        yield tv.get(f"{here}/screen", headers=headers)
        yield tv.get(f"{here}/screen?plain=true", headers=headers)
        yield host.get(f"{here}/seat-0/replay?at={lobby.table.version}", headers=headers)
        host.post(f"{here}/seat-0/concede", data={"seat": 0})


@pytest.mark.parametrize("game", definitions())
def test_names_stay_text_and_the_markup_is_sound(site, game, caplog):
    for page in tour(site, game, "\"'><i>{x}مريم"):
        assert page.status_code == 200, page.url
        assert "<i>{x}" not in page.text, page.url
        assert not re.search(r"\sstyle=|<style|<script(?![^>]* src=)", page.text), page.url
        ids = Counter(re.findall(r'\sid="([^"]+)"', page.text))
        assert [repeated for repeated, times in ids.items() if times > 1] == [], page.url
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR] == []


def test_every_word_around_the_games_own_parts_goes_through_babel(site, monkeypatch):
    for page in tour(site, "quarry", "Мира", pseudo.install(monkeypatch)):
        assert pseudo.untranslated(page.text) == [], page.url
