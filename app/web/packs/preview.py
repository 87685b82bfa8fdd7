"""A pack's cards, drawn by the game's own templates as the table would draw them."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from jinja2 import UndefinedError
from starlette.concurrency import run_in_threadpool

from app.kernel import AnyDefinition, Json, Pack, Section, _
from app.kernel.layers import ALL, CHANGE, REMOVE
from app.services import NotFound, pictures
from app.services.packs import shelf, starter
from app.services.packs.layer import Layer
from app.services.packs.stack import stacked
from app.web.access import TheHall
from app.web.downloads import download
from app.web.front.pages import show
from app.web.packs.shelf import PackGame
from app.web.permissions import ANYONE
from app.web.rendering import renderer_for
from app.web.table.painter import painter_for

BUILT_IN = "built-in"
CARDS_A_PAGE = 60

router = APIRouter(prefix="/packs/{game_id}/{digest}", dependencies=[ANYONE])


@dataclass(frozen=True)
class Previewed:
    game: AnyDefinition
    pack: Pack
    layer: Layer | None = None  # the built-in pack has none

    @property
    def written(self) -> Json:
        return self.layer.data if self.layer else self.pack.data

    def entries(self, section: Section) -> list[Any]:
        """Those that the pack adds or changes, as the game reads them."""
        read, given = getattr(self.game.content(self.pack), section.id), self.written
        if section.key is None:
            return [read] if section.id in given else []
        ids = {str(each[section.key]) for data in (given, given.get(CHANGE, {})) for each in data.get(section.id, ())}
        return [entry for entry in read if str(getattr(entry, section.key)) in ids]

    def removed(self, section: Section) -> list[str]:
        """The names of the built-in entries that it takes away."""
        ids = self.written.get(REMOVE, {}).get(section.id)
        below = self.game.built_in_pack.data.get(section.id, ()) if ids else ()
        return [each.get("name", each[section.key]) for each in below if ids == ALL or each[section.key] in ids]


async def _previewed(hall: TheHall, game: PackGame, digest: str) -> Previewed:
    if digest == BUILT_IN:
        return Previewed(game, game.built_in_pack)
    layer = await shelf.find(hall, digest)
    return Previewed(game, await run_in_threadpool(stacked, game, [layer]), layer)


ThePack = Annotated[Previewed, Depends(_previewed)]


@router.get("/")
def preview(request: Request, it: ThePack, section: str = "", page: Annotated[int, Query(ge=1)] = 1) -> Response:
    """Its address ends in a slash, since a map's scenery is named relative to it."""
    tabs = [(each, found) for each in it.game.sections if (found := it.entries(each)) or it.removed(each)]
    shown, entries = next((tab for tab in tabs if tab[0].id == section), tabs[0] if tabs else (None, []))
    painter = painter_for(it.game, it.pack, renderer_for(request))
    cards = [
        painter.render(f"{it.game.id}/preview.html", section=shown.id, entry=entry, written=it.written.get(shown.id))
        for entry in entries[(page - 1) * CARDS_A_PAGE : page * CARDS_A_PAGE]
        if shown
    ]
    return show(
        request,
        "/packs/preview.html",
        game=it.game,
        reading=it.pack,
        layer=it.layer,
        tabs=tabs,
        section=shown,
        cards=cards,
        removed=it.removed(shown) if shown else [],
        defs=painter.part("defs.html"),
        page=page,
        pages=range(1, -(-len(entries) // CARDS_A_PAGE) + 1),
    )


@router.get("/scenery.svg")
def scenery(request: Request, it: ThePack, name: str = "") -> Response:
    try:
        svg, _stamp = painter_for(it.game, it.pack, renderer_for(request)).scenery(name)
    except (LookupError, UndefinedError) as error:
        raise NotFound(_("This game has no such map.")) from error
    return Response(svg, media_type="image/svg+xml")


@router.get("/pack.zip")
async def download_pack(hall: TheHall, it: ThePack, digest: str) -> Response:
    if it.layer:
        shown = await pictures.named_in(hall, Pack(it.layer.data, it.layer.format))
        files = await hall.worker.run(starter.layer_files, it.layer, shown)
    else:
        files = await run_in_threadpool(starter.built_in_files, it.game)
    return download(await run_in_threadpool(starter.zipped, files), f"{it.game.id}-{digest[:8]}.zip", "application/zip")
