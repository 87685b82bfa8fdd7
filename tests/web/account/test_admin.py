from tests.support.club import accept, invitation, joined, signed_in
from tests.support.pages import Lobby, words_on


def test_the_last_admin_cannot_step_down_or_be_removed(site, admin):
    own = f"/admin/members/{admin.member.id}"
    assert "The club needs an admin" in words_on(admin.post(f"{own}/role", data={"role": "member"}))
    assert admin.post(f"{own}/remove").status_code == 409


def test_a_former_admin_loses_the_page_and_the_invitations_that_they_made(site, admin):
    bo = signed_in(site, "Bo", "admin")
    way_back = invitation(bo, role="admin")
    admin.post(f"/admin/members/{bo.member.id}/role", data={"role": "referee"})
    assert [bo.get(path).status_code for path in ("/admin", way_back, "/host")] == [403, 404, 200]


def test_an_invitation_gives_its_role_and_one_for_staff_is_for_one_person(site, admin):
    assert "for one person" in words_on(admin.post("/admin/invitations", data={"role": "admin", "uses": 2}))
    accept(site, invitation(admin, role="referee"), "Bo")
    assert site.get("/host").status_code == 200


def test_the_admin_chooses_who_creates_tables_and_a_rematch_is_no_way_round(site, admin):
    bo = signed_in(site, "Bo")
    lobby = Lobby.made_by(bo, "Bo", 2, "dig")
    lobby.do("bot", seat=1), lobby.do("start")
    bo.post(f"/t/{lobby.id}/seat-0/concede", data={"seat": 0})
    admin.post("/admin/members/table-makers", data={"least": "referee"})
    assert "New table" not in words_on(bo.get("/"))
    for path in ("/play/dig", f"/t/{lobby.id}/seat-0/rematch", f"/t/{lobby.id}/next"):
        assert "does not let you create tables" in bo.post(path, data={"game": "dig"}).text
    assert (lobby.table.over, lobby.table.rematch) == (True, None)


def test_an_admin_finds_any_table_and_the_audit_log_tells_what_was_done(site, admin):
    bo = joined(admin, "Bo")
    lobby = Lobby.made_by(bo, "Bo", 2, "dig")
    listed = admin.get("/admin/tables")
    assert lobby.table.code in listed.text
    assert lobby.table.links["referee"] not in listed.text  # taking it is logged
    assert admin.post(f"/host/{lobby.id}/referee").url.path == lobby.path
    admin.post(f"/admin/members/{bo.member.id}/remove")
    log = words_on(admin.get("/admin/audit"))
    deeds = ["account of Bo was deleted", f"{lobby.table.code} was opened", "Bo joined the club", "invitation was made"]
    assert sorted(deeds, key=log.index) == deeds


def test_the_admin_is_told_when_an_invitation_can_reach_nobody_else(admin):
    for host, warned in (("127.0.0.1:8000", True), ("club.example.org", False)):
        admin.headers["X-Forwarded-Host"] = host
        for page in ("invitations", f"members/{admin.member.id}/reset"):
            assert ("only on this computer" in words_on(admin.post(f"/admin/{page}"))) is warned


def test_the_commands_on_the_admins_pages_name_this_servers_folder(admin):
    folder = admin.hall.settings.folder
    assert f"doomtrack restore FILE --replace --data-dir {folder}" in words_on(admin.get("/admin/backups"))
    assert f"doomtrack check --data-dir {folder}" in words_on(admin.get("/admin/health"))
