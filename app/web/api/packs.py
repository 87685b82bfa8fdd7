"""Uploading a content pack through the JSON API."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from app.services.accounts.members import Member
from app.services.packs import shelf
from app.services.packs.files import LARGEST_PACK, TOO_HEAVY
from app.services.tokens import new_token
from app.web.access import TheHall
from app.web.addresses import absolute
from app.web.api import shapes
from app.web.api.tables import MAKERS, MAKERS_TOKEN, fails
from app.web.rendering.assets import icon_names
from app.web.throttle import NEW_TABLE
from app.web.uploads import takes_upload

router = APIRouter(prefix="/api/v1")

FILE = {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


@router.post(
    "/packs",
    status_code=201,
    dependencies=[NEW_TABLE],
    openapi_extra={"requestBody": FILE},
    responses=fails(MAKERS | {413: "The pack is past a limit.", 422: "The pack has faults, which `detail` names."}),
)
@takes_upload(LARGEST_PACK, TOO_HEAVY)
async def upload_pack(
    request: Request,
    hall: TheHall,
    member: Annotated[Member | None, MAKERS_TOKEN],
    file: Annotated[str, Query(description="The file's name. Its ending says what it is.")] = "pack.zip",
    game: Annotated[str, Query(description="The game's id, for a pack that does not tell it.")] = "",
) -> shapes.UploadedPack:
    """The body is a ZIP of a content pack, or its one file."""
    keeper = member.id if member else new_token()  # the API reads no cookie, so on an open server it is nobody's
    layer = await shelf.upload(hall, keeper, game, [(file, await request.body())], icon_names(), replacing=False)
    url = absolute(request, f"/packs/{layer.game}/{layer.digest}/")
    return shapes.UploadedPack(digest=layer.digest, game=layer.game, name=layer.name, url=url)
