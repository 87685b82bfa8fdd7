"""`backup`, `restore`, `check` and `move`, and what an upgrade does to a database."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from sqlalchemy import JSON, text

from app.cli.opening import open_hall
from app.db import migrate
from app.db.copying import tables_of
from app.db.database import Database
from app.db.models import Moment
from app.db.schema import metadata
from app.services import Settings
from app.services.backups import archive
from tests.support import bands, maps, packs
from tests.support.api import Client
from tests.support.campaigns import Campaigning
from tests.support.digs import TWISTS
from tests.support.server import open_site, wait_until


@pytest.fixture
def use(monkeypatch):
    """Points the commands at a database."""
    return lambda url: monkeypatch.setenv("DOOMTRACK_DATABASE_URL", url or "")


@pytest.fixture
def club(tmp_path):
    """A data folder with one table, three moves in."""
    folder = tmp_path / "club"
    folder.mkdir()
    with open_site(folder, TWISTS) as site:
        miner = Client(site, "mine", 1)
        for _move in range(3):
            miner.move(0, "pace")
    return folder


def database_in(folder, url=None):
    return closing(Database(Settings(data_dir=folder, database_url=url).database))


def run_sql(folder, *statements, url=None):
    with database_in(folder, url) as database, database.rebuilding() as connection:
        results = [connection.execute(text(statement)) for statement in statements]
        return results[-1].all() if results[-1].returns_rows else None


def everything(folder, url=None):
    with database_in(folder, url) as database, database.engine.connect() as connection:
        stored = metadata().tables.items()
        return {name: sorted(connection.execute(table.select()).all(), key=repr) for name, table in stored}


def fill_every_table(folder):
    """A row of awkward values for each table that is empty, whoever added it. All its keys are 7."""
    samples = {str: "7", int: 7, float: 0.1, bool: True, bytes: b"\0\xff"}

    def value(column):
        if isinstance(column.type, JSON):
            return {"z": None, "a": ["\0", "Żółć", 2**70]}
        if isinstance(column.type, Moment):
            return datetime(2030, 3, 31, 1, 2, 3, 456789, UTC)
        return samples.get(column.type.python_type) or datetime(2030, 3, 31).date()

    with database_in(folder) as database, database.rebuilding() as connection:
        for table in metadata().tables.values():
            connection.execute(table.insert(), {column.name: value(column) for column in table.columns})


def test_every_row_of_every_table_survives_a_trip_through_postgresql(doomtrack, club, tmp_path, postgres_url, use):
    fill_every_table(club)
    run_sql(club, "UPDATE tables SET rematch = '7'")  # a reference to a later row
    before = everything(club)
    assert all(before.values())
    assert "Moved 2 tables" in doomtrack("move", postgres_url, "--data-dir", club).out
    assert everything(club) == everything(club, postgres_url) == before

    use(postgres_url)
    assert doomtrack("backup", tmp_path / "all.zip", "--data-dir", club).status == 0
    use(None)
    assert doomtrack("restore", tmp_path / "all.zip", "--data-dir", tmp_path / "new").status == 0
    assert everything(tmp_path / "new") == before

    with database_in(club, postgres_url) as database, database.engine.connect() as connection:
        stored = tables_of(connection)
        assert sum(len(table.foreign_keys) for table in stored.values()) == sum(
            len(table.foreign_keys) for table in metadata().tables.values()
        )
        assert connection.scalars(text("SELECT last_value FROM pg_sequences WHERE last_value <> 7")).all() == []


def test_restore_replaces_data_only_when_asked_and_keeps_what_it_replaced(
    doomtrack, complaint, club, tmp_path, database_url, use
):
    file, home = tmp_path / "club.zip", tmp_path / "home"
    doomtrack("backup", file, "--data-dir", club)
    use(database_url)
    assert "Restored 1 table" in doomtrack("restore", file, "--data-dir", home).out
    run_sql(home, "UPDATE seats SET name = 'Ana'", url=database_url)
    assert "--replace" in complaint("restore", file, "--data-dir", home)
    assert run_sql(home, "SELECT name FROM seats", url=database_url) == [("Ana",)]

    former = doomtrack("restore --replace", file, "--data-dir", home).out.split()[-1]
    assert everything(home, database_url) == everything(club)
    doomtrack("restore --replace", former, "--data-dir", home)
    assert run_sql(home, "SELECT name FROM seats", url=database_url) == [("Ana",)]


def test_nothing_is_restored_under_a_running_server(doomtrack, complaint, club, tmp_path, database_url, use):
    doomtrack("backup", tmp_path / "club.zip", "--data-dir", club)
    use(database_url)
    with open_site(tmp_path, database_url=database_url) as site:
        site.hall.database.reserve()
        if database_url:
            wait_until(lambda: run_sql(club, "SELECT 1 FROM pg_locks WHERE mode = 'ShareLock'", url=database_url))
        assert "server is running" in complaint("restore --replace", tmp_path / "club.zip", "--data-dir", tmp_path)
        assert Client(site).move(0, "rest").status_code == 200


def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_has_gone(complaint, club):
    with closing(open_hall(Settings(data_dir=club), serving=True)):
        assert "one server at a time" in complaint("serve --port 0 --data-dir", club)
    open_hall(Settings(data_dir=club), serving=True).close()


def test_a_backup_that_a_browser_unpacked_restores_as_it_is_or_zipped_again(doomtrack, complaint, club, tmp_path):
    assert " kB)" in doomtrack("backup", tmp_path / "club.zip", "--data-dir", club).out
    unpacked = tmp_path / "Downloads" / "backup"
    shutil.unpack_archive(tmp_path / "club.zip", unpacked)
    with ZipFile(shutil.make_archive(tmp_path / "again", "zip", unpacked.parent), "a") as again:
        again.writestr(f"__MACOSX/backup/._{archive.MANIFEST}", b"\0\5\26\7")
    for number, file in enumerate((unpacked, again.filename)):
        assert doomtrack("restore", file, "--data-dir", tmp_path / str(number)).status == 0
        assert everything(tmp_path / str(number)) == everything(club)
    assert "is not a Doomtrack backup" in complaint("restore", club, "--data-dir", tmp_path / "other")


def test_a_damaged_or_newer_backup_is_refused_and_changes_nothing(doomtrack, complaint, club, tmp_path):
    good, bad = tmp_path / "good.zip", tmp_path / "bad.zip"
    doomtrack("backup", good, "--data-dir", club)
    data, before = good.read_bytes(), (club / "doomtrack.sqlite3").read_bytes()
    with ZipFile(good) as files:  # a flip in a header's date would harm nothing, so each is in a file's own bytes
        largest = sorted(files.infolist(), key=lambda file: file.compress_size)[-3:]
    middles = [file.header_offset + len(file.FileHeader()) + file.compress_size // 2 for file in largest]
    flipped = [data[:at] + bytes([data[at] ^ 16]) + data[at + 1 :] for at in middles]
    for damaged in (b"", b"not a backup", data[: len(data) // 2], data[:-1], before, *flipped):
        bad.write_bytes(damaged)
        assert "is damaged, or is not" in complaint("restore --replace", bad, "--data-dir", club)
    for newer in ({"format": 2}, {"migration": "9999"}):
        with ZipFile(good) as old, ZipFile(bad, "w") as new:
            new.writestr(archive.MANIFEST, json.dumps(json.loads(old.read(archive.MANIFEST)) | newer))
        assert "newer Doomtrack" in complaint("restore --replace", bad, "--data-dir", club)
    assert "No such file" in complaint("restore", tmp_path / "missing", "--data-dir", club)
    assert (club / "doomtrack.sqlite3").read_bytes() == before
    assert [path.name for path in club.iterdir()] == ["doomtrack.sqlite3"]


def test_a_restore_that_fails_halfway_leaves_the_database_as_it_was(
    doomtrack, complaint, club, tmp_path, database_url, use
):
    good, bad, home = tmp_path / "good.zip", tmp_path / "bad.zip", tmp_path / "home"
    doomtrack("backup", good, "--data-dir", club)
    before = everything(club)
    run_sql(club, "DROP TABLE visits")
    doomtrack("backup", bad, "--data-dir", club)
    use(database_url)
    doomtrack("restore", good, "--data-dir", home)
    assert "“visits” is missing" in complaint("restore --replace", bad, "--data-dir", home)
    assert everything(home, database_url) == before


def test_a_backup_replaces_a_database_that_no_longer_opens(doomtrack, complaint, club, tmp_path):
    doomtrack("backup", tmp_path / "club.zip", "--data-dir", club)
    (club / "doomtrack.sqlite3").write_text("rubbish" * 100)
    assert "--replace" in complaint("restore", tmp_path / "club.zip", "--data-dir", club)
    doomtrack("restore --replace", tmp_path / "club.zip", "--data-dir", club)
    assert "Checked 1 table, and found nothing wrong" in doomtrack("check --data-dir", club).out
    assert [path.read_text() for path in club.glob("*.damaged-*")] == ["rubbish" * 100]


def test_backup_overwrites_only_an_earlier_backup_and_needs_a_database(doomtrack, complaint, club, tmp_path):
    for _night in range(2):
        assert doomtrack("backup", tmp_path / "club.zip", "--data-dir", club).status == 0
    assert (tmp_path / "club.zip").stat().st_mode & 0o077 == 0
    assert "not an earlier backup" in complaint("backup", club / "doomtrack.sqlite3", "--data-dir", club)
    assert "is a folder" in complaint("backup", tmp_path, "--data-dir", club)
    assert "Cannot write" in complaint("backup", tmp_path / "nowhere" / "club.zip", "--data-dir", club)
    for line in (f"backup {tmp_path}/other.zip", "check", "check --upgrade", "move postgresql://"):
        assert "There is no database" in complaint(line, "--data-dir", tmp_path / "mistyped")
    assert "PostgreSQL" in complaint("move --data-dir", club)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["club", "club.zip"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE moves SET snapshot = x'00' WHERE version = 3", "save is damaged"),
        ("UPDATE moves SET snapshot = x'00' WHERE version = 1", "Move 1 is damaged"),
        ("DELETE FROM moves WHERE version = 2", "has a gap"),
        ("UPDATE seats SET bot = 'standard'", "not scheduled"),
    ],
)
def test_check_names_the_table_that_fails_and_no_other(doomtrack, club, damage, cause):
    ((damaged,),) = run_sql(club, damage, "SELECT id FROM tables")
    with open_site(club, TWISTS) as site:
        sound = Client(site).created["id"]
    for line in ("check", "check --upgrade"):
        checked = doomtrack(line, "--data-dir", club)
        assert (checked.status, checked.err) == (1, "1 of 2 tables failed the check.\n")
        assert f"Table {damaged}: " in checked.out and cause in checked.out and sound not in checked.out


def test_check_opens_what_people_have_saved_and_names_each_that_fails(doomtrack, tmp_path):
    with open_site(tmp_path) as site:
        site.post("/afterglow/bands/import", files={"file": ("Kruki.csv", bands.POLISH_SHEET)}).raise_for_status()
        maps.upload(site).raise_for_status()
        packs.upload(site, "afterglow", packs.from_the_manual("afterglow")).raise_for_status()
        Campaigning.founded_by(site)
    sound = "Checked 0 tables, 1 pack, 1 picture, 1 band, 1 campaign and 1 map, and found nothing wrong.\n"
    assert doomtrack("check --data-dir", tmp_path).out == sound
    run_sql(
        tmp_path,
        "UPDATE uploaded_packs SET data = x'00'",
        "UPDATE pictures SET data = x'00'",
        "UPDATE afterglow_bands SET data = json_set(data, '$.units', 7)",
        "UPDATE afterglow_campaigns SET data = json_set(data, '$.format', 99)",
        "UPDATE afterglow_maps SET plan = json_set(plan, '$.width', 'wide')",
    )
    for line in ("check", "check --upgrade"):
        checked = doomtrack(line, "--data-dir", tmp_path)
        named = [said.split()[0] for said in checked.out.splitlines() if not said.startswith("Rehearsed")]
        assert (checked.status, named) == (1, ["Pack", "Picture", "Band", "Campaign", "Map"])
        assert checked.err.endswith("1 of 1 campaign and 1 of 1 map failed the check.\n")


def as_first_released(club, folder, url):
    """The club's table in a database of the oldest schema."""
    folder.mkdir()
    rows = everything(club)
    with database_in(folder, url) as database, database.rebuilding() as connection:
        migrate.upgrade(connection, "0001")
        old = tables_of(connection)
        for name in ("packs", "tables", "seats", "links", "moves"):
            for row in rows[name]:
                kept = {key: value for key, value in row._asdict().items() if key in old[name].c and value is not None}
                connection.execute(old[name].insert(), kept)
    return rows["links"]


