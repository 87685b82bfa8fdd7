"""An admin looks after the server."""

import pytest
from playwright.sync_api import expect

from app.services.backups import archive, schedule
from app.web.identity import SESSION_COOKIE
from tests.support.browser import PHONE
from tests.support.club import enrol
from tests.support.server import live_server


@pytest.fixture
def server(tmp_path):
    with live_server(tmp_path, club=True, backup_copy_dir=tmp_path / "stick") as running:
        yield running


def test_an_admin_is_warned_of_an_unplugged_disk_mends_it_and_downloads_a_backup(server, screens, tmp_path):
    screens.expect_errors("could not be copied")
    _ana, secret = server.call(enrol, "Ana", "admin")
    server.call(schedule.tend)
    page = screens.open(**PHONE)
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": secret, "url": server.url}])
    page.goto(server.url)
    page.locator(".notice.bad").get_by_role("link", name="Backups").click()
    (tmp_path / "stick").mkdir()
    page.get_by_role("button", name="Try again now").click()
    expect(page.get_by_text("Copied to the second folder")).to_be_visible()
    expect(page.locator(".notice.bad:visible")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    with page.expect_download() as download:
        page.get_by_role("button", name="Download a new backup").click()
    assert archive.is_backup(download.value.path())
