"""A campaign's own page: its players, the round in hand and the standings. Anyone who has its address may read it."""

from collections.abc import Awaitable
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.addons.afterglow.campaigns import battles, camp, course, gathering
from app.addons.afterglow.campaigns.campaign import MOST_PLAYERS, PATH, Campaign
from app.addons.afterglow.campaigns.showing import CAMPAIGNER, TheCampaign, show
from app.games.afterglow.campaign.battle import handicaps
from app.kernel import Refusal
from app.services import Conflict
from app.web.access import TheHall, enter
from app.web.addresses import absolute, hall_of, redirect
from app.web.front.links import Link
from app.web.front.pages import NumberField
from app.web.identity import keeper_of
from app.web.permissions import ANYONE

router = APIRouter(prefix=PATH + "/{campaign_id}")

Switch = Annotated[bool, Form()]


@router.get("", dependencies=[ANYONE])
async def campaign_page(request: Request, campaign: TheCampaign, seen: int | None = None) -> Response:
    """An open page asks every few seconds, naming the revision that it has `seen`."""
    return Response(status_code=204) if seen == campaign.revision else _show(request, campaign)


@router.get("/battles/{table_id}", dependencies=[ANYONE])
async def go_to_battle(request: Request, hall: TheHall, campaign: TheCampaign, table_id: str) -> Response:
    return await enter(request, await battles.links_to(hall, campaign, keeper_of(request), table_id))


@router.post("/ready", dependencies=[CAMPAIGNER])
async def ready(request: Request, hall: TheHall, campaign_id: str, round: NumberField, on: Switch = True) -> Response:
    return await _after(request, campaign_id, camp.set_ready(hall, campaign_id, keeper_of(request), round, ready=on))


@router.post("/bots", dependencies=[CAMPAIGNER])
async def add_bot(request: Request, hall: TheHall, campaign_id: str) -> Response:
    return await _after(request, campaign_id, gathering.add_bot(hall, campaign_id, keeper_of(request)))


@router.post("/remove", dependencies=[CAMPAIGNER])
async def remove(request: Request, hall: TheHall, campaign_id: str, player: NumberField) -> Response:
    return await _after(request, campaign_id, gathering.remove(hall, campaign_id, keeper_of(request), player))


@router.post("/away", dependencies=[CAMPAIGNER])
async def away(request: Request, hall: TheHall, campaign_id: str, player: NumberField, on: Switch = True) -> Response:
    act = gathering.set_away(hall, campaign_id, keeper_of(request), player, away=on)
    return await _after(request, campaign_id, act)


async def _after(request: Request, campaign_id: str, act: Awaitable[Campaign]) -> Response:
    try:
        campaign = await act
    except Conflict as refusal:
        return _show(request, await course.current(hall_of(request), campaign_id), refusal)
    return redirect(request, PATH if campaign.player_of(keeper_of(request)) is None else campaign.path)


def _show(request: Request, campaign: Campaign, refusal: Refusal | None = None) -> Response:
    me = campaign.player_of(keeper_of(request))
    links = {}
    if me is not None:
        paths = {"invitation": f"/join/{campaign.invitation}"}
        if campaign.member_of(me) is None:
            paths["private_link"] = f"/k/{campaign.private_token(me)}"
        links = {name: Link(absolute(request, campaign.path + path)) for name, path in paths.items()}
    return show(
        request, "campaign.html", refusal, campaign=campaign, handicaps=handicaps, most_players=MOST_PLAYERS, **links
    )