def test_an_upgrade_is_rehearsed_on_a_copy_then_backed_up_and_old_games_play_on(
    doomtrack, club, tmp_path, database_url, use
):
    old = tmp_path / "old"
    seat = next(link for link in as_first_released(club, old, database_url) if link.role == "seat-0")
    use(database_url)
    rehearsal = doomtrack("check --upgrade --data-dir", old).out
    assert f"from 0001 to {migrate.newest_schema()}" in rehearsal and "1 table, and found nothing wrong" in rehearsal
    assert run_sql(old, "SELECT * FROM alembic_version", url=database_url) == [("0001",)]

    open_hall(Settings(data_dir=old)).close()
    (before_upgrade,) = (old / "backups").iterdir()
    assert json.loads(ZipFile(before_upgrade).read(archive.MANIFEST))["migration"] == "0001"
    use(None)
    doomtrack("restore", before_upgrade, "--data-dir", tmp_path / "restored")

    for folder, url in ((old, database_url), (tmp_path / "restored", None)):
        with open_site(folder, TWISTS, database_url=url) as site:
            site.headers["Authorization"], path = f"Bearer {seat.token}", f"/api/v1/tables/{seat.table_id}"
            move = {"prompt": site.get(path).json()["prompt"]["id"], "option": "pace"}
            assert site.post(f"{path}/moves", json=move).json()["view"]["gold"] == [4]


