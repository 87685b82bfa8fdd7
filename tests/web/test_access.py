import pytest
from fastapi import WebSocket
from starlette.websockets import WebSocketDisconnect

from app.services import Access, listings, seats, tables
from app.web.access import TheVisitor
from tests.support.server import open_site


def with_probes(site):
    """Routes that only say who is asking, so that these tests depend on no page."""

    @site.app.api_route("/t/{table_id}/{role}/probe/who", methods=["GET", "POST"], include_in_schema=False)
    async def who(visitor: TheVisitor):
        return [visitor.seat, visitor.seats, visitor.is_referee]

    @site.app.websocket("/probe/socket")
    async def socket(websocket: WebSocket):
        await websocket.accept()
        await websocket.send_text("open")
        await websocket.close()

    return site


@pytest.fixture
def site(tmp_path):
    with with_probes(open_site(tmp_path)) as site:
        yield site


def open_link(site, table, role, **options):
    return site.get(f"/k/{table.links[role]}", follow_redirects=False, **options)


def test_a_link_sets_a_cookie_for_its_table_and_redirects_without_the_token(site):
    table = site.call(tables.create_started, "dig", 2)
    for browser in (site, site.another_browser()):
        for role, token in table.links.items():
            response = open_link(browser, table, role)
            assert (response.status_code, response.headers["location"]) == (303, f"/t/{table.id}/{role}")
            (cookie,) = [cookie for cookie in response.headers.get_list("set-cookie") if token in cookie]
            assert {"HttpOnly", f"Path=/t/{table.id}", "SameSite=lax"} <= set(cookie.split("; "))
            assert "Secure" not in cookie


def test_one_browser_holds_several_roles_but_its_screen_and_watch_pages_hold_none(site):
    table, other = site.call(tables.create_started, "dig", 3), site.call(tables.create_started, "dig", 3)
    for role in ("seat-0", "seat-2", "referee", "screen", "watch"):
        open_link(site, table, role)
    assert site.get(f"/t/{table.id}/seat-2/probe/who").json() == [2, [0, 2], True]
    for role in ("screen", "watch"):
        assert site.get(f"/t/{table.id}/{role}/probe/who").json() == [None, [], False]
    for path in (f"/t/{table.id}/seat-1/probe/who", f"/t/{other.id}/seat-0/probe/who", f"/t/{other.id}"):
        assert site.get(path).status_code == 403
    assert site.get(f"/t/{table.id}", follow_redirects=False).headers["location"] == f"/t/{table.id}/seat-0"
    page = site.call(listings.your_tables, site.cookies["doomtrack-browser"])
    assert [(listing.table.id, listing.seats) for listing in page.listings] == [(table.id, [0, 2])]


def test_a_voided_link_and_its_cookie_both_stop_working(site):
    table = site.call(tables.create_started, "dig", 2)
    open_link(site, table, "seat-0")
    site.call(seats.renew_link, Access.to(table, "referee"), 0)
    assert site.get(f"/t/{table.id}/seat-0/probe/who").status_code == 403
    refused = open_link(site, table, "seat-0")
    assert (refused.status_code, "set-cookie" in refused.headers) == (404, False)
    assert "replaced by a new one" in refused.text


def test_the_hosts_link_becomes_a_cookie(site):
    assert site.get("/k/host/guess").status_code == 403
    key = site.call(listings.host_key)
    assert site.get(f"/k/host/{key}", follow_redirects=False).headers["location"] == "/host"
    assert site.cookies["doomtrack-host"] == key


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({}, True),
        ({"Origin": "http://testserver"}, True),
        ({"Origin": "https://tunnel.example", "X-Forwarded-Host": "tunnel.example"}, True),
        ({"Origin": "https://tunnel.example", "Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "http://other.example"}, False),
        ({"Origin": "http://testserver:81"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "http://testserver", "Sec-Fetch-Site": "same-site"}, False),
        ({"Sec-Fetch-Site": "cross-site"}, False),
    ],
)
def test_forms_and_sockets_are_refused_from_other_sites(site, headers, allowed):
    table = site.call(tables.create_started, "dig", 1)
    assert open_link(site, table, "seat-0", headers=headers).status_code == 303
    assert site.post(f"/t/{table.id}/seat-0/probe/who", headers=headers).status_code == (200 if allowed else 403)
    try:
        with site.websocket_connect("/probe/socket", headers=dict(headers)) as socket:
            opened = socket.receive_text() == "open"
    except WebSocketDisconnect:
        opened = False
    assert opened == allowed


@pytest.mark.parametrize("path", ["/docs", "/missing", "/k/guess", "/api/v1/games"])
def test_every_response_forbids_inline_script_and_keeps_its_address_from_other_sites(site, path):
    headers = site.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "same-origin"


def test_pages_are_compressed(site):
    assert site.get("/docs").headers["content-encoding"] == "gzip"


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(site):
    stated = site.post("/api/v1/tables", content=b" " * 70_000)
    assert (stated.status_code, stated.json()) == (413, {"detail": "A request can have at most 64 kB."})
    assert site.post("/api/v1/tables", content=iter([b" " * 70_000])).status_code == 413


@pytest.mark.parametrize(
    ("headers", "start"),
    [
        ({"Host": "den.lan:8000"}, "http://den.lan:8000/k/"),
        ({"X-Forwarded-Host": "tunnel.example", "X-Forwarded-Proto": "https"}, "https://tunnel.example/k/"),
    ],
)
def test_links_use_the_address_that_the_caller_used(site, headers, start):
    created = site.post("/api/v1/tables", json={"game": "dig", "players": 1}, headers=headers).json()
    assert created["watch"]["url"].startswith(start)


@pytest.mark.parametrize("passed_on", ["/games", ""], ids=["the proxy keeps the prefix", "the proxy strips it"])
def test_every_address_follows_the_public_url(tmp_path, passed_on):
    with open_site(tmp_path, public_url="https://club.example/games/") as site:
        created = site.post(f"{passed_on}/api/v1/tables", json={"game": "dig", "players": 1}).json()
        token = created["watch"]["token"]
        assert created["watch"]["url"] == f"https://club.example/games/k/{token}"
        response = site.get(f"{passed_on}/k/{token}", follow_redirects=False, headers={"X-Forwarded-Proto": "https"})
        assert response.headers["location"] == f"/games/t/{created['id']}/watch"
        assert f"Path=/games/t/{created['id']}; SameSite=lax; Secure" in response.headers["set-cookie"]
        assert 'href="/games/static/' in site.get(f"{passed_on}/docs").text
        assert site.get(f"{passed_on}/openapi.json").json()["servers"] == [{"url": "/games"}]
        assert "detail" in site.get(f"{passed_on}/api/v1/missing").json()
