"""Open tables, "waiting for you", and tables' names."""

import re

from app.services import Access, clocks
from tests.support.club import another_device
from tests.support.club_life import answer, started
from tests.support.pages import Lobby, field_on, words_on
from tests.support.server import open_site


def test_a_member_joins_an_open_table_which_then_leaves_the_list(ana, ben, cy):
    table = Lobby.made_by(ana, "Ana", 2, "duel", title="Friday duel")
    listed = ben.get("/club/tables")
    assert "Friday duel · Dig Ana A 1 free seat" in words_on(listed)
    door, name = re.search(r'action="([^"]+)">\s*<button[^>]* value="([^"]+)">Join<', listed.text).groups()
    assert ben.post(door, data={"name": name}).url.path == table.path
    assert (table.table.seats[1].name, table.table.seats[1].member) == ("Ben", ben.member.id)
    assert "No open tables" in words_on(cy.get("/club/tables"))


def test_only_the_referee_names_a_table_or_keeps_it_off_the_lists(ana, ben):
    table = Lobby.made_by(ana, "Ana", 3, "dig", private="true")
    label = f"/t/{table.id}/share/label"
    assert table.table.code not in ben.get("/club").text
    ben.post(table.door(), data={"name": "Ben"})
    assert ben.post(label, data={"title": "Mine now"}).status_code == 403
    assert "at most 30 characters" in words_on(ana.post(label, data={"title": "x" * 31}))
    assert "Deep down" in words_on(ana.post(label, data={"title": " Deep  down "}))
    assert "Deep down · Dig" in words_on(ben.get("/club/tables"))
    assert "Deep down · Dig" in words_on(ben.get("/"))


def test_a_refused_table_keeps_its_name_and_privacy_in_the_form(ana):
    refused = ana.post("/new/dig", data={"name": "", "players": 2, "title": "Deep down", "private": "true"})
    assert field_on(refused, "title") == "Deep down"
    assert 'name="private" value="true" checked' in refused.text


def test_waiting_for_you_lists_the_longest_wait_first_on_any_device(ana, ben):
    first, second, third = (started(ana, ben, game="dig", title=name) for name in ("First", "Second", "Third"))
    answer(second, 1, "rest", "tent")
    answer(first, 0, "rest")
    page = another_device(ben).get("/club")
    assert re.findall(r'id="table-(\w+)"', page.text) == [first.id, third.id]
    assert "<title>● Your move" in page.text

    ana.call(clocks.pause, Access.to(first.table, "referee", "seat-0"))
    answer(third, 1, "rest", "tent")
    assert "No table is waiting for you" in words_on(ben.get("/club/waiting"))


def test_a_long_list_comes_a_page_at_a_time(ana):
    tables = [Lobby.made_by(ana, "Ana", 2, "dig").id for _ in range(26)]
    first, second = ana.get("/club/tables"), ana.get("/club/tables?page=2")
    assert re.findall(r'href="/t/(\w+)"', first.text + second.text) == tables[::-1]
    assert "Next page" in first.text and "Next page" not in second.text
    assert "No open tables" in ana.get(f"/club/tables?page={10**30}").text
    assert ana.get("/club/tables?page=0").status_code == 422


def test_a_guest_is_sent_to_sign_in_and_an_open_server_has_no_club(site, tmp_path_factory):
    assert site.get("/club/games").url.path == "/sign-in"
    with open_site(tmp_path_factory.mktemp("open")) as friends:
        assert friends.get("/club").status_code == 404
        assert 'name="private"' not in friends.get("/new/dig").text