def test_there_is_no_upgrade_without_a_backup(complaint, club, tmp_path):
    as_first_released(club, tmp_path / "old", None)
    (tmp_path / "old" / "backups").touch()
    assert "was not upgraded" in complaint("serve --port 0 --data-dir", tmp_path / "old")
    assert run_sql(tmp_path / "old", "SELECT * FROM alembic_version") == [("0001",)]


def test_nodes_that_start_together_back_up_and_migrate_once(club, tmp_path, postgres_url):
    as_first_released(club, tmp_path / "old", postgres_url)
    together = threading.Barrier(3)

    def start(_node):
        together.wait()
        open_hall(Settings(data_dir=tmp_path / "old", database_url=postgres_url), serving=True).close()

    with ThreadPoolExecutor(3) as nodes:
        list(nodes.map(start, range(3)))
    assert len(list((tmp_path / "old" / "backups").iterdir())) == 1


def test_going_back_restores_the_earlier_backup_over_a_newer_database(
    doomtrack, complaint, club, tmp_path, database_url, use
):
    file, home = tmp_path / "club.zip", tmp_path / "home"
    doomtrack("backup", file, "--data-dir", club)
    use(database_url)
    doomtrack("restore", file, "--data-dir", home)
    later = "CREATE TABLE trophies (won_at VARCHAR REFERENCES tables (id))"
    run_sql(home, later, "UPDATE alembic_version SET version_num = '9999'", url=database_url)
    for line in ("serve --port 0", "check", "check --upgrade"):
        assert "newer Doomtrack" in complaint(line, "--data-dir", home)
    assert doomtrack("restore --replace", file, "--data-dir", home).status == 0
    assert everything(home, database_url) == everything(club)


def test_a_migration_that_rebuilds_a_table_deletes_none_of_its_moves(club):
    run_sql(club, "CREATE TABLE new AS SELECT * FROM tables", "DROP TABLE tables", "ALTER TABLE new RENAME TO tables")
    assert run_sql(club, "SELECT count(*) FROM moves") == [(4,)]
