"""Battles at tables, and the camp between them."""

import pytest

from app.addons.afterglow.campaigns.camp import TAKE_BACK
from app.games.afterglow.campaign.dice import Fortune
from app.services import REFEREE, Access, Status, play, tables
from tests.support.campaigns import Campaigning
from tests.support.pages import words_on
from tests.support.server import wait_until

pytestmark = pytest.mark.rule("AG-54")


def test_each_player_is_led_to_their_own_seat_and_others_watch(campaign, lev):
    table = campaign.table()
    assert table.name == "Ash Road"
    assert f'id="table-{table.id}"' in lev.get("/").text
    onlooker = lev.another_browser()
    for browser, role in (
        (campaign.organiser, f"seat-{campaign.seat()}"),
        (lev, f"seat-{campaign.seat(1)}"),
        (onlooker, "watch"),
    ):
        assert browser.get(f"{campaign.path}/battles/{table.id}").url.path == f"/t/{table.id}/{role}"
    assert lev.get(f"/t/{table.id}/referee").status_code == 403
    assert not Access.to(table, REFEREE).has_powers(table)
    elsewhere = lev.call(tables.create_started, "dig", 2)
    assert campaign.organiser.get(f"{campaign.path}/battles/{elsewhere.id}").status_code == 404


def test_what_is_bought_in_camp_fights_in_the_next_battle(campaign, lev):
    assert "The band is in a battle" in words_on(campaign.deal("recruit:rifleman"))
    campaign.win()
    page = words_on(campaign.organiser.get(campaign.path))
    assert "a win against Slag Choir, 6 VP to 1." in page
    assert "1 Ola Lantern Wardens In camp 1–0–0 6:1 3 2 Lev Slag Choir In camp 0–0–1 1:6 0" in page
    melee = campaign.now.band(0).leader.stat("melee")
    campaign.deal("advance:1:melee")
    campaign.deal("recruit:rifleman", name="Hob")
    assert "A recruit joins the band: Hob." in words_on(lev.get(f"{campaign.path}/bands/0"))
    campaign.begin(lev)
    units = [unit for unit in campaign.table().match.view(None).units.values() if unit.seat == campaign.seat()]
    assert (units[0].stats["melee"], units[-1].name.text) == (melee + 1, "Hob")


def test_a_double_click_buys_once_and_spending_can_be_taken_back(campaign, lev):
    campaign.win()
    before = campaign.now
    for status in (200, 409):
        assert campaign.deal("refit:1:armour", dealings=before.players[0].dealings).status_code == status
    assert campaign.now.band(0).leader.armour == before.band(0).leader.armour + 1
    campaign.do("ready", round=2)
    assert campaign.deal("dismiss:2:unit").status_code == 200
    assert campaign.now.awaited == [0, 1]
    campaign.deal(TAKE_BACK)
    assert campaign.now.band(0) == before.band(0)


def test_a_refused_purchase_says_why_and_changes_nothing(campaign, lev):
    campaign.win()
    before = campaign.now
    assert "A band cannot dismiss its leader." in words_on(campaign.deal("dismiss:1:unit"))
    assert "at most 30 characters" in words_on(campaign.deal("recruit:rifleman", name="x" * 31))
    assert campaign.deal("recruit:rifleman", by=lev).status_code == 403
    assert campaign.now.progress == before.progress


def test_a_second_click_on_ready_does_not_answer_for_a_later_round(campaign, lev):
    campaign.win()
    campaign.do("ready", round=1)
    campaign.do("ready", lev, round=2)
    assert (campaign.now.run.round, campaign.now.awaited) == (1, [0])


def test_a_band_that_was_wiped_out_shows_its_dead_and_fights_on_with_a_handicap(campaign, lev, monkeypatch):
    loaded = {"fate:1:1:1:1": (1, 1)}  # in round 1, for player 1's first unit
    roll = Fortune.roll
    monkeypatch.setattr(
        Fortune, "roll", lambda self, purpose, *sides: loaded.get(purpose) or roll(self, purpose, *sides)
    )
    campaign.win(wiping_out=True)
    band = campaign.now.band(1)
    assert "Cantor Vex dies. The dice show 1 and 1. Killed: −3." in words_on(lev.get(campaign.path))
    assert f"The dead {band.dead[0].name}" in words_on(lev.get(f"{campaign.path}/bands/1"))
    assert lev.get(f"{campaign.path}/bands/1?unit={band.dead[0].id}").url.query == b""
    for unit in band.units:
        assert "Advances" in words_on(lev.get(f"{campaign.path}/bands/1?unit={unit.id}"))
    assert "Your band is the weaker" in words_on(lev.get(campaign.path))
    campaign.begin(lev)
    assert campaign.table().status is Status.PLAYING


def test_an_abandoned_battle_is_fought_again_and_a_conceded_one_is_lost(campaign, lev):
    first = campaign.table()
    lev.call(tables.abandon, Access.to(first, REFEREE))
    second = campaign.table()
    assert (second.id != first.id, second.options, campaign.now.band(0).history) == (True, first.options, [])
    seat = second.seats[campaign.seat()]
    lev.call(play.concede, Access.to(second, seat.role), seat.number)
    assert [(row.player, row.points) for row in campaign.now.run.standings(first.content)] == [(1, 3), (0, 0)]


def test_with_three_bands_one_sits_out_and_the_last_round_ends_it(site):
    campaign = Campaigning.founded_by(site, rounds=1)
    campaign.begin(campaign.guest(), campaign.guest("Iga", "runners"))
    winner = campaign.now.run.battles[0].players[0]
    campaign.win(winner)
    page = words_on(site.get(campaign.path))
    assert f"The campaign’s winner {campaign.now.name_of(winner)}" in page
    assert f"A bye: {campaign.now.name_of(campaign.now.run.byes[1])}" in page
    assert campaign.do("ready", round=2).status_code == 409


def test_a_bot_stands_in_for_a_player_who_is_away(campaign, lev):
    campaign.win(1)
    assert campaign.do("away", lev, player=0).status_code == 403
    campaign.do("away", player=1)
    campaign.begin()
    assert "A recruit joins the band" in words_on(lev.get(f"{campaign.path}/bands/1"))
    table, seat = campaign.table(), campaign.seat(1)
    assert (table.seats[seat].bot, table.seats[seat].taken) == ("standard", True)
    assert "Finish your battle first" in words_on(campaign.do("remove", lev, player=1))


def test_two_bots_fight_their_battle_by_themselves(campaign):
    for _bot in range(3):
        campaign.do("bots")
    campaign.begin()
    (theirs,) = (battle.table for battle in campaign.now.run.battles if 0 not in battle.players)
    wait_until(lambda: campaign.organiser.table(theirs).version > 2)
    assert campaign.organiser.get(f"{campaign.path}/battles/{theirs}").url.path == f"/t/{theirs}/referee"
