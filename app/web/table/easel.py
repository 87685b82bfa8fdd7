"""Where a table is drawn in one language, for all who watch it in that language."""

from collections import deque
from weakref import WeakValueDictionary

from app.services import Status, Table
from app.web.rendering import Renderer
from app.web.rendering.keeping import Kept
from app.web.table.scene import Scene

KEPT_WITHOUT_VIEWERS = 16  # for pages that poll, or are about to connect


class Easel:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._kept = Kept()
        self._latest: tuple[object, Scene] | None = None

    def scene(self, table: Table) -> Scene:
        # A table's match is replaced at each move, and never changed.
        match, seats, abandoned = shown = table.started(), table.seats, table.status is Status.ABANDONED
        if self._latest is None or self._latest[0] != shown:
            self._kept.turn()
            self._latest = shown, Scene(match, seats, self._renderer, abandoned, self._kept)
        return self._latest[1]


_easels: WeakValueDictionary[tuple[str, str, Renderer], Easel] = WeakValueDictionary()
_newest: deque[Easel] = deque(maxlen=KEPT_WITHOUT_VIEWERS)


def easel_for(table: Table, renderer: Renderer) -> Easel:
    """It lasts for as long as an open page holds it."""
    key = (table.id, table.pack.digest, renderer)
    if (easel := _easels.get(key)) is None:
        easel = _easels[key] = Easel(renderer)
        _newest.append(easel)
    return easel
