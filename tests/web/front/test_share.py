import pytest
import segno

from tests.support.expedition import EXPEDITION
from tests.support.pages import field_on, words_on
from tests.support.server import open_site


def share_page(browser, lobby, **options):
    return browser.get(f"/t/{lobby.id}/share", **options)


def test_the_invitation_and_its_qr_code_use_the_address_that_the_browser_used(site, lobby):
    tunnel = {"X-Forwarded-Host": "den.test", "X-Forwarded-Proto": "https"}
    page = share_page(site, lobby, headers=tunnel)
    address = f"https://den.test/join/{lobby.table.code}"
    assert field_on(page, "invitation") == address
    modules = segno.make_qr(address, error="m").svg_inline(border=3).rpartition(' d="')[2]
    assert modules in page.text


@pytest.mark.parametrize(
    ("host", "warned"), [("localhost:80", True), ("127.0.0.1", True), ("[::1]:80", True), ("den.test", False)]
)
def test_links_that_no_other_device_could_follow_come_with_advice(site, lobby, host, warned):
    page = share_page(site, lobby, headers={"X-Forwarded-Host": host})
    assert ("only on this computer" in words_on(page)) == warned


def test_a_private_link_moves_a_seat_to_another_device(site, lobby):
    link = field_on(share_page(lobby.guest(), lobby), "link-seat-1")
    assert "Лев (you)" in words_on(site.another_browser().get(link))


def test_each_visitor_sees_only_the_links_that_they_may_pass_on(site, lobby):
    guest, onlooker = lobby.guest(), lobby.onlooker()
    secrets = {**lobby.table.links, "code": lobby.table.code}

    def shown_to(browser):
        pages = "".join(browser.get(path).text for path in ("/", lobby.path, f"/t/{lobby.id}/share"))
        return {role for role, secret in secrets.items() if secret in pages}

    assert shown_to(site) == {"code", "watch", "seat-0", "referee"}
    assert shown_to(guest) == {"code", "watch", "seat-1"}
    assert shown_to(onlooker) == {"watch"}
    assert shown_to(site.another_browser()) == set()


def test_replacing_a_link_keeps_this_device_and_shuts_out_the_others(site, lobby):
    guest, other_device = lobby.guest(), site.another_browser()
    other_device.get(field_on(share_page(guest, lobby), "link-seat-1"))
    page = guest.post(f"/t/{lobby.id}/share/renew", data={"seat": 1})
    assert field_on(page, "link-seat-1").endswith(lobby.table.links["seat-1"])
    assert other_device.get(lobby.path).status_code == 403


def test_the_referee_does_not_gain_a_seat_by_replacing_its_link(site, lobby):
    lobby.guest()
    assert site.post(f"/t/{lobby.id}/share/renew", data={"seat": 1}).status_code == 403


def test_behind_a_proxy_every_address_follows_the_public_url(tmp_path):
    with open_site(tmp_path, games=(EXPEDITION,), public_url="http://testserver/games") as site:
        lobby = site.post("/games/new/expedition", data={"name": "Мира", "players": 2})
        assert field_on(lobby, "invitation").startswith("http://testserver/games/join/")
        others = ("/games/", "/games/rules/expedition", lobby.url.path.replace("lobby", "share"))
        door = site.another_browser().get(field_on(lobby, "invitation"))
        for page in (lobby, door, *map(site.get, others)):
            assert page.status_code == 200
            assert page.text.count('="/') == page.text.count('="/games/')
