import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy.exc import OperationalError

from app.games import definitions
from app.services import Access, tables
from tests.support.api import Client
from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("api"), TWISTS) as site:
        yield site


def test_a_new_table_has_a_different_link_for_every_role(site):
    created = Client(site).created
    links = [*created["seats"], created["referee"], created["screen"], created["watch"]]
    assert [seat["seat"] for seat in created["seats"]] == [0, 1]
    assert len({link["token"] for link in links}) == 5
    assert all(link["url"] == f"http://testserver/k/{link['token']}" and len(link["token"]) >= 22 for link in links)


def test_only_a_seat_sees_its_prompt_and_its_secrets(site):
    client = Client(site)
    moved = client.move(0, "search").json()
    assert (moved["version"], len(moved["view"]["hand"])) == (1, 1)
    assert moved == client.state(0)
    for role in ("referee", "screen", "watch"):
        state = client.state(role)
        assert (state["prompt"], state["view"]["hand"], state["waiting_for"]) == (None, [], moved["waiting_for"])


def test_a_prompt_lists_only_legal_options_and_a_barred_one_is_refused_with_its_reason(site):
    client = Client(site, players=3)
    for seat in range(3):
        client.move(seat, "search")
    prompt = client.move(0, "stay").json()["prompt"]
    assert [option["id"] for option in prompt["options"]] == ["dig", "rest"]
    refused = client.move(0, "search")
    assert (refused.status_code, refused.json()) == (422, {"detail": "Nothing is left to find.", "rule": "DIG-1"})


def test_the_token_is_checked_then_the_prompt_then_the_option(site):
    client, stranger = Client(site), Client(site)
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": b"Bearer \xff"}, stranger.bearer(0)):
        refused = site.post(f"{client.path}/moves", content="{not json", headers=headers)
        assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")
        assert site.get(client.path, headers=headers).status_code == 401
    for role in ("referee", "screen", "watch"):
        assert client.move(role, "fly", "stale").status_code == client.get(role, "/hint").status_code == 403
    assert client.move(0, "fly", "stale").status_code == 409
    assert client.move(0, "rest", client.state(1)["prompt"]["id"]).status_code == 409
    assert client.move(0, "fly").status_code == 422
    assert client.move(0, "rest", input={"x": 1}).status_code == 422
    assert site.get("/api/v1/tables/missing", headers=client.bearer(0)).status_code == 404
    assert client.state(0)["version"] == 0


