"""What must hold on all of the club's pages."""

import re
from collections import Counter

import pytest

from app.services.notices import endpoints
from tests.support import inboxes, pseudo
from tests.support.club import signed_in
from tests.support.club_life import beats, next_week, started
from tests.support.digs import TWISTS
from tests.support.pages import Lobby
from tests.support.server import open_site


@pytest.fixture
def postgres_site(tmp_path, postgres_url):
    with open_site(tmp_path, TWISTS, club=True, database_url=postgres_url) as opened:
        yield opened


def tour(site, name, headers=None):
    admin, other = signed_in(site, name, "admin"), signed_in(site, name + "2")
    lists = ("", "/tables", "/waiting", "/plans", "/games", "/members", "/ladders/duel", "/notices")
    lists = [*(f"/club{path}" for path in lists), f"/club/members/{admin.member.id}", "/admin/notices"]
    yield from (admin.get(path, headers=headers).raise_for_status() for path in lists)

    beats(admin, other, title=name)
    started(admin, other, title=name)
    lobby = Lobby.made_by(admin, name, 2, "duel", title=name)
    form = {"starts": f"{next_week()}T19:00", "seats": 1, "name": name, "notes": name, "playing": "true"}
    plan = admin.post("/club/plans/new/dig", data=form).url.path
    other.post(f"{plan}/sign-up", data={"coming": "true"})
    with inboxes.channel() as channel:
        site.call(endpoints.add, admin.member, name, channel.url, 15, "")
    for path in (
        *lists,
        "/club/games?page=99999999999",
        plan,
        f"{plan}/change",
        "/club/plans/new/dig",
        lobby.path,
        f"/t/{lobby.id}/share",
    ):
        yield admin.get(path, headers=headers).raise_for_status()


def test_every_word_goes_through_babel(site, monkeypatch):
    as_given = ("What", "will", "you", "do", "today", "Dig", "day")  # Babel does not extract from tests
    for page in tour(site, "Мира", pseudo.install(monkeypatch)):
        assert pseudo.untranslated(page.text, as_given) == [], page.url


def test_on_postgresql_too_names_stay_text_and_the_markup_is_sound(postgres_site):
    for page in tour(postgres_site, "\"'><i>{x}مريم"):
        assert "<i>" not in page.text, page.url
        assert not re.search(r"\sstyle=|<style|<script(?![^>]* src=)", page.text), page.url
        ids = Counter(re.findall(r'\sid="([^"]+)"', page.text))
        assert [repeated for repeated, times in ids.items() if times > 1] == [], page.url
