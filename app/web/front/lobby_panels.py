"""What add-ons show in a game's lobby. Each has a `lobby.py` that exports its `PANEL`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from fastapi import Request

from app.discovery import addon_modules
from app.services import Access, Table


@dataclass(frozen=True)
class LobbyPanel:
    """Its template sees `table`, `game`, `seating`, and as `panel` whatever `load` gave."""

    game: str
    template: str
    load: Callable[[Request, Table, Access], Awaitable[Any]]
    stylesheet: str | None = None


async def panels_for(request: Request, table: Table, access: Access) -> list[tuple[LobbyPanel, Any]]:
    panels: list[LobbyPanel] = [module.PANEL for module in addon_modules("lobby")]
    return [(panel, await panel.load(request, table, access)) for panel in panels if panel.game == table.definition.id]
