"""What the campaigns' routes share."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response

from app.addons.afterglow.campaigns import course, store
from app.addons.afterglow.campaigns.campaign import ONLY_PLAYERS, PATH, Campaign
from app.games.afterglow.definition import DEFINITION
from app.kernel import Refusal
from app.services import NotAllowed
from app.web.access import TheHall
from app.web.front import pages
from app.web.identity import identify, keeper_of
from app.web.permissions import permission


async def _campaign(hall: TheHall, campaign_id: str) -> Campaign:
    return await course.current(hall, campaign_id)


TheCampaign = Annotated[Campaign, Depends(_campaign)]


async def _campaigner(request: Request, hall: TheHall, campaign_id: str) -> None:
    await identify(request)
    if not await hall.database.read(store.plays_in, campaign_id, keeper_of(request)):
        raise NotAllowed(ONLY_PLAYERS)


CAMPAIGNER = permission("campaigner", _campaigner)  # plays in the campaign of the path, as a member or as a guest


def show(request: Request, template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    if campaign := context.get("campaign"):
        context |= {"reading": campaign.pack}
        context |= {"run": campaign.run, "content": campaign.content, "me": campaign.player_of(keeper_of(request))}
    return pages.show(
        request, f"/afterglow/campaigns/{template}", refusal, game=DEFINITION, campaigns_path=PATH, **context
    )
