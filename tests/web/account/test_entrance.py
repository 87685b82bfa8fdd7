import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from app.services.accounts import invitations, members, passwords
from app.services.table import now
from tests.support.club import PASSWORD, accept, invitation, joined
from tests.support.pages import field_on, words_on
from tests.support.server import open_site


def sign_in(browser, name, password=PASSWORD, path="/sign-in"):
    return browser.post(path, data={"name": name, "password": password})


def is_signed_in(browser):
    return browser.get("/account").url.path == "/account"


def test_an_open_server_has_no_accounts_but_a_club_stays_one_without_being_told(tmp_path):
    with open_site(tmp_path) as site:
        assert "Sign in" not in words_on(site.get("/"))
        assert site.get("/sign-in").status_code == 404
    with open_site(tmp_path, club=True) as site:
        accept(site, f"/k/club/{site.call(invitations.first_admin_token)}", "Ana")
    with open_site(tmp_path) as site:
        assert site.get("/new/dig").url.path == "/sign-in"
        assert sign_in(site, "Ana").url.path == "/"


def test_a_host_who_goes_to_sign_in_before_the_club_has_an_admin_is_sent_to_the_printed_link(site):
    assert "open the link that the server printed" in words_on(site.get("/new/dig"))
    accept(site.another_browser(), f"/k/club/{site.call(invitations.first_admin_token)}", "Ana")
    assert "Sign in to the club" in words_on(site.get("/new/dig"))


def test_the_first_admins_link_survives_a_preview_and_works_once(site):
    token = site.call(invitations.first_admin_token)
    assert "Start your club" in words_on(site.another_browser().get(f"/k/club/{token}"))
    assert site.call(invitations.first_admin_token) == token
    assert accept(site, f"/k/club/{token}", "Ana").url.path == "/admin/members"
    assert "has been used" in words_on(site.another_browser().get(f"/k/club/{token}"))
    assert site.call(invitations.first_admin_token) is None


def test_people_who_race_for_an_invitation_get_only_as_many_accounts_as_it_has_uses(site, admin):
    token = invitation(admin, uses=2).rpartition("/")[2]

    def join(name):
        return site.another_browser().post("/welcome", data={"token": token, "name": name, "password": PASSWORD})

    with ThreadPoolExecutor(4) as people:
        assert sorted(reply.status_code for reply in people.map(join, "BCDE")) == [200, 200, 404, 404]
    assert len(site.call(members.everyone)) == 3


def test_a_withdrawn_or_expired_invitation_lets_nobody_in(site, admin, monkeypatch):
    withdrawn = invitation(admin)
    admin.post(f"/admin/invitations/{site.call(invitations.unused)[0].id}/withdraw")
    assert site.get(withdrawn).status_code == 404
    old = invitation(admin)
    monkeypatch.setattr(invitations, "now", lambda: now() + timedelta(days=15))
    assert site.get(old).status_code == 404


def test_a_mistake_in_the_form_names_its_cause_and_keeps_the_invitation(site, admin):
    link = invitation(admin)
    for fields, cause in [
        ({"name": " ANA\u200b"}, "Another member is called"),
        ({"name": " "}, "name"),
        ({"name": "Bo", "password": "short"}, "at least 8 characters"),
        ({"name": "Bo", "password": "x" * 201}, "at most 200 characters"),
        ({"name": "Bo", "email": "bo@example.org\r\nBcc: all@example.org"}, "not an email address"),
    ]:
        refused = accept(site, link, **fields)
        assert refused.status_code in (409, 422)
        assert cause in words_on(refused)
    assert field_on(refused, "name") == "Bo"
    assert accept(site, link, "<b>李</b>").url.path == "/"
    assert "&lt;b&gt;李" in admin.get("/admin/members").text


def test_a_member_signs_in_however_their_keyboard_spells_and_is_led_back_to_their_page(site, admin):
    joined(admin, "Zoë", password="crème brûlée")
    form = site.get("/new/dig?players=2")
    assert sign_in(site, "Zoë", "wrong", form.url).status_code == 403
    assert (
        sign_in(site, " zoe\u0308 ", "cre\u0300me bru\u0302le\u0301e", form.url).url.raw_path == b"/new/dig?players=2"
    )
    for elsewhere in ("//example.org", "https://example.org", "/\\example.org"):
        assert site.get("/sign-in", params={"next": elsewhere}, follow_redirects=False).headers["location"] == "/"


