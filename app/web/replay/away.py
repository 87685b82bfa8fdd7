"""What a player missed, for the top of their table page."""

from datetime import timedelta

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from app.kernel import Weight
from app.services import replay
from app.services.table import now
from app.web.table.chronicle import worded
from app.web.table.viewer import TheViewer

LULL = timedelta(minutes=3)
MOST_LINES = 60

router = APIRouter(prefix="/t/{table_id}/{role}")


@router.get("/away")
async def away(viewer: TheViewer, seen: int | None = None) -> Response:
    """A browser that is new to the table has not `seen` any version. After a lull, it is told from its last answer."""
    if seen is None and now() - viewer.table.changed_at < LULL:
        return Response(status_code=204)
    entries = await replay.missed(viewer.hall, viewer.table, viewer.seat, seen)
    if not entries:
        return Response(status_code=204)
    lines = [line for entry in entries for line in worded(viewer.scene, entry)]
    weighty = [(told, words) for told, words in lines if told.event.milestone or told.event.weight is not Weight.LINE]
    shown = lines if len(lines) <= MOST_LINES else (weighty or lines)[-MOST_LINES:]
    html = viewer.render("replay/away.html", lines=shown, left_out=len(lines) - len(shown), first=entries[0].version)
    return HTMLResponse(html)
