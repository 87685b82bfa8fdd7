import pytest

from app.services import Access, listings, sequels
from app.services.accounts import invitations
from tests.support.club import PASSWORD, accept, another_device, invitation, joined, signed_in
from tests.support.club_life import beats, started
from tests.support.digs import TWISTS
from tests.support.pages import Lobby, field_on, words_on
from tests.support.server import open_site


def page_at(lobby, browser):
    """Where the table's address leads this browser."""
    response = browser.get(f"/t/{lobby.id}")
    return response.url.path.rpartition("/")[2] if response.is_success else response.status_code


def knock(lobby, seat):
    browser = lobby.maker.another_browser()
    browser.post(lobby.door("/knock"), data={"seat": seat}).raise_for_status()
    return browser, lobby.table.open_knocks[-1].id


@pytest.fixture
def lobby(admin):
    return Lobby.made_by(admin, "Ana", 2, "dig")


def test_a_members_seat_follows_them_to_another_device_and_stays_on_none_after_signing_out(admin, lobby):
    lobby.guest(), lobby.do("start")
    phone = another_device(admin)
    assert (page_at(lobby, phone), phone.get(f"/t/{lobby.id}/referee").status_code) == ("seat-0", 200)
    phone.post("/sign-out")
    assert page_at(lobby, phone) == "sign-in"
    assert phone.post(f"/t/{lobby.id}/seat-0/chat", data={"text": "Hello"}).status_code == 403


def test_a_guest_plays_at_one_table_and_keeps_the_seat_on_signing_up(site, admin, lobby):
    guest = lobby.guest()
    lobby.do("start")
    assert (page_at(lobby, guest), guest.get("/new/dig").url.path) == ("seat-1", "/sign-in")
    lev = joined(admin, "Лев", guest, bring=True)
    assert lobby.table.seats[1].member == lev.member.id
    for device in (lev, another_device(lev)):
        assert lobby.id in device.get("/").text
        assert page_at(lobby, device) == "seat-1"


def test_on_a_shared_computer_a_member_can_leave_a_guests_seat_alone(admin, lobby):
    computer = lobby.guest()
    lobby.do("start")
    joined(admin, "Bo", computer)
    assert (lobby.table.seats[1].member, page_at(lobby, computer)) == (None, 403)
    computer.post("/sign-out")
    assert page_at(lobby, computer) == "seat-1"


def test_signing_in_merges_a_guests_tables_with_the_members_own(site, admin, lobby):
    bo, laptop = joined(admin, "Bo"), lobby.guest("Bo")
    for browser in (bo, laptop):
        browser.get(f"/k/{lobby.table.links['watch']}")
    laptop.post("/sign-in", data={"name": "Bo", "password": PASSWORD, "bring": True}).raise_for_status()
    lobby.do("start")
    assert page_at(lobby, bo) == "seat-1"


def test_nobody_can_knock_for_a_members_seat(site, lobby):
    assert "by signing in" in words_on(site.post(lobby.door("/knock"), data={"seat": 0}))
    assert not lobby.table.open_knocks


@pytest.mark.parametrize("moment", ["in the lobby", "in play", "trusted with the referee's powers", "after the end"])
def test_a_duellist_cannot_answer_their_own_knock_for_the_opponents_seat(tmp_path, moment):
    async def trust_the_maker(hall):
        await hall.change(duel.id, lambda table: table.with_night(trusted=0))

    with open_site(tmp_path, TWISTS) as maker:
        duel = Lobby.made_by(maker, "Ana", 2, "duel")
        opponent = duel.guest()
        if moment != "in the lobby":
            duel.do("start")
        if moment.startswith("trusted"):
            maker.call(trust_the_maker)
        if moment == "after the end":
            opponent.post(f"/t/{duel.id}/seat-1/concede", data={"seat": 1}).raise_for_status()
        links, referee_only = duel.table.links, maker.another_browser()
        referee_only.get(f"/k/{links['referee']}")
        for cheat, role, seat in ((maker, "seat-0", 1), (referee_only, "referee", 1), (opponent, "seat-1", 0)):
            _, asked = knock(duel, seat)
            assert "an opponent cannot let them in" in words_on(cheat.get(f"/t/{duel.id}"))
            cheat.post(f"/t/{duel.id}/{role}/knocks/{asked}", data={"let_in": True})
            duel.do("answer-knock", cheat, knock=asked, let_in=True)
        assert (duel.table.links, len(duel.table.open_knocks)) == (links, 3)

        maker.get(f"/k/host/{maker.call(listings.host_key)}")
        maker.post(f"/host/{duel.id}/knocks/{asked}", data={"let_in": True})
        assert duel.table.links["seat-0"] != links["seat-0"]