def test_signing_out_ends_the_session_even_for_a_copy_of_its_cookie(admin):
    copy = admin.another_browser(cookies=dict(admin.cookies))
    assert is_signed_in(copy)
    admin.post("/sign-out")
    assert not is_signed_in(copy)


def test_passwords_are_hashed_by_argon2_away_from_the_event_loop(site, admin, monkeypatch):
    threads, hash_it = [], passwords.PasswordHasher.hash

    def watched(hasher, password):
        threads.append(threading.current_thread().name)
        return hash_it(hasher, password)

    monkeypatch.setattr(passwords.PasswordHasher, "hash", watched)
    bo = joined(admin, "Bo")
    stored = site.call(lambda hall: hall.database.read(members.row_of, bo.member.id)).password_hash
    assert stored.startswith("$argon2id$")
    assert [name.startswith("argon2") for name in threads] == [True]


def test_wrong_passwords_hold_up_one_name_at_one_address_and_only_for_a_while(site, admin, monkeypatch):
    joined(admin, "Bo"), joined(admin, "Cy")
    assert {sign_in(site, "Bo", "guess").status_code for _ in range(10)} == {403}
    refused = sign_in(site, "Bo")
    assert refused.status_code == 429
    assert 0 < int(refused.headers["retry-after"]) <= 900
    assert "Try again in 15 minutes" in words_on(refused)
    assert sign_in(site.another_browser(), "Cy").status_code == 200
    assert sign_in(site.another_browser(client=("192.0.2.7", 1)), "Bo").status_code == 200
    monkeypatch.setattr(passwords, "now", lambda: now() + timedelta(minutes=16))
    assert sign_in(site, "Bo").status_code == 200


@pytest.mark.parametrize("limit", ["MOST_FROM_AN_ADDRESS", "MOST_FOR_A_NAME"])
def test_only_wrong_tries_count_towards_the_wider_limits(site, admin, monkeypatch, limit):
    monkeypatch.setattr(passwords, limit, 3)
    joined(admin, "Bo")
    assert {sign_in(site, "Bo").status_code for _ in range(4)} == {200}
    for number in range(3):
        name, address = ("Bo", f"192.0.2.{number}") if limit == "MOST_FOR_A_NAME" else (f"No {number}", "192.0.2.9")
        assert sign_in(site.another_browser(client=(address, 1)), name, "guess").status_code == 403
    assert sign_in(site.another_browser(client=("192.0.2.9", 1)), "Bo").status_code == 429


def test_a_reset_link_lets_a_locked_out_member_in_once_and_signs_out_their_other_devices(site, admin):
    bo = joined(admin, "Bo")
    for _ in range(10):
        sign_in(site, "Bo", "guess")
    replaced, link = (field_on(admin.post(f"/admin/members/{bo.member.id}/reset"), "reset-link") for _ in range(2))
    assert site.get(replaced).status_code == 404
    assert is_signed_in(bo)
    accept(site, link, password="a new password")
    assert (is_signed_in(site), is_signed_in(bo), bo.get(link).status_code) == (True, False, 404)
    assert (sign_in(bo, "Bo").status_code, sign_in(bo, "Bo", "a new password").status_code) == (403, 200)


def test_changing_a_password_takes_the_old_one_and_voids_other_sessions_and_the_api_token(site, admin):
    bo = joined(admin, "Bo")
    sign_in(site, "Bo")
    bearer = {"Authorization": f"Bearer {field_on(bo.post('/account/api-token'), 'api-token')}"}

    def create():
        return site.post("/api/v1/tables", json={"game": "dig", "players": 2}, headers=bearer).status_code

    assert bo.post("/account/password", data={"current": "guess", "password": "a new password"}).status_code == 403
    assert create() == 201
    bo.post("/account/password", data={"current": PASSWORD, "password": "a new password"})
    assert (is_signed_in(bo), is_signed_in(site), create()) == (True, False, 401)
