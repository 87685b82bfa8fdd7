import re

import httpx
import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from app.services import limits, tables
from app.web import throttle
from tests.support.server import live_server, open_site, wait_until

DIG = {"game": "dig", "players": 1}
CLUB, NEIGHBOUR = "203.0.113.7", "203.0.113.8"


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path, tables_per_hour=3) as site:
        yield site


@pytest.fixture
def clock(monkeypatch):
    seconds = [0]
    monkeypatch.setattr(limits, "monotonic", lambda: seconds[0])
    return seconds


def at(site, address):
    return site.another_browser(client=(address, 50000))


def test_every_way_to_make_a_table_counts_and_the_refusal_says_how_long_to_wait(site, clock):
    club = at(site, CLUB)
    created = club.post("/api/v1/tables", json=DIG).json()
    clock[0] += 600
    club.get(created["referee"]["url"])
    assert club.post("/play/dig", follow_redirects=False).status_code == 303
    assert club.post("/new/dig", data={"players": 1, "name": "Ana"}, follow_redirects=False).status_code == 303

    table = f"/t/{created['id']}"
    ways = ("/api/v1/tables", "/api/v1/imports", "/play/dig", "/new/dig", "/import")
    for path in (*ways, f"{table}/referee/rematch", f"{table}/next"):
        refused = club.post(path)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "3000"), path
        assert "Too many tables have been made from your address." in refused.text
    assert at(site, NEIGHBOUR).post("/api/v1/tables", json=DIG).status_code == 201
    clock[0] += 3000
    assert club.post("/api/v1/tables", json=DIG).status_code == 201


def test_an_address_past_every_limit_still_plays(site):
    club = at(site, CLUB)
    created, *_others, refused = (club.post("/api/v1/tables", json=DIG).json() for _table in range(4))
    assert "Too many" in refused["detail"]
    for _guess in range(throttle.WRONG_CODES + 1):
        club.get("/join/nonsense!")
    club.headers["Authorization"] = f"Bearer {created['seats'][0]['token']}"
    prompt = club.get(f"/api/v1/tables/{created['id']}").json()["prompt"]
    move = {"prompt": prompt["id"], "option": prompt["options"][0]["id"]}
    assert club.post(f"/api/v1/tables/{created['id']}/moves", json=move).status_code == 200


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_program_on_the_servers_own_machine_makes_any_number(site, address):
    assert {at(site, address).post("/api/v1/tables", json=DIG).status_code for _table in range(5)} == {201}


def test_one_homes_ipv6_addresses_count_as_one(site):
    addresses = ["2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:1::3", "2001:db8:0:1::4", "2001:db8:0:2::1"]
    statuses = [at(site, address).post("/api/v1/tables", json=DIG).status_code for address in addresses]
    assert statuses == [201, 201, 201, 429, 201]


def test_only_wrong_codes_count_and_past_the_limit_a_right_one_tells_nothing(site, clock, monkeypatch):
    monkeypatch.setattr(throttle, "WRONG_CODES", 2)
    site.app.state.throttle = throttle.Throttle(site.hall.settings)
    table, club = site.call(tables.create_started, "dig", 1), at(site, CLUB)
    assert {club.get(f"/join/{table.code}").status_code for _member in range(3)} == {200}
    assert club.get("/join/AAAAAA").status_code == club.get(f"/t/{table.id}/door?code=AAAAAA").status_code == 404

    for path in ("/join/AAAAAA", f"/join/{table.code}", f"/t/{table.id}/door?code={table.code}"):
        refused = club.get(path)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "600")
        assert "Too many wrong codes" in refused.text
    assert re.search(rf'value="{table.code}"', club.get(f"/join?code={table.code}").text)
    assert at(site, NEIGHBOUR).get(f"/join/{table.code}").status_code == 200
    clock[0] += 600
    assert club.get(f"/join/{table.code}").status_code == 200


def test_one_address_cannot_use_up_the_screens_codes(site, monkeypatch):
    monkeypatch.setattr(throttle, "NEW_SCREENS", 1)
    site.app.state.throttle = throttle.Throttle(site.hall.settings)
    television = at(site, CLUB)
    assert [each.get("/tv").status_code for each in (television, television, at(site, CLUB))] == [200, 200, 429]


def test_a_flood_of_chat_is_told_how_long_to_wait(site, clock):
    table = site.call(tables.create_started, "dig", 1)
    site.get(f"/k/{table.links['seat-0']}", follow_redirects=False)
    *said, refused = (site.post(f"/t/{table.id}/seat-0/chat", data={"text": "Hello"}) for _line in range(21))
    assert all(response.is_success for response in said)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "10")


def test_behind_a_proxy_only_the_address_that_the_proxy_added_counts(tmp_path):
    with live_server(tmp_path, tables_per_hour=1, trusted_proxies="192.0.2.0/24") as server, httpx.Client() as proxy:

        def create(forwarded_for):
            headers = {"X-Forwarded-For": forwarded_for}
            return proxy.post(f"{server.url}/api/v1/tables", json=DIG, headers=headers, timeout=60).status_code

        assert create(CLUB) == 201
        assert create(f"127.0.0.1, {CLUB}") == create(f"{NEIGHBOUR}, {CLUB}") == create(f"{CLUB}, 192.0.2.1") == 429
        assert create(NEIGHBOUR) == 201


def test_a_stream_past_the_limit_is_refused_until_another_closes(tmp_path, caplog):
    with live_server(tmp_path, streams_per_address=2) as server:
        table = server.create()

        def stream(address):
            headers = {"Cookie": f"doomtrack-role-watch={table['watch']['token']}", "X-Forwarded-For": address}
            return connect(f"ws://127.0.0.1:{server.port}/t/{table['id']}/watch/live", additional_headers=headers)

        def is_let_in():
            try:
                with stream(CLUB):
                    return True
            except InvalidStatus:
                return False

        with stream(CLUB):
            with stream(CLUB), stream(NEIGHBOUR), pytest.raises(InvalidStatus) as refused, stream(CLUB):
                pass
            assert (refused.value.response.status_code, refused.value.response.headers["Retry-After"]) == (429, "60")
            wait_until(is_let_in)
    assert caplog.text == ""
