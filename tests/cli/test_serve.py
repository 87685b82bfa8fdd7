import re
import signal
import socket
import sqlite3
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import httpx
import pytest
from ifaddr import IP, Adapter
from websockets import ConnectionClosed
from websockets.sync.client import connect

from app.cli.network import listen, network_urls
from app.cli.serve import greeting
from app.services import Settings
from app.web.factory import create_app
from tests.support.process import server_process
from tests.support.server import Site, make_hall, wait_until


def create(server, game):
    """A client that holds the first seat of a new table, and that table's path."""
    created = httpx.post(f"{server.url}/api/v1/tables", json={"game": game, "players": 1}, timeout=60).json()
    headers = {"Authorization": f"Bearer {created['seats'][0]['token']}"}
    return httpx.Client(base_url=server.url, headers=headers, timeout=60), f"/api/v1/tables/{created['id']}", created


@pytest.mark.parametrize("stop", [pytest.param(signal.SIGINT, marks=pytest.mark.long), signal.SIGTERM])
def test_it_serves_logs_no_token_and_stops_quietly_telling_pages_to_reconnect(tmp_path, stop):
    with server_process(tmp_path / "new" / "folder") as server:
        client, table, created = create(server, "dig")
        host_link = re.search(r"\S+/k/host/\S+", server.greeting)[0]
        assert client.get(host_link).status_code == client.get(created["watch"]["url"]).status_code == 303
        assert client.get(f"{table}/hint").json()["option"] == "dig"
        live = f"ws://127.0.0.1:{server.port}/t/{created['id']}/watch/live"
        with connect(live, additional_headers={"Cookie": f"doomtrack-role-watch={created['watch']['token']}"}) as page:
            server.send_signal(stop)
            with pytest.raises(ConnectionClosed) as closed:
                page.recv(timeout=60)
        assert closed.value.rcvd.code == 1012
        assert (server.communicate(timeout=60)[0], server.returncode) == ("", 0)


def test_a_request_that_has_begun_is_finished_before_the_server_stops(tmp_path):
    body = b'{"game": "dig", "players": 1}'
    head = f"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    with server_process(tmp_path) as server:
        address = ("127.0.0.1", int(server.port))
        with socket.create_connection(address, 60) as idle, socket.create_connection(address, 60) as busy:
            busy.sendall(head.encode())
            assert b"100 Continue" in busy.recv(1024)
            server.terminate()
            assert idle.recv(1024) == b""  # so the server is now stopping
            busy.sendall(body)
            assert b"201 Created" in busy.recv(1024)
        assert (server.communicate(timeout=60)[0], server.returncode) == ("", 0)


@pytest.mark.long
def test_kill_9_loses_no_acknowledged_move_and_takes_the_bots_process_along(tmp_path):
    acknowledged = [0]

    def pace():
        with suppress(httpx.TransportError):
            state = client.get(table).json()
            while True:
                state = client.post(f"{table}/moves", json={"prompt": state["prompt"]["id"], "option": "pace"}).json()
                acknowledged.append(state["version"])

    with server_process(tmp_path) as server:
        client, table, _created = create(server, "mine")
        assert client.get(f"{table}/hint").is_success  # which starts the bots' process
        player = threading.Thread(target=pace)
        player.start()
        wait_until(lambda: acknowledged[-1] >= 40)
        server.kill()
        player.join()
        server.communicate(timeout=60)

    with server_process(tmp_path, server.port):
        state = client.get(table).json()
        assert state["version"] - acknowledged[-1] in (0, 1)  # one may have landed unacknowledged
        assert state["view"]["gold"] == [state["version"]]
        assert client.post(f"{table}/moves", json={"prompt": state["prompt"]["id"], "option": "walk-on"}).is_success


def test_a_port_in_use_gets_one_line(complaint, tmp_path):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in complaint("serve --data-dir", tmp_path, "--port", port)


def test_a_folder_that_cannot_be_written_gets_one_line(complaint, tmp_path):
    (tmp_path / "file").touch()
    for folder in (tmp_path / "file", tmp_path / "file" / "games"):
        assert f"Cannot write to the folder {folder}" in complaint("serve --port 0 --data-dir", folder)


def test_a_damaged_database_gets_one_line_and_is_left_alone(complaint, tmp_path):
    (tmp_path / "doomtrack.sqlite3").write_text("not a database" * 100)
    assert "Cannot use the database" in complaint("serve --port 0 --data-dir", tmp_path)
    assert (tmp_path / "doomtrack.sqlite3").read_text() == "not a database" * 100


def test_a_newer_database_gets_one_line(complaint, tmp_path, monkeypatch):
    make_hall(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "doomtrack.sqlite3")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    monkeypatch.setenv("DOOMTRACK_DATA_DIR", str(tmp_path))
    assert "newer Doomtrack" in complaint("serve --port 0")


@pytest.mark.parametrize(
    "name", ["DOOMTRACK_PUBLIC_URL", "DOOMTRACK_DATABASE_URL", "DOOMTRACK_CACHED_TABLES", "DOOMTRACK_TRUSTED_PROXIES"]
)
def test_a_wrong_setting_gets_one_line(complaint, tmp_path, monkeypatch, name):
    monkeypatch.setenv(name, "club.example")
    assert f"{name} is wrong" in complaint("serve --port 0 --data-dir", tmp_path)


def test_on_every_interface_it_prints_the_addresses_that_friends_can_use(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "tun0": "100.64.0.7"}
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]
    adapters.append(Adapter("wlan0", "wlan0", [IP(("fe80::1", 0, 0), 64, "wlan0"), IP("192.168.1.20", 24, "wlan0")]))
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    lines = greeting(Settings(), SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000)), "KEY")
    assert lines[:2] == [
        "Doomtrack is at http://127.0.0.1:8000",
        "Friends on your network open http://192.168.1.20:8000 or http://100.64.0.7:8000",
    ]


@pytest.mark.parametrize(
    ("listening_on", "client", "browsing_at", "handed_out"),
    [
        ("0.0.0.0", "127.0.0.1", "127.0.0.1", "192.168.1.20"),
        ("0.0.0.0", "127.0.0.1", "den.local", "den.local"),
        ("0.0.0.0", "172.17.0.1", "127.0.0.1", "127.0.0.1"),  # in a container, whose own network is no friend's
        ("127.0.0.1", "127.0.0.1", "127.0.0.1", "127.0.0.1"),
    ],
)
def test_a_host_at_127_0_0_1_hands_out_an_address_that_friends_can_open(
    tmp_path, monkeypatch, listening_on, client, browsing_at, handed_out
):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [Adapter("wlan0", "wlan0", [IP("192.168.1.20", 24, "wlan0")])])
    listener = SimpleNamespace(getsockname=lambda: (listening_on, 8000))
    app = create_app(make_hall(tmp_path), lambda: network_urls(listener))
    with Site(app, f"http://{browsing_at}:8000", client=(client, 50000)) as host:
        lobby = host.post("/new/dig", data={"players": 2, "name": "Ana"}).text
    assert f"http://{handed_out}:8000/join/" in lobby and f"http://{handed_out}:8000/k/" in lobby
