"""The table page, and the fragments that it asks for."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import UndefinedError

from app.kernel import _
from app.services import NotFound, Status, log, play, tables
from app.services.limits import LONGEST_CHAT
from app.web.access import TABLE_LINK, TheHall, access_of
from app.web.addresses import redirect
from app.web.rendering import renderer_for
from app.web.rendering.assets import FOR_A_YEAR
from app.web.table import live
from app.web.table.painter import painter_for
from app.web.table.updates import last_stories, log_page
from app.web.table.viewer import TheViewer

router = APIRouter(prefix="/t/{table_id}")


@router.get("/scenery.svg", dependencies=[TABLE_LINK])
async def scenery(request: Request, hall: TheHall, table_id: str, name: str = "", stamp: str = "") -> Response:
    table = await hall.table(table_id)
    access_of(request, table_id).require_any(table)
    try:
        svg, current = painter_for(table.definition, table.pack, renderer_for(request)).scenery(name)
    except (LookupError, UndefinedError) as error:
        raise NotFound(_("This game has no such map.")) from error
    return Response(
        svg, media_type="image/svg+xml", headers={"Cache-Control": FOR_A_YEAR if stamp == current else "no-cache"}
    )


@router.get("/{role}")
async def table_page(request: Request, viewer: TheViewer) -> Response:
    if viewer.table.match is None:
        return redirect(request, f"/t/{viewer.table.id}/lobby")
    entries = await log.page(viewer.hall, viewer.table, viewer.seat)
    html = viewer.render(
        "referee/console.html" if viewer.at_console else "table/page.html",
        regions={id: region.html for id, region in (await viewer.regions()).items()},
        log=log_page(viewer, entries),
        stories="" if viewer.table.over else last_stories(viewer, entries),
        messages=viewer.table.messages,
        longest_message=LONGEST_CHAT,
        heartbeat=live.HEARTBEAT_SECONDS,
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


@router.get("/{role}/log")
async def earlier_log(viewer: TheViewer, before: int | None = None) -> Response:
    return HTMLResponse(log_page(viewer, await log.page(viewer.hall, viewer.table, viewer.seat, before)))


@router.get("/{role}/inspect")
async def inspect(viewer: TheViewer, ref: str) -> Response:
    card = viewer.scene.inspect(viewer.seat, ref)
    if not card or card.isspace():
        raise NotFound(_("There is nothing more to read about that."))
    return HTMLResponse(card)


@router.get("/{role}/advice")
async def advice(viewer: TheViewer, seat: int) -> Response:
    prompt_id, advised = await play.hint(viewer.hall, viewer.visitor.access, seat)
    prompt = viewer.table.prompt(seat)
    if prompt is None or prompt.id != prompt_id:
        return Response(status_code=204)
    option = next(option for option in prompt.options if option.id == advised.option)
    return HTMLResponse(viewer.render("table/advice.html", advice=advised, option=option))


@router.get("/{role}/menu")
async def menu(viewer: TheViewer) -> Response:
    table = viewer.table
    return HTMLResponse(
        viewer.render(
            "table/menu.html",
            playing=table.status is Status.PLAYING,
            may_abandon=tables.may_abandon(table, viewer.visitor.access),
        )
    )
