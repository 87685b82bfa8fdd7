import pytest

from app.services.notices import contacts, endpoints
from app.services.notices.sending import send_due
from app.web.club.pages import say_in
from tests.support import inboxes, pseudo
from tests.support.club_life import pass_time, started
from tests.support.pages import field_on, words_on
from tests.support.server import wait_until


@pytest.fixture
def channel():
    with inboxes.channel() as opened:
        yield opened


def added(admin, url):
    admin.post("/admin/notices", data={"label": "Club chat", "url": url}).raise_for_status()
    return admin.call(endpoints.every_endpoint)[0].id


def test_only_an_admin_sets_where_the_server_sends_and_nobody_sees_it_again(ana, ben, channel):
    assert ben.post("/admin/notices", data={"label": "Mine", "url": channel.url}).status_code == 403
    assert ben.post("/club/notices/test", data={"endpoint": channel.url}).status_code == 404
    assert channel.calls == 0

    place = added(ana, channel.url)
    assert "Your choice is saved" in ben.post("/club/notices", data={"endpoint": place, "delay": ""}).text
    assert "on its way" in ben.post("/club/notices/test", data={"endpoint": place}).text
    assert "This is a test for Ben" in channel.received[0]

    channel.status = 404
    refused = ana.post(f"/admin/notices/{place}/test")
    assert "refused the test, with status 404" in words_on(refused) and "failing to reach 1 place" in refused.text
    for page in (refused, ana.get("/admin/audit"), ben.get("/club/notices"), ben.get("/account/export")):
        assert page.status_code in (200, 409) and inboxes.SECRET not in page.text

    ana.post(f"/admin/notices/{place}", data={"url": channel.url + "2", "delay": 60})
    assert "The usual wait is 1 hour." in words_on(ben.get("/club/notices"))
    ana.post(f"/admin/notices/{place}/remove")
    assert ben.call(contacts.contact_of, ben.member) is None


def test_an_address_that_apprise_cannot_read_is_refused(ana):
    for url in ("", "a webhook", "nosuch://x", "json://", "json://a\nb"):
        refused = ana.post("/admin/notices", data={"label": "Club chat", "url": url})
        assert (refused.status_code, field_on(refused, "label")) == (422, "Club chat")
        assert "cannot read that address" in refused.text


def test_a_member_gives_one_plain_email_address(ana):
    with inboxes.mailbox() as box:
        place = added(ana, box.url)
        assert field_on(ana.get("/club/notices"), "email") == "ana@example.org"
        for email in ("", "ana", "a@example.org, b@example.org", "a@example.org\r\nBcc: b@example.org"):
            for path in ("/club/notices", "/club/notices/test"):
                assert "Enter one email address" in ana.post(path, data={"endpoint": place, "email": email}).text
        ana.post("/club/notices/test", data={"endpoint": place, "email": " ana@example.org "})
    assert [recipients for recipients, _message in box.received] == [["ana@example.org"]]


def test_a_notice_is_in_the_language_of_whoever_chose_it(ana, ben, channel, monkeypatch):
    ben.post("/club/notices", data={"endpoint": added(ana, channel.url)}, headers=pseudo.install(monkeypatch))
    started(ana, ben)
    ana.call(pass_time, 15)
    ana.call(send_due, say_in)
    (sent,) = wait_until(lambda: channel.received)
    assert pseudo.respell("It is your move, {who}.").format(who="Ben") in sent
