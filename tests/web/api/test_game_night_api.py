import hashlib

import pytest

from app.services import Access, clocks
from app.services.table_file.format import LARGEST_FILE
from tests.support.api import Client
from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("api"), TWISTS) as site:
        yield site


def test_the_seed_shown_at_the_end_has_the_hash_shown_from_the_start(site):
    client = Client(site, players=1)
    start = client.state("watch")
    for option in ("rest", "tent", "leave"):
        client.move(0, option)
    assert start["seed"] is None
    assert hashlib.sha256(client.state("watch")["seed"].encode()).hexdigest() == start["seed_hash"]


def test_real_dice_are_entered_by_option_or_by_input(site):
    client = Client(site, real_dice=True)
    assert client.move(0, "dig").json()["prompt"]["kind"] == "kernel.enter-dice"
    client.move(0, "face:3")
    client.move(1, "dig")
    assert client.move(1, "roll", input={"faces": [7]}).status_code == 422
    assert client.move(1, "roll", input={"faces": [6]}).json()["view"]["gold"] == [3, 6]


def test_a_move_in_a_pause_is_a_conflict(site):
    client = Client(site)
    site.call(clocks.pause, Access(client.created["id"], (client.created["referee"]["token"],)))
    assert (client.state(0)["paused"], client.move(0, "rest").status_code) == (True, 409)


def test_only_the_referee_exports_and_it_changes_no_state(site):
    client = Client(site)
    before = client.state(0)
    assert [client.get(role, "/export").status_code for role in (0, "screen", "watch")] == [403] * 3
    assert site.get(f"{client.path}/export").status_code == 401
    assert client.get("referee", "/export").headers["content-disposition"].startswith("attachment; filename=")
    assert client.state(0) == before


def test_an_import_may_be_larger_than_any_other_request_and_gives_new_links(site):
    client = Client(site)
    client.move(0, "rest")
    response = site.post("/api/v1/imports", content=client.get("referee", "/export").content + b" " * 100_000)
    assert response.status_code == 201
    created = response.json()
    state = site.get(
        f"/api/v1/tables/{created['id']}", headers={"Authorization": f"Bearer {created['seats'][0]['token']}"}
    )
    assert state.json() == client.state(0)
    assert site.get(f"/api/v1/tables/{created['id']}", headers=client.bearer(0)).status_code == 401


def test_a_bad_file_gets_a_clear_refusal(site):
    damaged = site.post("/api/v1/imports", json={"doomtrack": "table", "format": 99})
    assert (damaged.status_code, "newer Doomtrack" in damaged.json()["detail"]) == (422, True)
    huge = site.post("/api/v1/imports", content=b"{}", headers={"Content-Length": str(2 * LARGEST_FILE)})
    assert (huge.status_code, huge.json()["detail"]) == (413, "A table's file can have at most 64 MB.")
