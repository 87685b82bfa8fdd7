"""Bringing a saved band to a table."""

from functools import partial

from fastapi import APIRouter, Request, Response

from app.addons.afterglow.bands import shelf
from app.addons.afterglow.bands.seating import seated
from app.addons.afterglow.bands.showing import Appraisal
from app.games.afterglow.definition import DEFINITION
from app.kernel import _
from app.services import Access, NotFound, Table, lobby
from app.web.access import TABLE_LINK, TheHall
from app.web.addresses import hall_of
from app.web.front.lobby import arrange
from app.web.front.lobby_panels import LobbyPanel
from app.web.front.pages import NumberField, TextField, TheAccess, TheTable
from app.web.identity import identify, keeper_of
from app.web.permissions import TheKeeper

router = APIRouter()


async def _your_bands(request: Request, table: Table, access: Access) -> list[Appraisal]:
    """As this table's content prices them."""
    await identify(request)
    return [Appraisal(table.content, saved) for saved in await shelf.bands_of(hall_of(request), keeper_of(request))]


PANEL = LobbyPanel(DEFINITION.id, "afterglow/bands/lobby.html", _your_bands, "afterglow/css/rosters.css")


@router.post("/t/{table_id}/lobby/band", dependencies=[TABLE_LINK])
async def bring_band(
    request: Request,
    hall: TheHall,
    keeper: TheKeeper,
    table: TheTable,
    access: TheAccess,
    seat: NumberField,
    band: TextField,
) -> Response:
    async def bring() -> Table:
        if table.definition.id != DEFINITION.id:
            raise NotFound(_("This game has no bands."))
        saved = await shelf.find(hall, keeper, band)
        return await lobby.bring_character(hall, access, seat, partial(seated, seat=seat, band=saved.band))

    return await arrange(request, access, bring())
