"""Where the small marks go: a squad's links, and the numbered points of a reaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from app.games.afterglow.geometry.plane import Point, ahead
from app.games.afterglow.state import Status
from app.games.afterglow.views import ModelView, UnitView, View
from app.kernel import Option

CALLOUT_LENGTH = 2.1
ROOM_ENOUGH = 2


@dataclass(frozen=True)
class Callout:
    number: int
    place: str
    at: Point
    label_at: Point
    options: list[Option]


def standing(unit: UnitView) -> list[ModelView]:
    return [model for model in unit.models if model.status == Status.STANDING]


def crowd(view: View) -> list[Point]:
    """What a label should not cover."""
    models = [model.at for model in view.models.values() if model.on_table]
    return models + [marker.at for marker in view.markers] + [site.at for site in view.sites]


def links(unit: UnitView) -> list[tuple[Point, Point]]:
    """The shortest chain that joins a squad's standing members."""
    loose = [model.at for model in standing(unit)]
    joined, loose, found = loose[:1], loose[1:], []
    while loose:
        inner, outer = min(((a, b) for a in joined for b in loose), key=lambda link: dist(*link))
        found.append((inner, outer))
        joined.append(outer)
        loose.remove(outer)
    return found


def callouts(view: View, size: Point, reactions: Sequence[Option]) -> list[Callout]:
    """The points in the order that the enemy reaches them, each numbered where there is most room."""
    ordered = sorted(reactions, key=lambda option: (option.about.run, option.about.when == "after"))
    taken = crowd(view) + [option.about.at for option in ordered]

    def room(spot: Point) -> float:
        to_edge = min(*spot, size[0] - spot[0], size[1] - spot[1])
        return min(2 * to_edge, ROOM_ENOUGH, *(dist(spot, other) for other in taken))

    found: list[Callout] = []
    for place in dict.fromkeys(option.place for option in ordered):
        options = [option for option in ordered if option.place == place]
        at = options[0].about.at
        label_at = max((ahead(at, direction, CALLOUT_LENGTH) for direction in range(0, 360, 30)), key=room)
        taken.append(label_at)
        found.append(Callout(len(found) + 1, place, at, label_at, options))
    return found


def states(unit: UnitView) -> list[str]:
    """What is worth a marker by a unit's base, or else why it has no base on its feet."""
    if not unit.standing:
        return [min((model.status for model in unit.models), key=list(Status).index)]
    applies = {
        "panicked": unit.panicked,
        "melee": unit.in_melee,
        str(unit.hidden): unit.hidden is not None,
        "overwatch": unit.overwatch,
        "jammed": any(arm.jammed for model in standing(unit) for arm in model.arms),
    }
    return [state for state in applies if applies[state]]
