import re

import pytest

from app.services import Access, clocks
from tests.games.afterglow.field import Field, trooper
from tests.support.chairs import Chair
from tests.support.pages import Lobby, words_on
from tests.support.server import stage

HTMX = {"HX-Request": "true"}


def code_on(page):
    return "".join(re.findall(r"<b>(\w)</b>", page.text))


def test_the_screen_names_who_must_act_and_has_no_way_to_answer(sit):
    sit(0).answer(0, "wait")
    page = sit("screen").get()
    assert re.search("Player 2 ?: looking around", words_on(page))
    assert "Walker 0 waits." in page.text
    assert {"prompt", "board", "tracks", "dice", "log"} <= set(re.findall(r'\sid="([^"]+)"', page.text))
    assert not re.search("<form|hx-post|data-option", page.text)


def test_the_screens_page_can_do_nothing_even_in_a_players_browser(sit):
    screen = sit("screen", 0, "referee")
    assert screen.answer(0, "wait").status_code == 403
    assert screen.post("/chat", text="Hello").status_code == 403
    assert screen.post("/abandon").status_code == 403
    assert screen.table.version == 0


@pytest.mark.parametrize("role", ["screen", "watch"])
def test_an_onlooker_cannot_run_the_screen(sit, role):
    onlooker = sit(role)
    here, browser = f"/t/{onlooker.id}", onlooker.browser
    assert browser.get(f"{here}/tv").status_code == 403
    assert browser.post(f"{here}/tv", data={"code": "AAAA"}).status_code == 403
    assert browser.post(f"{here}/tv/invitation", data={"hidden": True}).status_code == 403
    assert browser.post(f"{here}/next", data={"game": "quarry"}).status_code == 403


def test_the_screens_page_needs_its_own_link(sit):
    watcher = sit("watch")
    assert watcher.browser.get(f"/t/{watcher.id}/screen").status_code == 403


def test_a_tv_is_paired_by_its_code_and_can_be_paired_again(site, sit):
    ana, tv = sit(0), site.another_browser()
    code = code_on(tv.get("/tv"))
    assert code_on(tv.get("/tv", headers=HTMX)) == code

    assert "No screen shows that code." in ana.browser.post(f"/t/{ana.id}/tv", data={"code": "0000"}).text
    assert "Paired." in ana.browser.post(f"/t/{ana.id}/tv", data={"code": code.lower()}).text
    assert tv.get("/tv").url.path == f"/t/{ana.id}/screen"
    assert "data-has-screen" in ana.get().text
    assert code_on(tv.get("/tv")) not in ("", code)


@pytest.mark.parametrize("query", [{}, {"plain": True}])
def test_a_hidden_invitation_leaves_no_trace_of_the_code(sit, query):
    screen, host = sit("screen"), sit("referee")
    assert screen.table.code in screen.get(**query).text
    host.browser.post(f"/t/{host.id}/tv/invitation", data={"hidden": True})
    page = screen.get(**query).text
    assert screen.table.code not in page
    assert "segno" not in page


def test_the_plain_page_reloads_itself_and_draws_the_board_without_a_script(sit):
    page = sit("screen").get(plain=True).text
    assert '<meta http-equiv="refresh" content="4">' in page
    assert re.search(r'<svg viewBox="0 0 160 90".*id="walker-1"', page, re.DOTALL)
    assert "htmx.min.js" not in page


def test_a_move_pushes_its_beat_and_nothing_that_piles_up(sit):
    ana, screen = sit(0), sit("screen")
    with screen.socket() as socket:
        socket.send_json(screen.cursor())
        socket.receive_text()
        ana.answer(0, "go:3-3")
        update = socket.receive_text()
    assert re.findall(r'hx-target="#(\w+)"', update) == ["beats"]
    assert 'hx-swap-oob="outerMorph" id="walker-0"' in update


def test_the_last_story_stays_as_the_card_and_a_secret_is_never_told(sit):
    ana = sit(0, 1)
    ana.answer(0, "shout")
    ana.answer(1, "peek")
    page = sit("screen").get().text
    assert re.search(r'id="last-card".*?The walls echo\..*?</section>', page, re.DOTALL)
    assert "Secret" not in page


def test_a_pause_takes_the_headline(site, sit):
    screen = sit("screen")
    site.call(clocks.pause, Access.to(screen.table, "referee"))
    assert "looking around" not in screen.get().text
    assert "The game is paused" in screen.get().text


def test_the_lobby_shows_who_has_come_and_gives_way_to_the_game(site):
    lobby, tv = Lobby.made_by(site.another_browser(), "<i>Мира", game="quarry"), site.another_browser()
    page = tv.get(f"/k/{lobby.table.links['screen']}")
    assert "Quarry Quarry 1 <i>Мира 2 Open seat 3 Open seat" in words_on(page)
    assert lobby.table.code in page.text
    lobby.do("start")
    assert tv.get(page.url, headers=HTMX).headers["HX-Redirect"] == page.url.path


def test_the_next_game_takes_the_screen_and_the_players_along(sit):
    ana, ben, screen = sit(0), sit(1), sit("screen")
    assert ana.browser.post(f"/t/{ana.id}/next", data={"game": "quarry"}).status_code == 403  # it is not over
    ana.answer(0, "leave")
    assert "Victory for" in screen.get().text

    lobby = ana.browser.post(f"/t/{ana.id}/next", data={"game": "runebound"}).url.path
    following = ana.table.rematch
    assert lobby == f"/t/{following}/lobby"
    assert ben.browser.get(f"/t/{ben.id}/next").url.path == lobby
    page = screen.get()
    assert page.url.path == f"/t/{following}/screen"
    assert "Runebound" in page.text


def test_the_screen_says_what_the_real_dice_are_for(site):
    table = site.post("/api/v1/tables", json={"game": "afterglow", "players": 2}).json()
    referee, screen = (Chair(site, table, table[role]) for role in ("referee", "screen"))
    for seat in (0, 1):
        referee.post(f"/seats/{seat}/dice", real=True).raise_for_status()
    for seat in (0, 1):
        assert "occasion" not in screen.get().text  # the missions' question is secret
        Chair(site, table, table["seats"][seat]).answer(seat, screen.table.prompt(seat).legal[0].id)
    assert "rolling real dice The roll for zones." in words_on(screen.get())


def test_a_defender_who_throws_for_armour_is_not_shown_as_reacting(site):
    field = Field([trooper((18, 20))], [trooper((18, 12))])
    field.real_dice(1)
    field.rolls(9, 9).act("a1", "shoot:b1:rifle")
    table = site.post("/api/v1/tables", json={"game": "afterglow", "players": 2}).json()
    site.call(stage, table["id"], field.match)
    words = words_on(Chair(site, table, table["screen"]).get())
    assert "rolling real dice" in words and "2 · Open" in words and "Reaction deciding" not in words
