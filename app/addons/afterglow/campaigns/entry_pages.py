"""The ways into a campaign: one's list, a new one, an invitation and a private link."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response

from app.addons.afterglow.bands.ticked_packs import ThePack, pack_choice
from app.addons.afterglow.campaigns import course, gathering, store
from app.addons.afterglow.campaigns.campaign import MOST_ROUNDS, PATH, Campaign
from app.addons.afterglow.campaigns.entrants import entrants_of
from app.addons.afterglow.campaigns.showing import show
from app.addons.afterglow.maps import shelf as maps
from app.addons.afterglow.maps.battles import moved_to
from app.games.afterglow.definition import DEFINITION
from app.kernel import BadSetup, Pack, Refusal
from app.services import BadInput, Conflict, Hall, NotFound
from app.web.access import TheHall
from app.web.addresses import redirect
from app.web.front.memory import remember_name, remembered_name
from app.web.front.pages import NumberField, TextField
from app.web.identity import ensure_keeper, keeper_of
from app.web.permissions import ANYONE, TABLE_MAKER
from app.web.throttle import NEW_TABLE

USUAL_ROUNDS = 3

router = APIRouter(prefix=PATH)


@router.get("", dependencies=[ANYONE])
async def your_campaigns(request: Request, hall: TheHall) -> Response:
    keeper = keeper_of(request)
    played = await hall.database.read(store.played_by, keeper)
    campaigns = [await course.current(hall, each.id) if each.run.unsettled else each for each in played]
    return show(request, "list.html", campaigns=[(each, each.player_of(keeper)) for each in campaigns])


@router.get("/new", dependencies=[TABLE_MAKER])
async def new_campaign_form(request: Request, hall: TheHall, pack: ThePack) -> Response:
    return await _show_new(request, hall, pack, {"name": remembered_name(request), "rounds": USUAL_ROUNDS})


@router.post("/new", dependencies=[TABLE_MAKER, NEW_TABLE])
async def new_campaign(
    request: Request,
    hall: TheHall,
    pack: ThePack,
    rounds: NumberField,
    title: TextField = "",
    rules: TextField = "",
    name: TextField = "",
    band: TextField = "",
    map: TextField = "",
) -> Response:
    answers: dict[str, Any] = {"title": title, "rounds": rounds, "rules": rules, "name": name, "band": band}
    try:
        keeper, played = ensure_keeper(request), pack or DEFINITION.built_in_pack
        if map:
            played = await moved_to(hall, played, (await maps.find(hall, keeper, map)).plan)
        campaign = await gathering.found(hall, keeper, pack=played, **answers)
    except (BadInput, BadSetup, NotFound) as refusal:
        return await _show_new(request, hall, pack, answers | {"map": map}, refusal)
    return _entered(request, campaign, name)


@router.get("/{campaign_id}/join/{invitation}", dependencies=[ANYONE])
async def join_form(request: Request, hall: TheHall, campaign_id: str, invitation: str) -> Response:
    campaign = await gathering.invited_to(hall, campaign_id, invitation)
    if not campaign.gathering:
        return redirect(request, campaign.path)
    known = campaign.people.get(ensure_keeper(request))  # given now, so that a double click joins once
    return await _show_join(request, hall, campaign, {"name": known.name if known else remembered_name(request)})


@router.post("/{campaign_id}/join/{invitation}", dependencies=[ANYONE])
async def join(
    request: Request, hall: TheHall, campaign_id: str, invitation: str, name: TextField = "", band: TextField = ""
) -> Response:
    try:
        campaign = await gathering.join(hall, campaign_id, invitation, ensure_keeper(request), name, band)
    except (BadInput, BadSetup, Conflict) as refusal:
        campaign = await gathering.invited_to(hall, campaign_id, invitation)
        return await _show_join(request, hall, campaign, {"name": name, "band": band}, refusal)
    return _entered(request, campaign, name)


@router.get("/{campaign_id}/k/{token}", dependencies=[ANYONE])
async def open_private_link(request: Request, hall: TheHall, campaign_id: str, token: str) -> Response:
    campaign = await gathering.open_private_link(hall, campaign_id, ensure_keeper(request), token)
    return redirect(request, campaign.path)


def _entered(request: Request, campaign: Campaign, name: str) -> Response:
    response = redirect(request, campaign.path)
    remember_name(request, response, name)
    return response


async def _show_new(
    request: Request, hall: Hall, pack: Pack | None, answers: Mapping[str, Any], refusal: Refusal | None = None
) -> Response:
    content = DEFINITION.content(pack)
    return show(
        request,
        "new.html",
        refusal,
        content=content,
        answers=answers,
        entrants=await entrants_of(hall, content, keeper_of(request)),
        rules=next(setting for setting in DEFINITION.settings(content) if setting.id == "rules"),
        own_maps=await maps.names_of(hall, keeper_of(request)),
        most_rounds=MOST_ROUNDS,
        reading=pack,
        **await pack_choice(hall, keeper_of(request), pack),
    )


async def _show_join(
    request: Request, hall: Hall, campaign: Campaign, answers: Mapping[str, Any], refusal: Refusal | None = None
) -> Response:
    """At first it suggests one's present band, or else one that nobody plays."""
    entrants = await entrants_of(hall, campaign.content, keeper_of(request))
    played = {player: band.name for player, band in campaign.run.bands.items()}
    me = campaign.player_of(keeper_of(request))
    fitting = (
        each for each in entrants if (each.name not in played.values() if me is None else each.name == played[me])
    )
    answers = {"band": next((each.id for each in fitting if each.band), ""), **answers}
    return show(request, "join.html", refusal, campaign=campaign, answers=answers, entrants=entrants)
