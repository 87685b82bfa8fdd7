"""The lobby's panel for choosing a map."""

from dataclasses import dataclass

from fastapi import Request

from app.addons.afterglow.maps import shelf
from app.addons.afterglow.maps.building import MAP
from app.games.afterglow.content import tables
from app.games.afterglow.content.terms import inches
from app.services import Access, Table
from app.web.addresses import hall_of
from app.web.front.lobby_panels import LobbyPanel
from app.web.identity import identify, keeper_of


@dataclass(frozen=True)
class Choice:
    chosen: tables.Table | None
    own: dict[str, str]  # the names of this viewer's maps, by id

    inches = staticmethod(inches)


async def load(request: Request, table: Table, _access: Access) -> Choice:
    await identify(request)
    return Choice(table.content.table.get(MAP), await shelf.names_of(hall_of(request), keeper_of(request)))


PANEL = LobbyPanel("afterglow", "afterglow/maps/lobby.html", load, "afterglow/maps/shelf.css")
