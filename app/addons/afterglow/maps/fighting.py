"""The ways to a battle on a map: from the map, or from a lobby."""

from collections.abc import Mapping
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from app.addons.afterglow.maps import battles, shelf
from app.addons.afterglow.maps.review import reviewed
from app.addons.afterglow.maps.shelf import SavedMap
from app.addons.afterglow.maps.showing import SHELF, TheMap, show_page
from app.games.afterglow.definition import DEFINITION
from app.kernel import BadSetup, Refusal, Setting
from app.services import BadInput, Hall, Table
from app.web.access import TABLE_LINK, TheHall, grant
from app.web.addresses import redirect
from app.web.front.lobby import arrange, lobby_path
from app.web.front.memory import remember_name, remembered_name
from app.web.front.new_table import options_in
from app.web.front.pages import TextField, TheAccess
from app.web.identity import identify, keeper_of
from app.web.permissions import TABLE_MAKER
from app.web.throttle import NEW_TABLE

router = APIRouter()


@router.get(SHELF + "/{map_id}/fight", dependencies=[TABLE_MAKER])
async def fight_form(request: Request, hall: TheHall, saved: TheMap) -> Response:
    return await _show_form(request, hall, saved, remembered_name(request), {})


@router.post(SHELF + "/{map_id}/fight", dependencies=[TABLE_MAKER, NEW_TABLE])
async def fight(request: Request, hall: TheHall, saved: TheMap, name: TextField = "") -> Response:
    options = options_in(await request.form())
    try:
        access = await battles.new_lobby(hall, saved.plan, name, options)
    except (BadInput, BadSetup) as refusal:
        return await _show_form(request, hall, saved, name, options, refusal)
    response = redirect(request, lobby_path(access.table_id))
    await grant(request, response, access)
    remember_name(request, response, name)
    return response


@router.post("/t/{table_id}/lobby/afterglow/map", dependencies=[TABLE_LINK])
async def choose_map(request: Request, hall: TheHall, access: TheAccess, map: TextField = "") -> Response:
    await identify(request)

    async def choose() -> Table:
        plan = (await shelf.find(hall, keeper_of(request), map)).plan if map else None
        return await battles.choose(hall, access, plan)

    return await arrange(request, access, choose())


async def _show_form(
    request: Request,
    hall: Hall,
    saved: SavedMap,
    name: str | None,
    options: Mapping[str, str],
    refusal: Refusal | None = None,
) -> Response:
    review = await hall.worker.run(reviewed, saved.plan)
    settings = [
        (_without(setting, review.left_out), options.get(setting.id, setting.default))
        for setting in DEFINITION.settings(DEFINITION.content())
    ]
    return show_page(request, "fight.html", refusal, saved=saved, review=review, settings=settings, name=name)


def _without(setting: Setting, scenarios: list[str]) -> Setting:
    return replace(setting, choices=tuple(choice for choice in setting.choices if choice.id not in scenarios))
