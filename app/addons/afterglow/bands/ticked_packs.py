"""The content that a new band or campaign is made with: the address lists the packs that were ticked."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Query

from app.games.afterglow.definition import DEFINITION
from app.kernel import Pack
from app.services import Hall
from app.services.packs import shelf
from app.services.packs.stack import pins
from app.web.access import TheHall


async def _pack(hall: TheHall, pack: Annotated[list[str] | None, Query()] = None) -> Pack | None:
    return await shelf.pack_for(hall, DEFINITION, pack) if pack else None


ThePack = Annotated[Pack | None, Depends(_pack)]


async def pack_choice(hall: Hall, keeper: str, pack: Pack | None) -> dict[str, Any]:
    """What `pack-choice.html` draws."""
    ticked = [pin["digest"] for pin in pins(pack)] if pack else []
    query = f"?{urlencode({'pack': ticked}, doseq=True)}" if ticked else ""
    return {"packs": await shelf.packs_of(hall, keeper, DEFINITION.id), "ticked": ticked, "query": query}
