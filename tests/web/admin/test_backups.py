"""Scheduled backups, and what the admin page says of them and of the server's health."""

import asyncio
import re
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest

from app.db import bot_turns
from app.services import health
from app.services.backups import archive, overview, schedule
from app.services.table import now
from tests.support.api import Client
from tests.support.club import signed_in
from tests.support.server import make_hall, open_site, wait_until


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def admin(tmp_path, stick):
    with open_site(tmp_path, club=True, backups_kept=2, backup_copy_dir=stick) as site:
        yield signed_in(site, "Ana", "admin")


@pytest.fixture
def later(monkeypatch):
    """Lets time pass for the backups."""
    clock = SimpleNamespace(moment=now())
    for module in (schedule, overview):
        monkeypatch.setattr(module, "now", lambda: clock.moment)

    def let_pass(**span):
        clock.moment += timedelta(**span)

    return let_pass


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def warnings(admin):
    return " ".join(re.findall(r'class="notice bad">(.*?)</p>', admin.get("/admin/audit").text, re.S))


def test_backups_are_made_daily_copied_and_rotated_and_other_files_stay(admin, stick, later, tmp_path):
    (stick / "doomtrack-mine-scheduled.zip").touch()
    made = set()
    for _half_day in range(7):
        admin.call(schedule.tend)
        made.update(names(tmp_path / "backups"))
        later(hours=12)
    assert len(made) == 4
    assert names(tmp_path / "backups") == sorted(made)[-2:]
    assert names(stick) == [*sorted(made)[-2:], "doomtrack-mine-scheduled.zip"]
    assert archive.is_backup(stick / max(made))
    assert admin.get("/admin/backups").text.count("Copied to the second folder") == 2
    assert warnings(admin) == ""


def test_an_unplugged_disk_is_reported_keeps_its_last_copies_and_is_caught_up(admin, stick, later, tmp_path):
    admin.call(schedule.tend)
    (first,) = names(stick)
    unplugged = stick.rename(tmp_path / "drawer")
    for _day in range(2):
        later(days=1)
        admin.call(schedule.tend)
    assert "could not be copied to the second folder: No such file" in warnings(admin)
    assert "The copy in the second folder is stale" in warnings(admin)
    assert "second folder is stale" in admin.get("/").text
    assert "second folder" not in signed_in(admin, "Bo").get("/").text

    unplugged.rename(stick)
    assert not re.search(r"notice bad(?![^>]* hidden)", admin.post("/admin/backups/retry").text)
    assert names(stick) == [first, max(names(tmp_path / "backups"))]


def test_a_failed_or_overdue_backup_is_reported_and_tried_again(admin, later, tmp_path):
    (tmp_path / "backups").touch()
    admin.call(schedule.tend)
    assert "The last backup failed: File exists" in warnings(admin)
    refused = admin.post("/admin/backups/download")
    assert refused.status_code == 409 and "No backup could be made" in refused.text
    (tmp_path / "backups").unlink()
    later(minutes=31)
    admin.call(schedule.tend)
    assert warnings(admin) == ""
    later(days=2)
    assert "Backups are overdue" in warnings(admin)


def test_an_admin_downloads_a_kept_backup_or_a_new_one_and_it_is_logged(admin, tmp_path):
    admin.call(schedule.tend)
    (name,) = names(tmp_path / "backups")
    (link,) = re.findall(r'href="([^"]+\.zip)"', admin.get("/admin/backups").text)
    assert admin.get(link).content == (tmp_path / "backups" / name).read_bytes()

    (tmp_path / "new.zip").write_bytes(admin.post("/admin/backups/download").content)
    assert archive.is_backup(tmp_path / "new.zip")
    assert names(tmp_path / "backups") == [name]
    assert admin.get("/admin/audit").text.count("was downloaded") == 2

    referee = signed_in(admin, "Bo", "referee")
    assert referee.get(link).status_code == referee.post("/admin/backups/download").status_code == 403
    for other in ("doomtrack-gone.zip", "..%2Fdoomtrack.sqlite3", "%00"):
        assert admin.get(f"/admin/backups/files/{other}").status_code == 404


def test_of_two_nodes_one_makes_the_backup(tmp_path, postgres_url):
    async def both(*nodes):
        await asyncio.gather(*map(schedule.tend, nodes))

    with open_site(tmp_path, database_url=postgres_url) as site:
        site.call(schedule.tend)
        assert names(tmp_path) == []  # there is nothing to lose yet
        Client(site)
        with closing(make_hall(tmp_path / "other", database_url=postgres_url)) as other:
            site.call(both, other)
    assert len(list(tmp_path.rglob("*.zip"))) == 1


def test_health_names_the_database_and_warns_of_a_full_disk_and_late_bots(tmp_path, database_url, monkeypatch):
    with open_site(tmp_path, database_url=database_url) as site:
        table = Client(site)
        site.hall.settings.club = True
        admin = signed_in(site, "Ana", "admin")
        monkeypatch.setattr(health, "LEAST_FREE", 0)
        wait_until(lambda: site.call(health.read_health).database.servers == 1)
        said = " ".join(re.sub(r"<[^>]+>", " ", admin.get("/admin/health").text).split())
        assert "All is well" in said and "Tables in play 1" in said
        assert f"Database {'PostgreSQL' if database_url else 'SQLite'} " in said

        monkeypatch.setattr(health, "LEAST_FREE", 2**62)
        monkeypatch.setattr(bot_turns, "claim", lambda *_arguments: [])
        long_ago = now() - timedelta(minutes=5)
        site.call(lambda hall: hall.database.write(bot_turns.schedule, table.created["id"], long_ago))
        assert "nearly full" in warnings(admin) and "5 minutes late" in warnings(admin)
