import pytest

from app.addons.afterglow.bands import shelf
from app.addons.afterglow.bands.files import read_band
from tests.support.bands import POLISH_SHEET, RAVENS, WARDENS
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site

pytestmark = pytest.mark.rule("AG-8")

SHELF = "/afterglow/bands"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data")) as opened:
        yield opened


@pytest.fixture
def site(server):
    return server.another_browser()


def started(site, faction=""):
    return site.post(SHELF, data={"faction": faction}).url.path


def imported(site, text=POLISH_SHEET):
    return site.post(f"{SHELF}/import", files={"file": ("banda.csv", text.encode())})


def saved(site, path):
    return read_band(site.get(f"{path}/export.json").content, "").band


def test_a_band_is_kept_for_its_keeper_alone(site):
    path = imported(site).url.path
    assert "Kruki 60 of 100 points · 4 models Own stat lines" in words_on(site.get(SHELF))
    stranger = site.another_browser()
    assert "Kruki" not in stranger.get(SHELF).text
    for page in ("", "/roster", "/export.csv"):
        assert stranger.get(path + page).status_code == 404
    for action in ("/title", "/units", "/copy", "/delete"):
        assert stranger.post(path + action).status_code == 404
    assert saved(site, path) == RAVENS


def test_a_failed_import_changes_nothing(site):
    response = imported(site, POLISH_SHEET.replace("nie", "tak"))
    assert response.status_code == 422
    assert "Row 7, column “Dowódca”: Jeż is a second leader." in words_on(response)
    assert "Kruki" not in site.get(SHELF).text
    assert imported(site, "," * 2_100_000).status_code == 413


def test_an_import_names_the_columns_that_it_left_out_and_names_stay_text(site):
    response = imported(site, 'Name,Leader,Points,Notes,Band\n<i>Oda,x,25,tall,"<i>""A"')
    assert "These columns were not read: Notes." in words_on(response)
    for page in (response, site.get(SHELF), site.get(f"{response.url.path}/roster")):
        assert "&lt;i&gt;" in page.text
        assert "<i>" not in page.text
    assert site.get(f"{response.url.path}/export.xlsx").headers["content-disposition"].endswith("''i-A.xlsx")


def test_a_copy_outlives_its_original(site):
    first = started(site, "wardens")
    second = site.post(f"{first}/copy").url.path
    site.post(f"{first}/delete")
    assert site.get(first).status_code == 404
    assert (saved(site, second).name, saved(site, second).units) == ("Copy of Lantern Wardens", WARDENS.units)


def test_namesakes_are_numbered_and_a_band_has_at_most_twenty_units(site):
    path = started(site)
    site.post(f"{path}/title", data={"name": "Horde", "limit": 300})
    statuses = [site.post(f"{path}/units").status_code for _ in range(21)]
    assert statuses == [200] * 20 + [409]
    assert [unit.name for unit in saved(site, path).units[:3]] == ["New unit", "New unit 2", "New unit 3"]


def test_a_second_click_on_remove_does_not_take_the_next_unit(site):
    path = started(site, "wardens")
    clicks = [site.post(f"{path}/units/1/deeds", data={"deed": "dismiss", "removals": 0}) for _ in range(2)]
    assert [click.status_code for click in clicks] == [200, 409]
    assert saved(site, path).units == (WARDENS.units[0], *WARDENS.units[2:])


def test_a_unit_goes_back_to_its_type_with_the_gear_that_it_bought(site):
    path = started(site, "wardens")
    site.post(f"{path}/units/1/deeds", data={"deed": "own", "removals": 0})
    site.post(f"{path}/units/1/gear", data={"take": "claws", "removals": 0})
    assert saved(site, path).units[1].weapons == ("rifle", "blade", "claws")
    site.post(f"{path}/units/1/deeds", data={"deed": "usual", "removals": 0})
    assert saved(site, path) == WARDENS


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("title", {"name": " ", "limit": 100}, "Enter a name."),
        ("title", {"name": "A", "limit": "1e99"}, "Points limit: enter a number from 0 to 999."),
        ("title", {"name": "A", "limit": "99.5"}, "Points limit: enter a whole number."),
        ("units", {"type": "dragon"}, "There is no such unit type."),
        ("units/0/gear", {"take": "laser", "removals": 0}, "There is no such weapon or ability."),
        ("units/7", {"name": "A", "removals": 0}, "The band had changed in the meantime."),
    ],
)
def test_a_refused_edit_says_why_and_changes_nothing(site, action, fields, cause):
    path = started(site, "wardens")
    assert cause in words_on(site.post(f"{path}/{action}", data=fields))
    assert saved(site, path) == WARDENS


def test_a_full_shelf_says_so(site, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_BANDS", 1)
    started(site)
    assert "Delete one first." in words_on(imported(site))


def test_the_lobby_seats_your_own_legal_band_for_you_or_for_a_bot(site):
    ravens, unfinished = (path.rpartition("/")[2] for path in (imported(site).url.path, started(site)))
    room = Lobby.made_by(site, "Ola", 2, "afterglow")
    assert "The band has no leader." in words_on(site.get(room.path))
    assert room.do("band", seat=0, band=unfinished).status_code == 422
    guest = room.guest("Lev")
    assert "Kruki" not in guest.get(room.path).text
    assert room.do("band", by=guest, seat=1, band=ravens).status_code == 404
    room.do("leave", by=guest, seat=1)
    room.do("bot", seat=1)
    room.do("band", seat=1, band=ravens)
    assert room.table.content.faction[room.table.seats[1].character].name == "Kruki"
