import pytest

from tests.support.pages import Lobby, field_on, words_on

HTMX = {"HX-Request": "true"}


@pytest.fixture
def stranger(site):
    return site.another_browser()


def test_a_code_leads_to_the_door_however_it_is_typed(lobby, stranger):
    code = lobby.table.code
    for path in (f"/join/{code}", f"/join?code={code[:3].lower()} - {code[3:]}"):
        assert "Мира That's me" in words_on(stranger.get(path))


def test_a_wrong_code_stays_in_the_field_to_be_corrected(stranger):
    page = stranger.get("/join?code=AAAAAA")
    assert page.status_code == 404
    assert "No table has that code." in words_on(page)
    assert field_on(page, "code") == "AAAAAA"


def test_a_name_is_enough_for_the_first_open_seat_and_a_seat_can_be_picked(lobby):
    lobby.guest("Ада", seat=2)
    guest = lobby.guest("Лев")
    assert [seat.name for seat in lobby.table.seats] == ["Мира", "Лев", "Ада"]
    assert "Лев (you)" in words_on(guest.get(lobby.path))


def test_someone_seated_goes_straight_in_and_takes_no_second_seat(lobby):
    guest = lobby.guest()
    assert guest.get(f"/join/{lobby.table.code}").url.path == lobby.path
    guest.post(lobby.door(), data={"name": "Лев"})
    assert lobby.table.seats[2].open


def test_the_loser_of_a_race_for_a_seat_is_told_and_keeps_their_typing(lobby, stranger):
    lobby.guest(seat=1)
    page = stranger.post(lobby.door(), data={"name": "Ада", "seat": 1})
    assert page.status_code == 409
    assert "Someone else has just taken that seat." in words_on(page)
    assert field_on(page, "name") == "Ада"


def test_a_full_table_can_still_be_watched(site, stranger):
    lobby = Lobby.made_by(site, players=1)
    assert "Every seat at this table is taken." in words_on(stranger.get(lobby.door()))
    assert "You are watching" in words_on(stranger.post(lobby.door("/watch")))


def test_a_latecomer_takes_over_from_a_bot(lobby, stranger):
    lobby.do("start")
    assert "You will take over from a bot." in words_on(stranger.get(lobby.door()))
    assert stranger.post(lobby.door(), data={"name": "Ада"}).url.path == f"/t/{lobby.id}/seat-1"


@pytest.mark.parametrize("action", ["", "/watch", "/knock"])
def test_a_tables_id_does_not_open_its_door(lobby, stranger, action):
    before = lobby.table
    assert stranger.post(f"/t/{lobby.id}/door{action}?code=AAAAAA", data={"name": "Ада", "seat": 0}).status_code == 404
    assert lobby.table is before


def test_a_lost_seat_comes_back_once_someone_seated_agrees(site, lobby, stranger):
    lost = lobby.guest()
    waiting = stranger.post(lobby.door("/knock"), data={"seat": 1})
    assert "Knocking" in words_on(waiting)
    assert stranger.get(waiting.url, headers=HTMX).status_code == 204
    assert "Someone says that they are Лев" in words_on(site.get(lobby.path))
    assert "Someone says" not in words_on(lobby.onlooker().get(lobby.path))

    lobby.do("answer-knock", knock=lobby.table.knocks[0].id, let_in=True)
    assert stranger.get(waiting.url, headers=HTMX).headers["HX-Redirect"] == f"/t/{lobby.id}"
    assert "Лев (you)" in words_on(stranger.get(lobby.path))
    assert lost.get(lobby.path).status_code == 403


def test_a_refused_knock_says_so_and_opens_nothing(lobby, stranger):
    waiting = stranger.post(lobby.door("/knock"), data={"seat": 0})
    lobby.do("answer-knock", knock=lobby.table.knocks[0].id, let_in=False)
    assert stranger.get(waiting.url, headers=HTMX).headers["HX-Redirect"] == waiting.url.path
    assert "Nobody at the table let you in." in words_on(stranger.get(waiting.url))
    assert stranger.get(lobby.path).status_code == 403
