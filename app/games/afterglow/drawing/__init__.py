"""What Afterglow's templates get as `draw`."""

from collections.abc import Sequence
from functools import cache

from pydantic import BaseModel

from app.games.afterglow.about import Acting, Deploying, Placement
from app.games.afterglow.content import terms
from app.games.afterglow.content.pack import Content
from app.games.afterglow.drawing import marks, plans, svg
from app.games.afterglow.drawing.goal_lines import goal_lines
from app.games.afterglow.drawing.outlooks import Outlook
from app.games.afterglow.drawing.scenery import Scenery
from app.games.afterglow.drawing.tags import Tags
from app.games.afterglow.geometry.plane import Body, Point, ahead, along, bearing, middle
from app.games.afterglow.rules.activation import ChooseAction, ChooseUnit
from app.games.afterglow.rules.reactions import React
from app.games.afterglow.steering import MOST_WAYPOINTS, Steering
from app.games.afterglow.views import UnitView, View, scene_of
from app.kernel import Option, Prompt, Quote, describe

KNOB = 1.6  # inches from a base to its facing handle
STEERED = (terms.Act.MOVE, terms.Act.WITHDRAW, terms.Act.SNEAK, terms.Act.CARRY)


class Sketch(BaseModel):
    """A page's question: what would this option come to, with this input?"""

    prompt: str
    option: str
    input: Steering


class Drawing:
    terms = terms
    steered = STEERED
    choosing = (ChooseUnit.doing, ChooseAction.doing)
    reacting = React.doing
    most_waypoints = MOST_WAYPOINTS
    allowance = staticmethod(plans.allowance_for)
    along = staticmethod(along)
    bearing = staticmethod(bearing)
    describe = staticmethod(describe)
    inches = staticmethod(terms.inches)
    links = staticmethod(marks.links)
    middle = staticmethod(middle)
    pair = staticmethod(svg.pair)
    points = staticmethod(svg.points)
    standing = staticmethod(marks.standing)
    states = staticmethod(marks.states)
    quote = Quote

    def __init__(self, content: Content) -> None:
        self._content = content
        self.scenery = cache(lambda table: Scenery.of(content.table[table]))

    def size(self, view: View) -> Point:
        table = self._content.table[view.table]
        return table.width, table.depth

    def scenario_lines(self, view: View) -> str:
        return goal_lines(self.size(view), (goal.count for goal in self._content.scenario[view.scenario].goals))

    def mission_lines(self, view: View) -> str:
        """Of the missions that this viewer knows."""
        known = (self._content.mission[mission.id] for side in view.sides for mission in side.missions)
        return goal_lines(self.size(view), (mission.count for mission in known))

    def selected(self, view: View, prompt: Prompt | None) -> UnitView | None:
        """The unit whose action is being chosen."""
        unit = view.units[prompt.about.unit] if prompt and isinstance(prompt.about, Acting) else None
        return unit if unit and unit.standing else None

    def outlook(self, view: View, unit: str) -> Outlook:
        return Outlook(self._content, view, unit)

    def tags(self, view: View, steered: Sequence[Body] = ()) -> Tags:
        """They also keep clear of these bases, and of the first one's facing handle."""
        knobs = [ahead(body.at, body.facing, body.radius + KNOB) for body in steered[:1]]
        return Tags(self.size(view), [*marks.crowd(view), *(body.at for body in steered), *knobs])

    def callouts(self, view: View, reactions: Sequence[Option]) -> list[marks.Callout]:
        return marks.callouts(view, self.size(view), reactions)

    def deployment_area(self, view: View, prompt: Prompt) -> str:
        return svg.area(plans.deployment_area(scene_of(self._content, view), prompt.about, prompt.seat))

    def formation(self, view: View, prompt: Prompt, placement: Placement) -> tuple[Body, ...]:
        """Where a listed placement puts each model."""
        scene = scene_of(self._content, view)
        plan = plans.placing(scene, view, prompt.about, placement, Steering(to=placement.at))
        return plan.ghosts if plan else ()

    def plan(self, view: View, prompt: Prompt | None, asked: str) -> tuple[Option, plans.Plan] | None:
        """None if nothing would come of it, or the prompt has gone since the page asked."""
        sketch = Sketch.model_validate_json(asked)
        if prompt is None or prompt.id != sketch.prompt:
            return None
        option = {option.id: option for option in prompt.legal}[sketch.option]
        scene, steering, about = scene_of(self._content, view), sketch.input, prompt.about
        plan = None
        if isinstance(about, Deploying) and isinstance(option.about, Placement) and steering.to:
            plan = plans.placing(scene, view, about, option.about, steering)
        elif isinstance(about, Acting) and option.group in STEERED and steering.to:
            plan = plans.moving(scene, about, option, steering, self._content.numbers.by_terrain)
        elif isinstance(about, Acting):
            plan = plans.turning(scene, about, steering)
        return (option, plan) if plan else None
