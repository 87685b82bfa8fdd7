import json

import pytest
from sqlalchemy import func, select

from app.addons.afterglow.maps import shelf
from app.addons.afterglow.maps.building import MAP
from app.db.models.pictures import PictureRow
from app.services import Access, tables, transfers
from app.web import throttle
from tests.support.maps import SHELF, png, saved_as_json, upload, uvtt
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path) as opened:
        yield opened


@pytest.fixture
def yard(site):
    """The address of an imported map."""
    return upload(site).url.path


def id_of(address):
    return address.rpartition("/")[2]


def plan_at(site, address):
    document = site.get(f"{address}/export").json()
    return {key: document[key] for key in document if key not in ("doomtrack", "format", "picture")}


def pictures_on(site):
    return site.call(lambda hall: hall.database.read(lambda db: db.scalar(select(func.count(PictureRow.digest)))))


def battle_on(site, address, **fields):
    response = site.post(f"{address}/fight", data={"name": "Ola", **fields})
    return Lobby(site, response.url.path.split("/")[2])


def test_an_import_takes_its_choices_as_people_type_them(site):
    address = upload(site, scale="1,5", wall_height='4"', doors="walls").url.path
    plan = plan_at(site, address)
    assert (plan["name"], plan["width"], plan["depth"]) == ("Yard", 45, 30)
    assert [(each["name"], each["height"]) for each in plan["terrain"]] == [
        ("Wall 1", 4),
        ("Wall 2", 4),
        ("Object 1", 1),
    ]
    assert [gap["open"] for gap in plan["gaps"]] == [False]
    assert "Yard 45″ by 30″" in words_on(site.get(SHELF))


@pytest.mark.parametrize(
    ("data", "fields", "cause"),
    [
        (None, {"scale": "big"}, "“big” is not a number of inches."),
        (None, {"scale": "nan"}, "A cell must be from"),
        (None, {"scale": "5"}, "the table would be 150″ by 100″"),
        (saved_as_json(uvtt())[:300], {}, "it was cut short"),
    ],
    ids=["word", "nan", "large", "cut"],
)
def test_a_failed_import_says_why_and_changes_nothing(site, data, fields, cause):
    response = upload(site, data, **fields)
    assert response.is_client_error and cause in words_on(response)
    assert "No maps yet" in words_on(response)
    assert pictures_on(site) == 0


def test_a_full_shelf_keeps_no_picture_of_the_map_that_it_refuses(site, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_MAPS", 1)
    site.post(SHELF)
    assert "Delete one first." in words_on(upload(site))
    assert pictures_on(site) == 0


def test_a_picture_is_deleted_with_the_last_map_that_shows_it(site, yard):
    other = site.another_browser()
    theirs, copy = upload(other).url.path, upload(site).url.path
    for browser, address, left in ((other, theirs, 1), (site, yard, 1), (site, copy, 0)):
        browser.post(f"{address}/delete").raise_for_status()
        assert pictures_on(site) == left


def test_one_address_cannot_fill_the_disk_with_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "UPLOADS", 1)
    with open_site(tmp_path) as site:
        visitor = site.another_browser(client=("203.0.113.7", 50000))
        assert visitor.post(f"{SHELF}/pictures", content=png()).json()["width"] == 60
        assert upload(visitor).status_code == 429


def test_an_exported_map_comes_back_the_same(site, yard):
    other = site.another_browser()
    again = upload(other, site.get(f"{yard}/export").content, "map.json").url.path
    assert plan_at(other, again) == plan_at(site, yard)
    assert "picture" in other.get(f"{again}/export").json()


def test_a_bare_picture_becomes_a_map_of_its_shape(site):
    plan = plan_at(site, upload(site, png((90, 60)), "stary_rynek.png").url.path)
    assert (plan["name"], plan["width"], plan["depth"], plan["terrain"]) == ("Stary rynek", 36, 24, [])


def test_a_map_is_its_keepers_alone(site, yard):
    other = site.another_browser()
    for page in ("", "/export", "/review", "/scenery.svg", "/fight"):
        assert other.get(yard + page).status_code == 404
    for action in ("/delete", "/copy", "/plan?revision=1"):
        assert other.post(yard + action, json={"name": "Mine"}).status_code == 404
    assert plan_at(site, yard)["name"] == "Yard"


def test_an_older_window_cannot_save_over_a_newer(site, yard):
    plan = plan_at(site, yard)
    assert site.post(f"{yard}/plan?revision=1", json=plan | {"name": "First"}).json() == {"revision": 2}
    assert site.post(f"{yard}/plan?revision=1", json=plan | {"name": "Second"}).status_code == 409
    copy = site.post(f"{SHELF}/copies", json=plan | {"name": "Second"}).json()["url"]
    assert [plan_at(site, each)["name"] for each in (yard, copy)] == ["First", "Second (copy)"]


def test_a_name_stays_text(site, yard):
    name = '<i a="b">{x}</i>'
    site.post(f"{yard}/plan?revision=1", json=plan_at(site, yard) | {"name": name}).raise_for_status()
    for page in (SHELF, yard, f"{yard}/fight", battle_on(site, yard).path):
        response = site.get(page)
        assert name in words_on(response) and name not in response.text


def test_a_lobby_takes_a_map_and_gives_it_back(site, yard):
    room = Lobby.made_by(site, "Ola", 2, "afterglow")
    plain, guest = room.table.pack.digest, room.guest("Lev")
    room.do("afterglow/map", map=id_of(yard))
    assert "Yard 30″ by 20″" in words_on(guest.get(room.path))
    assert room.do("afterglow/map", by=room.onlooker()).status_code == 403
    assert "You have no such map." in words_on(room.do("afterglow/map", by=guest, map=id_of(yard)))
    room.do("afterglow/map", by=guest)
    assert room.table.pack.digest == plain


def test_a_walled_off_zone_or_a_scenario_without_its_terrain_is_refused_with_the_reason(site, yard):
    room = Lobby.made_by(site, "Ola", 2, "afterglow", **{"option.scenario": "high-ground"})
    assert "cannot be scored on that map" in words_on(room.do("afterglow/map", map=id_of(yard)))
    offered = site.get(f"{yard}/fight").text
    assert 'value="turf-war"' in offered and 'value="high-ground"' not in offered
    plan = plan_at(site, yard) | {"gaps": [], "zones": [{"box": [3, 10, 6, 20, 0]}, {"box": [27, 10, 6, 20, 0]}]}
    site.post(f"{yard}/plan?revision=1", json=plan).raise_for_status()
    assert "is walled off from the other" in words_on(site.post(f"{yard}/fight", data={"name": "Ola"}))


def test_a_battle_outlives_its_map_and_moves_house_with_its_picture(site, yard, tmp_path_factory):
    room = battle_on(site, yard)
    room.guest("Lev")
    room.do("start")
    site.post(f"{yard}/delete")
    address = f"/pictures/{room.table.content.table[MAP].picture}.webp"
    assert address in site.get(f"/t/{room.id}").text
    site.call(tables.abandon, Access.to(room.table, "referee"))
    exported = site.call(transfers.export, Access.to(room.table, "seat-0")).data
    assert len(json.loads(exported)["pictures"]) == 1
    with open_site(tmp_path_factory.mktemp("elsewhere")) as elsewhere:
        assert elsewhere.get(address).status_code == 404
        elsewhere.call(transfers.import_table, exported)
        assert elsewhere.get(address).content == site.get(address).content
