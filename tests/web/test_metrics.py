import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy.exc import OperationalError

from tests.support.server import open_site


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path) as site:
        yield site


def on_this_computer(site):
    return site.another_browser(client=("127.0.0.1", 50000))


def readings(site):
    families = text_string_to_metric_families(on_this_computer(site).get("/metrics").text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def play_a_move(site):
    table = site.post("/api/v1/tables", json={"game": "dig", "players": 1}).json()
    site.get(table["seats"][0]["url"], follow_redirects=False)
    path, seat = f"/api/v1/tables/{table['id']}", {"Authorization": f"Bearer {table['seats'][0]['token']}"}
    move = {"prompt": site.get(path, headers=seat).json()["prompt"]["id"], "option": "dig"}
    site.post(f"{path}/moves", json=move, headers=seat)
    return table


def test_it_counts_requests_tables_moves_and_streams(tmp_path, database_url):
    with open_site(tmp_path, database_url=database_url) as site:
        table = play_a_move(site)
        with site.websocket_connect(f"/t/{table['id']}/seat-0/live"):
            read = readings(site)
    assert read["doomtrack_requests_total", "POST", "/api/v1/tables/{id}/moves", "200"] == 1
    assert read["doomtrack_request_seconds_count", "/k/{token}"] == 1
    assert read["doomtrack_tables", "dig", "playing"] == read["doomtrack_moves_total", "dig"] == 1
    assert read["doomtrack_streams",] == read["doomtrack_database_up",] == 1


def test_no_request_adds_a_label_of_its_own_choosing(site):
    def ask(word):
        for path in (f"/{word}", f"/api/v1/tables/{word}", f"/k/{word}", f"/static/{word}/{word}"):
            site.get(path)
            site.request(word.upper(), path)
        return set(readings(site))

    ask("first")
    assert ask("second") == ask("third")


def test_without_a_token_only_this_computer_reads_them_and_not_through_a_proxy(site):
    assert site.get("/metrics").status_code == 403
    assert on_this_computer(site).get("/metrics", headers={"X-Forwarded-Proto": "https"}).status_code == 403
    assert on_this_computer(site).get("/metrics").status_code == 200


def test_with_a_token_only_its_holder_reads_them(tmp_path):
    with open_site(tmp_path, metrics_token="open-sesame") as site:
        assert site.get("/metrics", headers={"Authorization": "Bearer open-sesame"}).status_code == 200
        assert site.get("/metrics", headers={"Authorization": "Bearer open"}).status_code == 403
        assert on_this_computer(site).get("/metrics").status_code == 403


def test_they_say_when_the_database_is_down(site, monkeypatch):
    def fail(session):
        raise OperationalError("SELECT", None, OSError("gone"))

    monkeypatch.setattr("app.db.tallies.tables_and_moves", fail)
    assert readings(site)["doomtrack_database_up",] == 0


def test_a_request_is_logged_by_its_route_and_table_and_never_by_its_link(site, caplog):
    with caplog.at_level(logging.DEBUG, "app"):
        table = play_a_move(site)
    logged = [record for record in caplog.records if record.name == "app.web.traffic"]
    assert [(record.levelname, record.route, record.status) for record in logged] == [
        ("INFO", "/api/v1/tables", 201),
        ("DEBUG", "/k/{token}", 303),
        ("DEBUG", "/api/v1/tables/{id}", 200),
        ("INFO", "/api/v1/tables/{id}/moves", 200),
    ]
    assert logged[-1].table == table["id"]
    assert table["seats"][0]["token"] not in str([vars(record) for record in logged])
