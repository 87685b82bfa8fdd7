"""What a TV shows: a code to pair it by, the lobby, then the game. With `plain`, each page reloads itself."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import HTMLResponse

from app.services import SCREEN, screens, sequels
from app.web.access import TheHall, Visitor, enter, grant, visitor
from app.web.addresses import table_path
from app.web.front.links import invitation
from app.web.front.pages import from_htmx, go_to
from app.web.front.seating import Seating
from app.web.identity import set_cookie
from app.web.permissions import ANYONE, permission
from app.web.rendering import page, renderer_for
from app.web.screen.viewer import ScreenViewer, update
from app.web.table import live
from app.web.table.updates import Cursor
from app.web.throttle import throttle_of

PAIRING_COOKIE = "doomtrack-pairing"

router = APIRouter()


async def _screen(connection: HTTPConnection, table_id: str) -> Visitor:
    return await visitor(connection, table_id, SCREEN)


async def _viewer(
    connection: HTTPConnection, hall: TheHall, screen: Annotated[Visitor, permission("screen link", _screen)]
) -> ScreenViewer:
    return ScreenViewer(hall, screen, renderer_for(connection), invitation=invitation(connection, screen.table))


TheScreen = Annotated[ScreenViewer, Depends(_viewer)]


@router.get("/tv", dependencies=[ANYONE])
async def wait_to_be_paired(request: Request, hall: TheHall, plain: bool = False) -> Response:
    pairing = await screens.pairing(hall, request.cookies.get(PAIRING_COOKIE, ""))
    if pairing is None:
        throttle_of(request).count_screen(request)
        pairing = await screens.start_pairing(hall)
    if pairing.access is None:
        response: Response = page(request, "screen/pairing.html", code=pairing.code, plain=plain)
        set_cookie(request, response, PAIRING_COOKIE, pairing.secret, "/tv")
        return response
    response = go_to(request, table_path(pairing.access.table_id, SCREEN))
    await grant(request, response, pairing.access)
    set_cookie(request, response, PAIRING_COOKIE, "", "/tv")  # so that coming back here pairs it afresh
    return response


@router.get("/t/{table_id}/screen")
async def screen(request: Request, viewer: TheScreen, plain: bool = False) -> Response:
    table, access = viewer.table, viewer.visitor.access
    if from_htmx(request) and (table.match or table.rematch):
        return go_to(request, table_path(table.id, SCREEN))  # the lobby's poll has found it gone
    if table.rematch:
        return await enter(request, await sequels.follow(viewer.hall, access))
    viewer = viewer.at(await screens.note_screen(viewer.hall, access))
    if table.match is None:
        return _lobby(request, viewer, plain)
    if plain:
        match = viewer.table.started()
        tracks = table.definition.tracks(match.content, match.view(None))
        html = viewer.scene.render(
            "screen/plain.html", None, shared=viewer.scene.shared, tracks=tracks, plain=True, **await viewer.context()
        )
    else:
        regions = {id: region.html for id, region in (await viewer.regions()).items()}
        html = viewer.render("screen/page.html", regions=regions, heartbeat=live.HEARTBEAT_SECONDS, plain=False)
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


@router.get("/t/{table_id}/screen/changes")
async def changes(viewer: TheScreen, version: int, revision: int | None = None) -> Response:
    return await live.answer_poll(viewer, Cursor(version=version, revision=revision), update)


@router.websocket("/t/{table_id}/screen/live")
async def follow(socket: WebSocket, viewer: TheScreen) -> None:
    await live.keep_current(socket, viewer, update)


def _lobby(request: Request, viewer: ScreenViewer, plain: bool) -> Response:
    table = viewer.table
    return page(
        request,
        "screen/lobby.html",
        game=table.definition,
        game_id=table.definition.id,
        content=table.content,
        table=table,
        seating=Seating(table, viewer.visitor.access),
        invitation=viewer.invitation,
        plain=plain,
    )
