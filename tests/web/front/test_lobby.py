import pytest
from starlette.testclient import WebSocketDenialResponse

from app.services import Status, listings
from tests.support.pages import field_on, ticked_on, words_on

HTMX = {"HX-Request": "true"}


def test_a_character_is_a_card_with_its_numbers_and_ability(site, lobby):
    assert "Badger Foreman Arms 7 Luck 2 Badger never tires. Choose" in words_on(site.get(lobby.path))


def test_a_character_is_picked_and_put_back(lobby):
    assert "Мира (you) Mole" in words_on(lobby.do("pick", seat=0, character="mole"))
    lobby.do("pick", seat=0)
    assert lobby.table.seats[0].character is None


def test_a_character_that_has_just_gone_is_refused_with_the_lobby_as_it_now_is(lobby):
    guest = lobby.guest()
    lobby.do("pick", seat=0, character="mole")
    update = lobby.do("pick", by=guest, headers=HTMX, seat=1, character="mole")
    assert update.status_code == 200
    assert "Two seats cannot play the same character." in words_on(update)
    assert "Mole never tires. Мира" in words_on(update)


def test_one_person_holds_several_seats_and_picks_for_each_in_turn(site, lobby):
    assert words_on(lobby.do("sit", seat=2)).count("Мира (you)") == 2
    assert ticked_on(lobby.do("pick", seat=0, character="mole")) == {"seat": "2"}
    assert ticked_on(lobby.do("pick", seat=2, character="vole")) == {"seat": "2"}


def test_only_the_first_seats_name_is_remembered_as_this_browsers(site, lobby):
    lobby.do("sit", seat=1)
    lobby.do("rename", seat=0, name="Мирра")
    lobby.do("rename", seat=1, name="Ада")
    assert [seat.name for seat in lobby.table.seats] == ["Мирра", "Ада", None]
    assert field_on(site.get("/name"), "name") == "Мирра"


def test_bots_and_seats_come_and_go(lobby):
    assert "disabled>+ Add a seat" in lobby.do("bot", seat=1).text
    assert lobby.table.seats[1].bot == "standard"
    assert "Every seat is filled." in words_on(lobby.do("resize", players=2))
    assert "A bot will keep the open seat" in words_on(lobby.do("leave", seat=1))


def test_leaving_your_only_seat_puts_you_back_at_the_door(lobby):
    assert lobby.do("leave", by=lobby.guest(), seat=1).url.path == f"/t/{lobby.id}/door"
    assert lobby.table.seats[1].open


def test_someone_whose_seat_was_freed_is_told(lobby):
    guest = lobby.guest()
    lobby.do("leave", seat=1)
    update = guest.get(lobby.path, headers=HTMX)
    assert "You no longer have a seat here" in words_on(update)
    assert lobby.table.code not in update.text


def test_a_referee_with_no_name_is_asked_for_one_on_sitting_down(site, lobby):
    host = site.another_browser()
    host.get(f"/k/host/{site.call(listings.host_key)}")
    host.get(f"/k/{lobby.table.links['referee']}")
    assert lobby.do("sit", by=host, seat=1).url.path == f"/t/{lobby.id}/door"


def test_the_start_sends_everyone_to_the_table(lobby):
    guest, onlooker = lobby.guest(), lobby.onlooker()
    assert lobby.do("start").url.path == f"/t/{lobby.id}/seat-0"
    assert lobby.table.status is Status.PLAYING
    for browser in (guest, onlooker):
        assert browser.get(lobby.path, headers=HTMX).headers["HX-Redirect"] == f"/t/{lobby.id}"


@pytest.mark.parametrize("action", ["sit", "leave", "bot", "pick", "rename", "resize", "start"])
def test_an_onlooker_can_change_nothing(lobby, action):
    onlooker = lobby.onlooker()
    before = lobby.table
    assert lobby.do(action, by=onlooker, seat=1, players=2, name="Ада", character="mole").status_code == 403
    assert lobby.table is before


def test_a_guest_cannot_arrange_anothers_seat(lobby):
    refused = lobby.do("pick", by=lobby.guest(), seat=0, character="mole")
    assert refused.status_code == 403
    assert "That is not your seat." in words_on(refused)


def test_the_socket_tells_of_each_change_and_closes_at_the_start(site, lobby):
    with site.websocket_connect(f"{lobby.path}/changes") as socket:
        assert socket.receive_json() == {"revision": 0}
        lobby.do("sit", seat=1)
        assert socket.receive_json() == {"revision": 1}
        lobby.do("sit", seat=2)
        socket.receive_json()
        lobby.do("start")
        assert socket.receive_json() == {"revision": 3}
        assert socket.receive()["code"] == 1000


def test_the_socket_needs_a_link(site, lobby):
    with pytest.raises(WebSocketDenialResponse), site.another_browser().websocket_connect(f"{lobby.path}/changes"):
        pass
