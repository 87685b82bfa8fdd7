"""Every release's database, backup and files open in this one, and their games go on."""

import gzip
import json
from random import Random

import pytest

from app.addons.afterglow.campaigns.campaign import PATH as CAMPAIGNS
from app.addons.afterglow.maps import shelf
from app.services import Access, play, replay
from app.services.accounts import members
from app.services.table import seat_role
from tests.support import maps
from tests.support.campaigns import Campaigning
from tests.support.pages import words_on
from tests.support.server import open_site, wait_until

GAMES = ("runebound", "arkham", "afterglow")


@pytest.fixture
def folder(release, tmp_path):
    """A data folder as that release left it."""
    packed = (release.folder / "doomtrack.sqlite3.gz").read_bytes()
    (tmp_path / "doomtrack.sqlite3").write_bytes(gzip.decompress(packed))
    return tmp_path


def open_club(folder, **settings):
    return open_site(folder, games=(), club=True, backup_hours=0, **settings)


def signed_in(site, name, club):
    browser = site.another_browser()
    signing_in = browser.post("/sign-in", data={"name": name, "password": club["password"]}, follow_redirects=False)
    assert signing_in.status_code == 303
    return browser


def play_on(site, table_id, links, answers):
    """By these links, with random answers. Returns the table."""
    luck = Random(0)

    def awaited():
        table = site.table(table_id)
        return (table.over or not table.bots_to_move) and table

    for _answer in range(answers):
        if (table := wait_until(awaited)).over:
            break
        prompt = table.prompt(next(seat for seat in table.waiting_for if not table.seats[seat].bot))
        access = Access(table_id, (links[seat_role(prompt.seat)],))
        site.call(play.answer, access, prompt.seat, prompt.id, luck.choice(prompt.legal).id)
    return site.table(table_id)


def assert_goes_on(site, club, answers):
    assert {member.name: member.role for member in site.call(members.everyone)} == club["members"]
    for was in club["tables"]:
        table = site.table(was["id"])
        assert (table.status, table.version, table.waiting_for) == (was["status"], was["version"], was["waiting_for"])
        assert ([seat.name for seat in table.seats], table.links) == (was["names"], was["links"])
        if was["status"] == "playing":
            assert play_on(site, was["id"], was["links"], answers).version > was["version"]


def test_a_database_passes_the_check_and_its_games_go_on(release, folder, doomtrack):
    club = release.read("club.json")
    found = doomtrack("check", "--data-dir", folder)
    assert all(each in found for each in (f"{len(club['tables'])} tables", "3 packs", "1 band", "1 map", "1 campaign"))
    with open_club(folder) as site:
        assert_goes_on(site, club, answers=3)
        admin = next(member for member in site.call(members.everyone) if member.is_admin)
        signed_in(site, admin.name, club)
        saved = site.call(shelf.find, admin.id, club["map"]["id"])
    from_its_file = maps.opened((release.folder / "map.json").read_bytes())
    assert from_its_file.picture and saved.plan.picture == club["map"]["picture"]
    assert from_its_file.plan.to_json() | {"picture": saved.plan.picture} == saved.plan.to_json()


def test_a_backup_restores_and_its_games_go_on(release, tmp_path, doomtrack):
    doomtrack("restore", release.folder / "backup.zip", "--data-dir", tmp_path)
    with open_club(tmp_path) as site:
        assert_goes_on(site, release.read("club.json"), answers=1)


@pytest.mark.long
def test_a_backups_games_end_on_either_database(release, tmp_path, database_url, doomtrack, monkeypatch):
    monkeypatch.setenv("DOOMTRACK_DATABASE_URL", database_url or "")
    doomtrack("restore", release.folder / "backup.zip", "--data-dir", tmp_path)
    club = release.read("club.json")
    with open_club(tmp_path, database_url=database_url) as site:
        assert_goes_on(site, club, answers=20_000)
        assert all(site.table(was["id"]).over for was in club["tables"] if was["status"] != "lobby")
        campaign = Campaigning(signed_in(site, "Admin", club), f"{CAMPAIGNS}/{club['campaign']['id']}")
        campaign.begin(signed_in(site, "Gość", club))
        assert campaign.now.run.round == club["campaign"]["round"] + 1


@pytest.mark.long
def test_a_databases_pages_open_and_so_does_each_moment_of_its_games(release, folder):
    club = release.read("club.json")
    with open_club(folder) as site:
        admin = signed_in(site, "Admin", club)
        for was in club["tables"]:
            page = site.get(f"/k/{was['links']['watch']}").raise_for_status()
            assert 'id="board"' in page.text or was["status"] == "lobby"
            table = site.table(was["id"])
            for version in range(0 if table.version is None else table.version + 1):
                assert site.call(replay.match_at, table, version).version == version
        roster = admin.get(f"/afterglow/bands/{club['band']['id']}/roster")
        assert club["band"]["reading"]["units"][0]["name"] in words_on(roster)
        for path in (
            *("/", "/club", "/club/games", "/club/plans", "/admin/audit", "/account/export"),
            *(f"/packs/{game}/{digest}/" for game, digest in club["packs"].items()),
            f"{maps.SHELF}/{club['map']['id']}",
            f"/pictures/{club['map']['picture']}.webp",
            f"{CAMPAIGNS}/{club['campaign']['id']}",
        ):
            assert admin.get(path, follow_redirects=False).status_code == 200, path


@pytest.mark.parametrize("status", ["playing", pytest.param("finished", marks=pytest.mark.long)])
def test_an_export_verifies_and_imports_and_plays_on(release, status, tmp_path, doomtrack):
    with open_site(tmp_path, games=()) as site:
        for file in (release.folder / "exports" / f"{game}-{status}.json" for game in GAMES):
            assert "Verified: all" in doomtrack("verify", file)
            table = site.table(site.post("/api/v1/imports", content=file.read_bytes()).raise_for_status().json()["id"])
            assert (table.status, table.version) == (status, len(json.loads(file.read_bytes())["moves"]) - 1)
            assert table.over or play_on(site, table.id, table.links, 3).version > table.version


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("games_played", [0, pytest.param(3, marks=pytest.mark.long)])
def test_a_pack_still_lies_over_the_built_in_content(release, game, games_played, doomtrack):
    assert "No faults" in doomtrack("pack", "check", release.folder / "packs" / f"{game}.zip", "--games", games_played)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_bands_file_reads_as_it_did(release, ending, doomtrack):
    was = release.read("club.json")["band"]["reading"]
    now = json.loads(doomtrack("band", "show", release.folder / f"band.{ending}", "--json"))
    assert now["points"] == was["points"]
    assert all(old.items() <= new.items() for old, new in zip(was["units"], now["units"], strict=True))
