"""The replay's page, and its frames: the table's regions, drawn from the snapshot of one version."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.kernel import _
from app.services import NotFound, replay
from app.web.access import TABLE_LINK
from app.web.addresses import redirect
from app.web.table import pages
from app.web.table.chronicle import lines
from app.web.table.regions import Regions, cut
from app.web.table.scene import Scene
from app.web.table.viewer import TheViewer, Viewer

ENTRIES_SHOWN = 15

router = APIRouter(prefix="/t/{table_id}/{role}")
# A board names its scenery relative to the page.
router.get("/scenery.svg", dependencies=[TABLE_LINK])(pages.scenery)


@router.get("/replay")
async def replay_page(request: Request, viewer: TheViewer, at: int = 0) -> Response:
    if viewer.table.match is None:
        return redirect(request, f"/t/{viewer.table.id}/lobby")
    regions = await _regions(viewer, at)
    bookmarks = await replay.bookmarks(viewer.hall, viewer.table, _seat_of(viewer))
    html = viewer.render(
        "replay/page.html",
        at=at,
        seat=_seat_of(viewer),
        regions={id: region.html for id, region in regions.items()},
        rounds=[mark for mark in bookmarks if mark.heading],
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


@router.get("/replay/{version}")
async def frame(viewer: TheViewer, version: int) -> Response:
    return HTMLResponse("".join(region.as_swap() for region in (await _regions(viewer, version)).values()))


@router.get("/replay/{version}/inspect")
async def inspect(viewer: TheViewer, version: int, ref: str) -> Response:
    match = await replay.match_at(viewer.hall, viewer.table, version)
    card = Scene(match, viewer.table.seats, viewer.renderer).inspect(_seat_of(viewer), ref)
    if not card or card.isspace():
        raise NotFound(_("There is nothing more to read about that."))
    return HTMLResponse(card)


def _seat_of(viewer: Viewer) -> int | None:
    """The same seat throughout, where the live page turns to whichever of the browser's seats is awaited."""
    return next((seat for seat in (viewer.last_seat, viewer.visitor.seat, *viewer.held) if seat in viewer.held), None)


async def _regions(viewer: Viewer, version: int) -> Regions:
    seat = _seat_of(viewer)
    moment = await replay.moment(viewer.hall, viewer.table, seat, version)
    scene = Scene(moment.match, viewer.table.seats, viewer.renderer)
    entries = [entry for entry in moment.log if entry.told][-ENTRIES_SHOWN:]
    own = scene.render(
        "replay/regions.html",
        seat,
        table=viewer.table,
        at=version,
        abandoned=moment.abandoned,
        told=moment.log[-1].told,
        entries=[lines(scene, entry) for entry in entries],
    )
    return {**scene.shared, **cut(own)}