def test_a_cookie_opens_nothing_in_the_api(site):
    client = Client(site)
    cookie = f"doomtrack-role-seat-0={client.created['seats'][0]['token']}"
    assert site.get(client.path, headers={"Cookie": cookie}).status_code == 401


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff", b'{"prompt": "0-0"}', b'{"prompt": "0-0", "option": 1}', b"[" * 50_000],
    ids=lambda body: repr(body[:32]),
)
def test_a_malformed_move_gets_one_sentence(site, body):
    client = Client(site)
    refused = site.post(f"{client.path}/moves", content=body, headers=client.bearer(0))
    assert refused.status_code == 422
    assert refused.json()["detail"].startswith("The request is malformed.")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game “chess”"),
        ({"game": "x" * 5000}, "no game"),
        ({"players": 0}, "1 to 3 players"),
        ({"players": 10**30}, "1 to 3 players"),
        ({"players": True}, "players"),
        ({"players": "2"}, "players"),
        ({"seed": 1.5}, "seed"),
        ({"seed": 10**100}, "seed"),
        ({"options": {"purse": "9"}}, "must be 0 or 4"),
        ({"options": {"luck": "good"}}, "no option “luck”"),
        ({"options": []}, "options"),
        ({"sead": 1}, "sead"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(site, change, cause):
    refused = site.post("/api/v1/tables", json={"game": "crew", "players": 2} | change)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
    assert len(refused.content) < 1000


def test_options_and_a_chosen_seed_are_followed_and_shown(site):
    listed = {game["id"]: game for game in site.get("/api/v1/games").json()}
    assert listed["crew"]["options"] == [{"id": "purse", "label": "Purse", "choices": ["0", "4"], "default": "0"}]
    twins = [Client(site, "crew", 3, seed=0, options={"purse": 4}) for _ in range(2)]
    assert twins[0].state("watch")["view"]["gold"] == [4, 4, 4]
    first, second = ([twin.move(seat, "dig").json() for seat in range(3)] for twin in twins)
    assert first == second
    assert (twins[0].state("watch")["seed_chosen"], Client(site).state("watch")["seed_chosen"]) == (True, False)


def test_racing_answers_land_once_each(site):
    client = Client(site, players=3)
    clicks = [(seat, client.state(seat)["prompt"]["id"]) for seat in range(3)] * 4
    with ThreadPoolExecutor(len(clicks)) as threads:
        statuses = list(threads.map(lambda click: client.move(click[0], "rest", click[1]).status_code, clicks))
    assert sorted(statuses) == [200] * 3 + [409] * 9
    assert client.state("watch")["view"]["gold"] == [2, 2, 2]


def test_sending_each_hint_back_as_the_move_ends_the_game(site):
    client = Client(site, seed=3)
    while waiting := client.state("watch")["waiting_for"]:
        hint = client.get(waiting[0], "/hint").json()
        state = client.move(waiting[0], **hint).raise_for_status().json()
    assert (state["over"], state["prompt"]) == (True, None)
    text = f"The diggers go home with {sum(state['view']['gold'])} gold."
    assert state["result"] == {"outcome": "victory", "winners": [0, 1], "text": text}
    assert client.move(0, hint["option"], hint["prompt"]).status_code == client.get(0, "/hint").status_code == 409


@pytest.mark.parametrize("game", definitions())
def test_every_game_can_be_played_through_the_api(site, game):
    client, rng = Client(site, game, definitions()[game].usual_players, seed=1), Random(1)
    state = client.state("watch")
    for version in range(1, 31):
        seat = state["waiting_for"][0]
        legal = [option["id"] for option in client.state(seat)["prompt"]["options"]]
        assert client.get(seat, "/hint").json()["option"] in legal
        state = client.move(seat, rng.choice(legal)).json()
        assert state["version"] == version


def test_an_abandoned_game_is_over(site):
    client = Client(site)
    site.call(tables.abandon, Access.to(site.table(client.created["id"]), "referee"))
    state = client.state(0)
    assert (state["over"], state["result"]["outcome"], state["waiting_for"]) == (True, "abandoned", [])


def test_a_rule_that_throws_is_a_500_that_changes_nothing(site):
    client = Client(site, "mine")
    before = client.state(0)
    failed = client.move(0, "descend")
    assert (failed.status_code, client.state(0)) == (500, before)
    assert "twist.cave-in" in failed.json()["detail"]


def test_health_follows_the_database(site, monkeypatch):
    def down(_session):
        raise OperationalError("SELECT", None, OSError("gone"))

    assert site.get("/healthz").status_code == site.head("/healthz").status_code == 200
    monkeypatch.setattr("app.db.lookups.ping", down)
    assert site.get("/healthz").status_code == 503


def test_the_docs_describe_every_route_and_load_only_our_own_files(site):
    paths = site.get("/openapi.json").json()["paths"]
    table = "/api/v1/tables/{id}"
    assert {"/healthz", "/api/v1/tables", table, f"{table}/moves", f"{table}/hint"} <= paths.keys()
    docs = site.get("/docs").text
    assert all(path in docs for path in paths)
    addresses = set(re.findall(r'(?:href|src)="([^"]+)"', docs))
    anchors = {address for address in addresses if address.startswith("#")}
    assert all(f'id="{anchor[1:]}"' in docs for anchor in anchors)
    assert all(address.startswith("/") and site.get(address).is_success for address in addresses - anchors)
