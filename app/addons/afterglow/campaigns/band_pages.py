"""A band's page and each of its units': how they stand, their history, and for their player what can be bought."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response

from app.addons.afterglow.campaigns import camp, course
from app.addons.afterglow.campaigns.campaign import PATH, Campaign
from app.addons.afterglow.campaigns.showing import CAMPAIGNER, TheCampaign, show
from app.games.afterglow.campaign.offers import Market, Offer
from app.games.afterglow.content.terms import ROLES, STAT_NAMES
from app.kernel import IllegalAnswer, Refusal
from app.services import BadInput, Conflict
from app.web.access import TheHall
from app.web.addresses import redirect
from app.web.front.pages import NumberField, TextField, from_htmx, go_to
from app.web.identity import keeper_of
from app.web.permissions import ANYONE

router = APIRouter(prefix=PATH + "/{campaign_id}/bands/{player}")


@router.get("", dependencies=[ANYONE])
async def band_page(request: Request, campaign: TheCampaign, player: int, unit: int | None = None) -> Response:
    return _show(request, campaign, player, unit)


@router.post("", dependencies=[CAMPAIGNER])
async def deal(
    request: Request,
    hall: TheHall,
    campaign_id: str,
    player: int,
    offer: TextField,
    dealings: NumberField,
    name: TextField = "",
    unit: int | None = None,
) -> Response:
    try:
        campaign = await camp.deal(hall, campaign_id, keeper_of(request), player, offer, dealings, name)
    except (BadInput, Conflict, IllegalAnswer) as refusal:
        return _show(request, await course.current(hall, campaign_id), player, unit, refusal)
    if from_htmx(request):
        return _show(request, campaign, player, unit)
    return redirect(request, _path(campaign, player, unit))


def _path(campaign: Campaign, player: int, unit: int | None = None) -> str:
    return f"{campaign.path}/bands/{player}" + ("" if unit is None else f"?unit={unit}")


def _show(
    request: Request, campaign: Campaign, player: int, unit_id: int | None, refusal: Refusal | None = None
) -> Response:
    band = campaign.band(player)
    unit = next((each for each in band.units if each.id == unit_id), None)
    if unit is None and unit_id is not None:  # dead or dismissed
        return go_to(request, _path(campaign, player))
    mine, closed = campaign.player_of(keeper_of(request)) == player, camp.why_not_spend(campaign, player)
    shelves: defaultdict[str, list[Offer]] = defaultdict(list)
    trainable = set()
    for offer in Market(campaign.content, band).offers() if mine and closed is None else ():
        if offer.unit is unit:
            shelves[offer.shelf].append(offer)
        if offer.unit and offer.xp and offer.barred is None:
            trainable.add(offer.unit.id)
    return show(
        request,
        "unit.html" if unit else "band.html",
        refusal,
        campaign=campaign,
        player=player,
        band=band,
        unit=unit,
        here=_path(campaign, player, unit_id),
        spending=mine and closed is None,
        closed=closed if mine else None,
        shelves=shelves,
        trainable=trainable,
        take_back=camp.TAKE_BACK,
        roles=ROLES,
        stat_names=STAT_NAMES,
    )
