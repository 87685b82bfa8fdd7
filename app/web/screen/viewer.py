"""What the shared screen shows of a game. It is an onlooker, and each of its parts has a fixed size."""

from dataclasses import dataclass, field
from typing import Any

from app.kernel import Prompt, Weight
from app.kernel.real_dice import Keypad
from app.services import log
from app.web.front.links import Link
from app.web.table.chronicle import moments, worded
from app.web.table.regions import Regions, changed, cut, partial, region
from app.web.table.updates import Cursor
from app.web.table.viewer import Viewer

LATEST_LINES = 12
MOST_MOVES_SHOWN = 12  # a screen that has been cut off does not act out all that it missed


@dataclass(frozen=True)
class ScreenViewer(Viewer):
    invitation: Link = field(kw_only=True)

    async def context(self) -> dict[str, Any]:
        entries = [entry for entry in await log.page(self.hall, self.table, None) if not entry.undone]
        lines = [line for entry in entries for line in worded(self.scene, entry)]
        return {
            "viewer": self,
            "table": self.table,
            "invitation": self.invitation,
            "recent": [told for told, _words in lines],
            "latest": lines[-LATEST_LINES:],
            "throw": self._throw(),
            **await self.retrospect(),
        }

    def _throw(self) -> Prompt | None:
        """The real dice that the room is waiting for. They are thrown in the open, so their question is no secret."""
        match = self.table.started()
        asked = (match.prompt(seat) for seat in match.waiting_for[:1] if self.table.throws_real_dice(seat))
        return next((prompt for prompt in asked if prompt and isinstance(prompt.about, Keypad)), None)

    async def regions(self) -> Regions:
        own = cut(self.scene.render("screen/regions.html", None, **await self.context()))
        return {**self.scene.shared, **own, "state": region(self.render("table/regions/state.html"))}


async def update(viewer: Viewer, cursor: Cursor, shown: Regions, regions: Regions) -> str:
    """The regions that differ from those shown, and the beats and stories since the cursor, as one queue."""
    version = viewer.table.started().version
    first = max(cursor.version, version - MOST_MOVES_SHOWN) + 1
    entries = await log.between(viewer.hall, viewer.table, None, first, version)
    queue = "".join(each for entry in entries for each in moments(viewer.scene, entry, Weight.BEAT, Weight.STORY))
    return "".join(each.as_swap() for each in changed(shown, regions)) + partial("beats", "beforeend", queue)
