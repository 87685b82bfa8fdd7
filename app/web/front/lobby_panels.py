"""A lobby's panels: its packs, and those of add-ons, each of which has a `lobby.py` that exports its `PANEL`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from fastapi import Request

from app.discovery import addon_modules
from app.services import Access, Table
from app.services.packs import shelf
from app.services.packs.choosing import widened_settings
from app.services.packs.stack import pins
from app.web.addresses import hall_of
from app.web.identity import identify, keeper_of


@dataclass(frozen=True)
class LobbyPanel:
    """Its template sees `table`, `game`, `seating`, and as `panel` whatever `load` gave."""

    game: str | None  # None is every game
    template: str
    load: Callable[[Request, Table, Access], Awaitable[Any]]
    stylesheet: str | None = None


async def _packs(request: Request, table: Table, _access: Access) -> dict[str, Any]:
    await identify(request)
    pinned = pins(table.pack)
    own = await shelf.packs_of(hall_of(request), keeper_of(request), table.definition.id)
    offered = [each for each in own if all(pin["digest"] != each.digest for pin in pinned)]
    return {"pinned": pinned, "offered": offered, "settings": widened_settings(table)}


PACKS = LobbyPanel(None, "packs/lobby.html", _packs, "css/packs.css")


async def panels_for(request: Request, table: Table, access: Access) -> list[tuple[LobbyPanel, Any]]:
    panels: list[LobbyPanel] = [PACKS, *(module.PANEL for module in addon_modules("lobby"))]
    shown = [panel for panel in panels if panel.game in (None, table.definition.id)]
    return [(panel, await panel.load(request, table, access)) for panel in shown]
