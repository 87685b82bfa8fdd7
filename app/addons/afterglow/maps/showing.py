"""What the pages of maps share."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response

from app.addons.afterglow.maps import shelf
from app.addons.afterglow.maps.review import Review
from app.addons.afterglow.maps.shelf import SavedMap
from app.games.afterglow.content.terms import inches
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.drawing import svg
from app.kernel import Refusal
from app.web.access import TheHall
from app.web.front.pages import show
from app.web.permissions import TheKeeper
from app.web.rendering import renderer_for
from app.web.table.painter import inline_svg

SHELF = "/afterglow/maps"


async def _map(hall: TheHall, keeper: TheKeeper, map_id: str) -> SavedMap:
    return await shelf.find(hall, keeper, map_id)


TheMap = Annotated[SavedMap, Depends(_map)]


def show_page(request: Request, template: str, refusal: Refusal | None = None, /, **context: Any) -> Response:
    return show(request, f"/afterglow/maps/{template}", refusal, game=DEFINITION, inches=inches, **context)


def scenery_of(request: Request, review: Review) -> str:
    """The terrain as a battle's board draws it."""
    if review.scenery is None:
        return '<svg xmlns="http://www.w3.org/2000/svg"/>'
    parts = {"table": review.table, "scenery": review.scenery, "draw": svg, "inline_svg": inline_svg}
    return renderer_for(request).render("afterglow/parts/scenery.svg", **parts).strip()
