"""A result counts once, whoever asks and whatever fails, and a stored campaign says what format it is in."""

import asyncio
import json
from pathlib import Path

import pytest
from sqlalchemy import func, select

from app.addons.afterglow.campaigns import camp, course, gathering, store
from app.addons.afterglow.campaigns.campaign import PATH
from app.addons.afterglow.campaigns.models import CampaignRow
from app.db.models import TableRow
from app.games.afterglow.campaign.history import Fought
from app.services.tokens import new_token
from tests.support.campaigns import FORM, end_battle
from tests.support.pages import words_on
from tests.support.server import make_hall


def count_tables(session):
    return session.scalar(select(func.count()).select_from(TableRow))


async def replace_data(hall, id, edit):
    def write(session):
        row = session.get_one(CampaignRow, id)
        row.data = edit(row.data)

    await hall.database.write(write)


@pytest.mark.rule("AG-54")
def test_racing_requests_open_one_table_and_take_in_its_result_once(tmp_path, database_url):
    """On PostgreSQL they come through two nodes."""

    async def race(halls):
        ola, lev = new_token(), new_token()
        campaign = await gathering.found(halls[0], ola, **FORM)
        await gathering.join(halls[-1], campaign.id, campaign.invitation, lev, "Lev", "choir")
        await asyncio.gather(*(camp.set_ready(hall, campaign.id, who, 1) for hall in halls * 2 for who in (ola, lev)))
        assert await halls[0].database.read(count_tables) == 1
        battle = (await course.current(halls[-1], campaign.id)).run.battles[0]
        await end_battle(halls[0], battle.table, (6, 1), wiped_out=1)
        seen = await asyncio.gather(*(course.current(hall, campaign.id) for hall in halls * 3))
        assert all(each.progress == seen[0].progress for each in seen)
        return seen[0]

    halls = [make_hall(tmp_path, database_url=database_url) for _node in range(2 if database_url else 1)]
    settled = asyncio.run(race(halls))
    for hall in halls:
        hall.close()
    restarted = make_hall(tmp_path, database_url=database_url)
    again = asyncio.run(course.current(restarted, settled.id))
    restarted.close()
    assert (again.revision, again.progress) == (settled.revision, settled.progress)
    assert [sum(isinstance(line.event, Fought) for line in band.history) for band in again.run.bands.values()] == [1, 1]


def test_a_round_that_fails_to_be_stored_leaves_no_table_behind(campaign, monkeypatch):
    lev = campaign.guest()
    campaign.do("ready", round=1)
    with monkeypatch.context() as patched:
        patched.setattr(store, "_list_for_its_players", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            campaign.do("ready", lev, round=1)
    assert (campaign.now.gathering, lev.call(lambda hall: hall.database.read(count_tables))) == (True, 0)


def test_an_open_page_is_sent_again_only_after_a_change(campaign, lev):
    seen = {"seen": campaign.now.revision}
    assert lev.get(campaign.path, params=seen).status_code == 204
    campaign.win()
    assert "a defeat against Lantern Wardens" in words_on(lev.get(campaign.path, params=seen))


@pytest.mark.parametrize(("change", "cause"), [({"format": 99}, "a newer release"), ({"run": 3}, "save is damaged")])
def test_a_save_that_cannot_be_read_says_why_and_spares_the_list(site, campaign, change, cause):
    site.call(replace_data, campaign.id, lambda data: data | change)
    assert cause in words_on(site.get(campaign.path))
    assert site.get(PATH).status_code == 200


@pytest.mark.parametrize("format", range(1, store.FORMAT + 1))
def test_a_campaign_of_every_format_plays_on(site, campaign, format):
    lev = campaign.guest()
    frozen = json.loads(Path(__file__).with_name(f"format-{format}.json").read_text())
    site.call(replace_data, campaign.id, lambda data: frozen)
    assert "a defeat against Lantern Wardens, 1 VP to 6." in words_on(lev.get(f"{campaign.path}/bands/1"))
    campaign.begin(lev)
    assert campaign.table().waiting_for