def test_a_club_referee_lets_a_duellist_back_in_unless_playing_in_that_duel(site, admin):
    duel = Lobby.made_by(admin, "Ana", 2, "duel")
    duel.guest(), duel.do("start")
    new_phone, asked = knock(duel, 1)
    assert admin.post(f"/host/{duel.id}/knocks/{asked}", data={"let_in": True}).status_code == 403
    signed_in(site, "Bo", "referee").post(f"/host/{duel.id}/knocks/{asked}", data={"let_in": True})
    assert new_phone.get(f"/t/{duel.id}/knocking").url.path == f"/t/{duel.id}/seat-1"


def reset(member):
    """Their browser, with a new password."""
    accept(member, f"/k/club/{member.call(invitations.reset_token, None, member.member.id)}").raise_for_status()


def change(member):
    member.post("/account/password", data={"current": PASSWORD, "password": "a new password"}).raise_for_status()


def works(site, table, token):
    return site.get(f"/api/v1/tables/{table.id}", headers={"Authorization": f"Bearer {token}"}).status_code == 200


@pytest.mark.parametrize("new_password", [reset, change])
def test_a_new_password_voids_the_links_that_a_thief_copied_and_nobody_elses(tmp_path, database_url, new_password):
    with open_site(tmp_path, TWISTS, club=True, database_url=database_url) as site:
        ana = signed_in(site, "Ana", "admin")
        bo = joined(ana, "Bo")
        made, visited = started(bo, ana), started(ana, bo)
        stolen = {table.id: table.table.links for table in (made, visited)}
        thief = another_device(bo)
        assert page_at(made, thief) == "seat-0"

        new_password(bo)
        for table, void in ((made, {"seat-0", "referee"}), (visited, {"seat-1"})):
            assert {role for role, token in stolen[table.id].items() if not works(site, table, token)} == void
            assert table.id in bo.get("/").text
        assert thief.post(f"/t/{made.id}/seat-0/chat", data={"text": "Hello"}).status_code == 403
        assert (page_at(made, bo), page_at(visited, bo), page_at(made, ana)) == ("seat-0", "seat-1", "seat-1")
        assert bo.get(f"/t/{made.id}/referee").status_code == 200


def test_after_a_new_password_a_finished_game_still_leads_its_player_to_the_rematch(site, admin):
    bo = joined(admin, "Bo")
    first = beats(admin, bo)
    stolen = first.table.links["seat-1"]
    site.call(sequels.rematch, Access.to(first.table, "seat-0"))
    reset(bo)
    assert not works(site, first, stolen)
    followed = site.call(sequels.follow, Access.to(first.table, "seat-1"))
    assert followed.seats(site.table(followed.table_id)) == [1]


@pytest.mark.parametrize("how", ["a new password", "removal"])
def test_a_club_referees_links_are_voided_and_other_referees_keep_the_table(site, admin, how):
    table, cy, di = started(admin, signed_in(site, "Bo")), *(signed_in(site, name, "referee") for name in ("Cy", "Di"))
    stolen = table.table.links["referee"]
    for referee in (cy, di):
        referee.get(f"/k/{stolen}").raise_for_status()
    if how == "removal":
        admin.post(f"/admin/members/{cy.member.id}/remove").raise_for_status()
    else:
        reset(cy)
    assert not works(site, table, stolen)
    assert [each.get(f"/t/{table.id}/referee").status_code for each in (admin, di)] == [200, 200]


def test_a_demoted_referee_loses_the_tables_opened_as_staff_and_keeps_their_own(site, admin):
    bo, cy = signed_in(site, "Bo"), signed_in(site, "Cy", "referee")
    others, own = beats(admin, bo), started(cy, game="dig")
    for table in (others, own):
        cy.post(f"/host/{table.id}/referee").raise_for_status()
    rematch = site.table(site.call(sequels.rematch, Access.to(others.table, "seat-0")).table_id)
    copied = [others.table.links["referee"], rematch.links["referee"]]

    admin.post(f"/admin/members/{cy.member.id}/role", data={"role": "member"}).raise_for_status()
    assert [site.get(f"/k/{token}").status_code for token in copied] == [404, 404]
    assert [cy.get(f"/t/{table.id}/referee").is_success for table in (others, own)] == [False, True]
    assert admin.get(f"/t/{others.id}/referee").is_success
    assert site.call(sequels.follow, Access.to(others.table, "referee")).is_referee(site.table(rematch.id))


def test_an_admins_new_password_voids_the_links_to_power_that_were_made_with_the_old(site, admin):
    for_members, for_an_admin = invitation(admin, uses=20), invitation(admin, role="admin")
    for_bo = field_on(admin.post(f"/admin/members/{signed_in(site, 'Bo').member.id}/reset"), "reset-link")
    reset(admin)
    assert [site.get(link).status_code for link in (for_members, for_an_admin, for_bo)] == [200, 404, 404]
