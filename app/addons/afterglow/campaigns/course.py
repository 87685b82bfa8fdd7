"""Every look at a campaign and every change goes through here, and first takes in the battles that have ended.

A finished table never changes, and the campaign's dice are fixed. So whichever request or node comes first works out
the same aftermath, and the revision lets only one of them store it.
"""

from collections.abc import Callable

from app.addons.afterglow.campaigns import battles, store
from app.addons.afterglow.campaigns.campaign import Campaign
from app.games.afterglow.campaign.bot import spend
from app.kernel import UnreadableSave, _
from app.services import Conflict, Hall, NotFound, Status, Table
from app.services.hall import TRIES
from app.services.storage.writing import Clash


async def current(hall: Hall, id: str) -> Campaign:
    return await change(hall, id, lambda campaign: None)


async def change(hall: Hall, id: str, edit: Callable[[Campaign], object]) -> Campaign:
    """`edit` alters the campaign that it is given. After a clash it runs again, on a fresh copy."""
    for _try in range(TRIES):
        campaign = await hall.database.read(store.read, id)
        stored, people = store.to_json(campaign.progress), dict(campaign.people)
        await _take_in_results(hall, campaign)
        edit(campaign)
        if campaign.round_is_due:
            _begin_round(campaign)
        opened = await _open_tables(hall, campaign)
        if (store.to_json(campaign.progress), campaign.people) == (stored, people):
            return campaign
        try:
            await hall.database.write(store.write, campaign, people, opened)
        except Clash:
            continue
        if opened:
            hall.bot_turn_added.set()
        campaign.revision += 1
        return campaign
    raise Conflict(_("The campaign is busy. Try again."))


async def _take_in_results(hall: Hall, campaign: Campaign) -> None:
    """A battle whose table was abandoned or deleted has no result, and is fought again."""
    for battle in campaign.run.unsettled:
        try:
            table = await hall.table(battle.table)
        except NotFound:
            battle.table = ""
        except UnreadableSave:
            continue  # its own page says why, and the rest of the campaign stays readable
        else:
            if table.status is Status.ABANDONED:
                battle.table = ""
            elif table.status is Status.FINISHED:
                campaign.run.settle(campaign.content, battle, battles.reports_of(table))
                _let_bots_spend(campaign)


def _begin_round(campaign: Campaign) -> None:
    _let_bots_spend(campaign)
    for player in campaign.players.values():
        player.ready, player.unspent = False, None
        player.dealings += 1
    campaign.run.begin_round(campaign.content)


def _let_bots_spend(campaign: Campaign) -> None:
    for number, player in campaign.players.items():
        if campaign.is_bot(number) and campaign.in_camp(number):
            spend(campaign.content, campaign.band(number))
            player.dealings += 1


async def _open_tables(hall: Hall, campaign: Campaign) -> list[Table]:
    opened = []
    for battle in campaign.run.unsettled:
        if not battle.table:
            opened.append(await battles.table_for(hall, campaign, battle))
            battle.table = opened[-1].id
    return opened
