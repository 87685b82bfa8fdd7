from datetime import timedelta

import pytest

from app.services import Access, Status, listings, play
from app.web.rendering import renderer
from tests.support.pages import Lobby, words_on


def answer(site, table_id, seat, option):
    table = site.table(table_id)
    site.call(play.answer, Access.to(table, f"seat-{seat}"), seat, table.prompt(seat).id, option)


def test_every_game_has_a_cover_with_both_ways_in(site):
    home = site.get("/")
    for game in site.hall.games:
        assert f'action="/play/{game}"' in home.text
        assert f'href="/new/{game}"' in home.text
    assert "1–3 players Muddy Expedition" in words_on(home)
    assert "No tables yet" in words_on(home)


def test_play_now_is_one_click_to_the_first_move(site):
    site.post("/name", data={"name": "Мира"})
    page = site.post("/play/expedition")
    assert "What will you do today?" in words_on(page)
    table = site.table(page.url.path.split("/")[2])
    assert [(seat.name, seat.bot) for seat in table.seats] == [("Мира", None), (None, "standard")]
    assert "Expedition with bots" in words_on(site.get("/"))


def test_your_tables_say_whose_turn_it_is(site):
    lobby = Lobby.made_by(site, players=2)
    guest = lobby.guest()
    assert "In the lobby just now" in words_on(site.get("/"))
    lobby.do("start")
    answer(site, lobby.id, 1, "rest")
    answer(site, lobby.id, 1, "tent")
    assert "1 is waiting for you" in words_on(site.get("/"))
    assert "Your turn What will you do today?" in words_on(site.get("/"))
    assert "Expedition with Мира day 1" in words_on(guest.get("/"))
    assert "Waiting for Мира" in words_on(guest.get("/"))
    assert "No tables yet" in words_on(site.another_browser().get("/"))


def test_a_table_that_waits_for_you_comes_before_a_newer_one(site):
    waiting = Lobby.made_by(site)
    waiting.do("start")
    newer = Lobby.made_by(site)
    home = site.get("/").text
    assert home.index(waiting.id) < home.index(newer.id)


@pytest.mark.parametrize(("days", "yours", "anyones"), [(1, "You lost", "Defeat"), (3, "You won", "Victory")])
def test_a_finished_table_says_how_it_ended(site, days, yours, anyones):
    lobby = Lobby.made_by(site, players=1)
    lobby.do("start")
    for day in range(1, days + 1):
        answer(site, lobby.id, 0, "rest")
        answer(site, lobby.id, 0, "tent")
        if not lobby.table.over:
            answer(site, lobby.id, 0, "stay" if day < days else "leave")
    assert yours in words_on(site.get("/"))
    assert anyones in words_on(lobby.onlooker().get("/"))


def test_an_archived_table_leaves_only_your_list_and_can_come_back(site, lobby):
    guest = lobby.guest()
    assert lobby.id not in site.post(f"/archive/{lobby.id}", data={"archived": True}).text
    assert lobby.id in site.get("/archive").text
    assert lobby.id in guest.get("/").text
    assert lobby.id in site.post(f"/archive/{lobby.id}", data={"archived": False}).text


def test_only_its_maker_may_abandon_a_table_where_others_play(site, lobby):
    guest = lobby.guest()
    assert "Abandon" not in words_on(guest.get("/"))
    assert guest.post(f"/t/{lobby.id}/abandon").status_code == 403
    assert "Abandon the game" in words_on(site.get("/"))
    assert "Abandoned" in words_on(site.post(f"/t/{lobby.id}/abandon"))
    assert lobby.table.status is Status.ABANDONED
    assert "This table was abandoned" in words_on(guest.get(lobby.path))


def test_older_tables_are_on_later_pages(site, monkeypatch):
    monkeypatch.setattr(listings, "PAGE", 1)
    older, newer = Lobby.made_by(site), Lobby.made_by(site)
    assert 'href="/tables?page=2"' in site.get("/").text
    second_page = site.get("/tables?page=2").text
    assert older.id in second_page
    assert newer.id not in second_page


def test_the_hosts_link_lists_every_table_and_opens_it_as_referee(site, lobby):
    host = site.another_browser()
    assert host.get("/host").status_code == 403
    page = host.get(f"/k/host/{site.call(listings.host_key)}")
    assert f"Expedition with Мира {lobby.table.code}" in words_on(page)
    assert f'href="/k/{lobby.table.links["referee"]}"' in page.text
    assert 'href="/host"' in host.get("/").text


def test_a_blank_name_is_refused_and_a_damaged_cookie_is_ignored(site):
    refused = site.post("/name", data={"name": "  "})
    assert refused.status_code == 422
    assert "Enter a name." in words_on(refused)
    assert "Your name" in words_on(site.get("/", headers={"Cookie": "doomtrack-name=" + "x" * 99}))


@pytest.mark.parametrize(("minutes", "said"), [(0, "just now"), (12, "12 minutes ago"), (60 * 50, "2 days ago")])
def test_idle_time_reads_as_words(minutes, said):
    assert renderer().ago(timedelta(minutes=minutes)) == said


def test_an_error_page_says_what_to_do_next(site):
    lobby = Lobby.made_by(site)
    stranger = site.another_browser()
    assert "join by the table's code" in words_on(stranger.get("/k/void"))
    assert "join by the table's code" in words_on(stranger.get(lobby.path))
    assert "Check the address" in words_on(stranger.get("/nowhere"))
    assert "Back button" in words_on(stranger.get("/tables?page=0"))
    assert "choose “Archive” in its menu" in words_on(stranger.get("/archive"))


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/nowhere", 404, "There is no page at this address."),
        ("/new/chess", 404, "There is no game “chess”."),
        ("/t/0000/lobby", 404, "There is no such table."),
        ("/tables?page=0", 422, "page"),
    ],
)
def test_an_error_page_names_the_cause_and_a_way_on(site, path, status, cause):
    page = site.get(path)
    assert page.status_code == status
    assert cause in words_on(page)
    assert "Back to the games" in words_on(page)


def test_a_crash_says_that_the_games_are_safe_and_keeps_its_cause_for_the_log(site, monkeypatch):
    async def crash(*_arguments):
        raise RuntimeError("a cracked cog")

    monkeypatch.setattr(listings, "your_tables", crash)
    page = site.another_browser(raise_server_exceptions=False).get("/")
    assert page.status_code == 500
    assert "Every move made so far is saved." in words_on(page)
    assert "cracked cog" not in page.text


def test_the_about_page_gives_credit(site):
    said = words_on(site.get("/about"))
    for credit in ("unofficial fan project", "game-icons.net", "CC BY 3.0", "SIL Open Font License", "MIT"):
        assert credit in said
