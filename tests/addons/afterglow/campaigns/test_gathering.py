"""Founding a campaign and joining it."""

import pytest

from app.addons.afterglow.bands import shelf
from app.addons.afterglow.campaigns.campaign import MOST_PLAYERS, PATH
from app.services.accounts import leaving
from app.web.identity import BROWSER_COOKIE
from tests.support import maps
from tests.support.bands import RAVENS, band
from tests.support.campaigns import FORM, Campaigning
from tests.support.club import another_device, signed_in
from tests.support.packs import digest_of, upload
from tests.support.pages import words_on
from tests.support.server import open_site


def saved(browser, built):
    return "saved:" + browser.call(shelf.add, browser.cookies[BROWSER_COOKIE], built).id


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "Enter a name."),
        ({"rounds": 21}, "from 1 to 20 rounds"),
        ({"rules": "none"}, "basic"),
        ({"band": "saved:0"}, "Choose one of the bands that are listed."),
    ],
)
def test_a_bad_form_names_its_cause_and_keeps_what_was_typed(site, fields, cause):
    response = site.post(f"{PATH}/new", data=FORM | fields)
    assert (response.status_code, cause in response.text, 'value="Ola"' in response.text) == (422, True, True)
    assert "You play in no campaign yet." in words_on(site.get(PATH))


def test_it_begins_once_two_or_more_are_ready_and_a_newcomer_makes_everyone_look_again(campaign):
    assert "needs a second band" in words_on(campaign.do("ready", round=1))
    lev = campaign.guest()
    campaign.do("ready", round=1)
    iga = campaign.guest("<i>Iga</i>", "runners")
    for guest in (lev, iga):
        campaign.do("ready", guest, round=1)
    assert campaign.now.gathering
    invitation = campaign.link("invitation")
    page = campaign.do("ready", round=1)
    assert "Round 1 of 3" in words_on(page)
    assert "<i>" not in page.text
    latecomer = campaign.organiser.another_browser()
    assert "already begun" in words_on(latecomer.post(invitation, data={"name": "Max", "band": "choir"}))


def test_joining_twice_changes_ones_band(campaign):
    campaign.guest("Leo", "glowborn", browser=campaign.guest())
    now = campaign.now
    assert [(now.name_of(n), now.band(n).name) for n in now.players] == [
        ("Ola", "Lantern Wardens"),
        ("Leo", "Glowborn"),
    ]


def test_an_onlooker_reads_but_gets_no_link_and_can_do_nothing(campaign):
    onlooker, now = campaign.organiser.another_browser(), campaign.now
    page = onlooker.get(campaign.path).text
    assert "Lantern Wardens" in page
    assert not any(secret in page for secret in (now.invitation, now.private_token(0), now.run.seed))
    assert onlooker.get(f"{campaign.path}/join/wrong").status_code == 404
    assert onlooker.get(f"{campaign.path}/bands/7").status_code == 404
    assert campaign.do("bots", onlooker).status_code == 403


def test_only_the_organiser_adds_bots_and_removes_others(campaign):
    lev = campaign.guest()
    assert [campaign.do(route, lev, player=0).status_code for route in ("bots", "remove")] == [403, 403]
    private_link = campaign.link("private-link", lev)
    campaign.do("remove", player=1)
    assert lev.get(private_link).status_code == 404
    for _bot in range(MOST_PLAYERS - 1):
        campaign.do("bots")
    assert "The campaign is full." in words_on(campaign.do("bots"))
    assert len({each.name for each in campaign.now.run.bands.values()}) == 4


def test_a_private_link_brings_a_guests_band_to_another_device(campaign):
    lev, phone = campaign.guest(), campaign.organiser.another_browser()
    phone.get(campaign.link("private-link", lev))
    campaign.begin(phone)
    assert "Ash Road Slag Choir · Round 1 of 3 In battle" in words_on(phone.get(PATH))
    assert lev.get(campaign.link("private-link")).status_code == 409


