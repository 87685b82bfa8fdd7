"""These fill every database table that has a `keeper`, so a new one is covered without being named here."""

from base64 import b64decode
from datetime import datetime

import pytest
from sqlalchemy import JSON, insert, select

from app.addons.afterglow.campaigns.models import CampaignerRow
from app.addons.afterglow.maps import shelf
from app.db.schema import metadata
from app.services import Status
from app.services.accounts import belongings
from app.services.table import now
from app.services.tokens import new_id
from app.web.identity import BROWSER_COOKIE
from tests.support import maps
from tests.support.club import PASSWORD, joined, signed_in
from tests.support.digs import TWISTS
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site


@pytest.fixture
def site(tmp_path, database_url):
    with open_site(tmp_path, TWISTS, club=True, database_url=database_url) as opened:
        yield opened


def kept_tables():
    return [table for table in belongings.kept_tables() if table.name != "visits"]


def add_row(session, table, keeper):
    """With made-up values, and whatever rows it must refer to."""

    def value_of(column):
        if column.name == "keeper":
            return keeper
        for key in column.foreign_keys:
            return add_row(session, key.column.table, keeper)[key.column.name]
        kind = getattr(column.type, "impl_instance", column.type)
        made_up = {str: new_id(), datetime: now(), bytes: b"\xff", bool: False}
        return {} if isinstance(kind, JSON) else made_up.get(kind.python_type, 1)

    values = {column.name: value_of(column) for column in table.c if not column.nullable or column.name == "keeper"}
    session.execute(insert(table).values(values))
    return values


def give_one_of_everything(site, keeper):
    site.call(lambda hall: hall.database.write(lambda session: [add_row(session, t, keeper) for t in kept_tables()]))


def tables_that_mention(site, text):
    def search(session):
        return {table.name for table in metadata().sorted_tables if text in str(session.execute(select(table)).all())}

    return site.call(lambda hall: hall.database.read(search))


def test_what_a_guest_made_comes_with_them_is_exported_and_goes_with_their_account(site, admin):
    guest = Lobby.made_by(admin, "Ana", 2, "dig").guest()
    browser = guest.cookies[BROWSER_COOKIE]
    give_one_of_everything(site, browser), give_one_of_everything(site, admin.member.id)
    bo = joined(admin, "Bo", guest, bring=True)
    assert tables_that_mention(site, browser) == set()

    kept = bo.get("/account/export").json()["kept"]
    assert {"afterglow_bands", "contacts"} <= {table.name for table in kept_tables()}
    assert all(kept[table.name] for table in kept_tables())
    admins = admin.get("/account/export").json()["kept"]
    assert kept["afterglow_bands"][0] not in admins["afterglow_bands"]

    bo.post("/account/delete", data={"current": PASSWORD}).raise_for_status()
    assert tables_that_mention(site, bo.member.id) == set()
    assert admin.get("/account/export").json()["kept"] == admins


def test_a_member_takes_their_data_and_leaves_and_the_others_play_on(site, admin):
    bo = joined(admin, "Bożena", email="bo@example.org")
    shared, solo = Lobby.made_by(bo, "Bożena", 2, "dig"), Lobby.made_by(bo, "Bożena", 2, "dig")
    admin.post(shared.door(), data={"name": "Ana"})
    shared.do("start")
    bo.post(f"/t/{shared.id}/seat-0/chat", data={"text": "Dzień dobry"})
    admin.post(f"/t/{shared.id}/seat-1/chat", data={"text": "Good morning"})
    links = shared.table.links

    export = bo.get("/account/export")
    assert export.json()["member"]["email"] == "bo@example.org"
    assert [[said["text"] for said in seat["chat"]] for seat in export.json()["seats"]] == [["Dzień dobry"], []]
    assert not any(secret in export.text for secret in (*links.values(), "argon2", shared.table.code))

    assert bo.post("/account/delete", data={"current": "guess"}).status_code == 403
    bo.post("/account/delete", data={"current": PASSWORD})
    assert tables_that_mention(site, "Bożena") == {"audit_log"}
    assert tables_that_mention(site, "Dzień") == tables_that_mention(site, "bo@example.org") == set()
    assert [site.get(f"/k/{links[role]}").status_code for role in ("seat-0", "referee")] == [404, 404]
    assert (shared.table.seats[0].bot, solo.table.status) == ("standard", Status.ABANDONED)
    assert "Good morning" in words_on(admin.get(f"/t/{shared.id}"))


def test_a_campaign_goes_with_the_last_of_its_players(site, admin):
    bo, cy = signed_in(site, "Bo").member, signed_in(site, "Cy").member

    def gather(session):
        place = add_row(session, CampaignerRow.__table__, bo.id)
        session.add(CampaignerRow(**place | {"keeper": cy.id}))
        return place["campaign_id"]

    campaign = site.call(lambda hall: hall.database.write(gather))
    admin.post(f"/admin/members/{bo.id}/remove")
    assert tables_that_mention(site, campaign) == {"afterglow_campaigns", "afterglow_campaigners"}
    admin.post(f"/admin/members/{cy.id}/remove")
    assert tables_that_mention(site, campaign) == set()


def test_a_members_pictures_are_exported_and_go_with_them_unless_others_have_a_use_for_them(site, admin):
    bo = signed_in(site, "Bo")

    def uploaded(colour, by=bo):
        maps.upload(by, maps.png((600, 600), colour), f"{colour}.png").raise_for_status()
        return site.call(shelf.maps_of, by.member.id)[0]

    def lobby_on(saved):
        lobby = Lobby.made_by(bo, "Bo", 2, "afterglow")
        lobby.do("afterglow/map", map=saved.id).raise_for_status()
        assert saved.plan.picture in str(lobby.table.pack.data)
        return lobby

    unused, solo, shared, common = map(uploaded, ("red", "green", "blue", "black"))
    uploaded("black", admin)
    lobby_on(solo), lobby_on(shared).guest()
    addresses = {each.plan.picture: f"/pictures/{each.plan.picture}.webp" for each in (unused, solo, shared, common)}

    exported = bo.get("/account/export").json()["pictures"]
    assert {key: b64decode(data) for key, data in exported.items()} == {
        digest: site.get(address).content for digest, address in addresses.items()
    }
    admin.post(f"/admin/members/{bo.member.id}/remove").raise_for_status()
    assert [site.get(address).status_code for address in addresses.values()] == [404, 404, 200, 200]
