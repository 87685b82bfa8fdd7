"""What a unit sees, where it can go, and how far its guns carry."""

from dataclasses import dataclass
from math import dist

import shapely

from app.games.afterglow.content.pack import Content
from app.games.afterglow.drawing import svg
from app.games.afterglow.drawing.marks import crowd
from app.games.afterglow.formations import point_man
from app.games.afterglow.geometry import outlines
from app.games.afterglow.geometry.plane import Body, Point, ahead, middle
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.views import View, scene_of

LABEL_MARGIN = 3
ROOM_ENOUGH = 7


@dataclass(frozen=True)
class Ring:
    radius: float
    label_at: Point | None  # none if too little of the ring is on the table


class Outlook:
    def __init__(self, content: Content, view: View, unit: str) -> None:
        self._scene: Scene = scene_of(content, view)
        self._members = self._scene.members(unit)
        self._sight_limit = content.scenario[view.scenario].sight_limit
        self._crowd = crowd(view)
        self.lead: Body = point_man(self._scene, unit)

    def sight(self, all_round: bool = False) -> str:
        table = self._scene.terrain.table
        distance = self._sight_limit + self.lead.radius if self._sight_limit else table.width + table.depth
        seen = []
        for body in self._members:
            if len(outline := outlines.sight(self._scene, body, distance, all_round)) > 2:
                area = shapely.Polygon(outline).buffer(0)
                seen.append(area.difference(outlines.dead_ground(self._scene, body)) if body.z else area)
        return svg.area(shapely.union_all(seen))

    def reach(self, allowance: float) -> str:
        return svg.path(outlines.reach(self._scene.walk(self.lead, allowance)).rings) if allowance > 0 else ""

    def ring(self, distance: float) -> Ring:
        """Ranges run from the base's edge."""
        table, radius = self._scene.terrain.table, distance + self.lead.radius
        legible = shapely.box(0, 0, table.width, table.depth).buffer(-LABEL_MARGIN)
        spots = (ahead(self.lead.at, direction, radius) for direction in range(0, 360, 10))
        on_table = (at for at in spots if legible.contains(shapely.Point(at)))
        return Ring(radius, max(on_table, key=self._room, default=None))

    def _room(self, at: Point) -> float:
        """Models have tags of their own around them, and a roof only its height."""
        roofs = (middle(piece.corners) for piece in self._scene.terrain.table.terrain if piece.standable)
        return min(*(dist(at, other) for other in self._crowd), *(2 * dist(at, roof) for roof in roofs), ROOM_ENOUGH)
