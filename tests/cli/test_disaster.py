"""A club loses its server, and has only a backup that was taken in the middle of its games."""

import asyncio
import shutil
from random import Random

import httpx
import pytest

from app.services.accounts import invitations, sessions
from tests.support.faults.crowd import Crowd
from tests.support.server import live_server

TABLES = 4
ANA = {"name": "Ana", "password": "correct horse"}

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def found_club(hall):
    """Its admin's API token."""
    token = await invitations.first_admin_token(hall)
    admin, _session = await invitations.accept(hall, token, ANA["password"], ANA["name"], "")
    return await hall.database.write(sessions.start, admin.id, sessions.Kind.API)


async def test_a_backup_taken_under_load_plays_on_in_the_other_database_with_the_old_links_and_passwords(
    doomtrack, tmp_path, database_url, postgres, monkeypatch
):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "club.zip"
    old.mkdir()
    async with httpx.AsyncClient(trust_env=False, timeout=60) as web:
        with live_server(old, club=True, database_url=database_url) as server:
            web.headers["Authorization"] = f"Bearer {server.call(found_club)}"
            crowd = Crowd(web, [server.url], ["runebound", "arkham", "afterglow"], Random())
            async with crowd.playing(TABLES):
                await crowd.every_table_plays_on()
                at_least = [(ledger, ledger.seen) for ledger in crowd.ledgers]
                monkeypatch.setenv("DOOMTRACK_DATABASE_URL", database_url or "")
                crowd.rush(2)
                assert (await asyncio.to_thread(doomtrack, "backup", file, "--data-dir", old)).status == 0
                await crowd.every_table_plays_on()
        shutil.rmtree(old)

        other_url = None if database_url else postgres.new_database()
        monkeypatch.setenv("DOOMTRACK_DATABASE_URL", other_url or "")
        assert doomtrack("restore", file, "--data-dir", new).status == 0
        assert "found nothing wrong" in doomtrack("check --data-dir", new).out
        with live_server(new, database_url=other_url) as server:
            crowd.urls, crowd.ledgers = [server.url], [ledger for ledger, _version in at_least]
            for ledger, version in at_least:
                ledger.go_back_to(server.table(ledger.created["id"]).version)
                assert ledger.seen >= version
            async with crowd.playing(len(crowd.ledgers)):
                await crowd.every_table_plays_on()
            await crowd.audit()

            with httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) as browser:
                browser.post("/sign-in", data=ANA | {"password": "wrong horse"})
                assert browser.get("/admin/backups").url.path == "/sign-in"
                browser.post("/sign-in", data=ANA)
                assert "Download a new backup" in browser.get("/admin/backups").text
                seat_link = httpx.URL(crowd.ledgers[0].created["seats"][0]["url"])
                assert 'id="prompt"' in browser.get(seat_link.path).text