@pytest.mark.rule("AG-54")
def test_a_saved_band_is_marked_takes_the_field_and_recruits_its_own_kinds(campaign):
    lev = campaign.guest()
    refused = lev.post(campaign.link("invitation"), data={"name": "Lev", "band": saved(lev, band())})
    assert "Kruki cannot enter the campaign. The band has no leader" in words_on(refused)
    campaign.guest(band=saved(lev, RAVENS), browser=lev)
    assert "Own stat lines" in words_on(campaign.organiser.get(campaign.path))
    campaign.begin(lev)
    fielded = campaign.table().match.game.units_of(campaign.seat(1))
    assert [unit.name for unit in fielded] == ["Wróżka", "Żaki", "Jeż"]
    campaign.win(1)
    hedgehog = campaign.now.band(1).units[2].type
    assert campaign.deal(f"recruit:{hedgehog.id}", 1, lev, name="Kret").status_code == 200
    campaign.begin(lev)
    assert campaign.table().match.game.units_of(campaign.seat(1))[-1].name == "Kret"


def test_in_a_club_a_member_plays_a_guest_and_leaves_the_band_to_a_bot(tmp_path):
    with open_site(tmp_path, club=True) as site:
        assert site.post(f"{PATH}/new", data=FORM, follow_redirects=False).status_code != 200
        ola = signed_in(site, "Ola")
        campaign = Campaigning.founded_by(ola)
        lev = campaign.guest()
        campaign.begin(lev)
        assert campaign.table().seats[campaign.seat()].member == ola.member.id
        assert campaign.table().seats[campaign.seat(1)].member is None
        assert "Go to the battle" in words_on(another_device(ola).get(campaign.path))
        campaign.win()
        site.call(leaving.delete_account, ola.member, ola.member)
        assert "Ola" not in words_on(campaign.do("ready", lev, round=2))
        assert campaign.table().seats[campaign.seat()].bot == "standard"
        assert campaign.now.organiser == 1


def test_a_members_band_has_no_private_link_that_could_outlast_their_password(tmp_path):
    with open_site(tmp_path, club=True) as site:
        campaign = Campaigning.founded_by(signed_in(site, "Ola"))
        lev = campaign.guest()
        assert "/k/" not in campaign.organiser.get(campaign.path).text
        assert "by signing in" in words_on(site.get(f"{campaign.path}/k/{campaign.now.private_token(0)}"))
        site.get(campaign.link("private-link", lev)).raise_for_status()
        assert [len(campaign.now.keepers_of(player)) for player in (0, 1)] == [1, 2]


def test_a_campaign_is_played_with_the_gear_and_the_numbers_of_its_packs(site):
    pack = b"weapons: [{id: torch, name: Torch, points: 3}]\ncampaign: {scrap_for_battle: 50}"
    query = {"pack": digest_of(upload(site, "afterglow", {"Rich.yaml": pack}))}
    assert f'value="{query["pack"]}" checked' in site.get(f"{PATH}/new", params=query).text
    founded = site.post(f"{PATH}/new", params=query, data=FORM)
    assert "Content packs Rich" in words_on(founded)
    site.post("/packs/afterglow/delete", data=query).raise_for_status()

    campaign = Campaigning(site, founded.url.path)
    campaign.begin(campaign.guest())
    assert "torch" in campaign.table().content.weapon
    campaign.win()
    assert campaign.now.band(0).scrap == 50 + 3 + 6
    assert campaign.deal("arm:1:torch").status_code == 200


def test_a_pack_that_would_keep_a_bot_spending_is_refused(site):
    refused = words_on(upload(site, "afterglow", {"a.yaml": b"campaign: {repeat_cost: -5, most_units: 9000}"}))
    assert "“repeat_cost” cannot be “-5”" in refused
    assert "“most_units” cannot be “9000”" in refused
    armoury = "Name,Points" + "".join(f"\nGun {number},1" for number in range(250))
    query = {"pack": digest_of(upload(site, "afterglow", {"weapons.csv": armoury.encode()}))}
    assert "at most 250 weapons" in words_on(site.post(f"{PATH}/new", params=query, data=FORM))


def test_a_campaign_is_fought_on_a_saved_map_even_after_the_map_is_deleted(site):
    address = maps.upload(site).url.path
    id = address.rpartition("/")[2]
    assert f'<option value="{id}">Yard' in site.get(f"{PATH}/new").text
    assert "You have no such map." in words_on(site.another_browser().post(f"{PATH}/new", data=FORM | {"map": id}))
    campaign = Campaigning.founded_by(site, map=id)
    assert "The battlefield Yard" in words_on(site.get(campaign.path))
    site.post(f"{address}/delete").raise_for_status()

    lev = campaign.guest()
    for _round in range(2):
        campaign.begin(lev)
        ground = campaign.table().match.game.table
        assert ground.name == "Yard" and site.get(f"/pictures/{ground.picture}.webp").status_code == 200
        campaign.win()
