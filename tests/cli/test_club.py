import re

import httpx

from tests.support.club import accept
from tests.support.process import server_process


def test_a_club_prints_its_first_admins_link_and_a_locked_out_admin_gets_another_from_the_shell(
    tmp_path, doomtrack, complaint
):
    assert "no members" in complaint("reset-password Ana --data-dir", tmp_path)
    with server_process(tmp_path, arguments=["--club"]) as server:
        assert "/k/host/" not in server.greeting
        browser = httpx.Client(base_url=server.url, follow_redirects=True, timeout=60)
        assert accept(browser, re.search(r"\S+/k/club/\S+", server.greeting)[0], "Ana").url.path == "/admin/members"

        assert "Its admins are: Ana." in complaint("reset-password Anna --data-dir", tmp_path)
        path = re.search(r"/k/club/\S+", doomtrack("reset-password ana --data-dir", tmp_path).out)[0]
        accept(browser, path, password="a new password")
        assert browser.post("/sign-in", data={"name": "Ana", "password": "a new password"}).is_success
