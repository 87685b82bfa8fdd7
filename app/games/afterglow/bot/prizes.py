"""The places that are worth being at, for one unit, and how strongly each pulls."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from app.games.afterglow.about import Course
from app.games.afterglow.bot.outlook import Outlook
from app.games.afterglow.bot.threats import fighting_range
from app.games.afterglow.content.scenarios import MarkerKind
from app.games.afterglow.content.terms import Deed, Knack, Stat
from app.games.afterglow.destinations import deep_in
from app.games.afterglow.geometry.plane import Body, Point, gap
from app.games.afterglow.rules import measures
from app.games.afterglow.state import Status
from app.games.afterglow.views import MarkerView, UnitView
from app.kernel import Words, _

ARMS_LENGTH = 0.9
ROOF = 2


@dataclass(frozen=True, slots=True)
class Prize:
    at: Point
    radius: float
    worth: float
    aim: str  # of the listed move that leads there
    why: Words

    def pull(self, distance: float, stride: float) -> float:
        """All of its worth on arrival, and less for each move that is still to make."""
        beyond = distance - self.radius
        return self.worth if beyond <= 0 else self.worth * 0.8 * float(0.68 ** (beyond / stride))

    def distance(self, body: Body) -> float:
        if self.aim == "roof":
            return 0 if body.z >= ROOF else dist(body.at, self.at) + ROOF + 1
        return dist(body.at, self.at)


class Prizes:
    def __init__(self, outlook: Outlook, unit: UnitView, body: Body) -> None:
        self.outlook, self.unit, self.body = outlook, unit, body
        self.stride = max(unit.stats[Stat.MOVE], 1)
        reach = self.stride * (unit.ap + unit.full_ap * outlook.turns_left + 2 * (outlook.view.turn == 0))
        found = (*self._markers(), *self._ground(), *self._bodies(), *self._enemy())
        self.all = [prize for prize in found if prize.worth > 0 and prize.distance(body) - prize.radius <= reach]
        self.now = max((prize.pull(prize.distance(body), self.stride) for prize in self.all), default=0)

    @property
    def urge(self) -> float:
        """What a good move would gain."""
        return (
            max((prize.pull(prize.distance(self.body) - self.stride, self.stride) for prize in self.all), default=0)
            - self.now
        )

    def gain(self, course: Course, end: Body) -> tuple[float, Words | None]:
        """A move that is led by a prize counts the way round the walls, and any other counts the straight line."""
        best: tuple[float, Words | None] = (-self.now, None)
        for prize in self.all:
            distance = prize.distance(end)
            if prize.aim == course.aim and dist(prize.at, course.goal) < 3.5 and distance > prize.radius:
                distance = min(distance, max(prize.distance(self.body) - 0.7 * course.cost, prize.radius + 0.1))
            gain = prize.pull(distance, self.stride) - self.now
            if gain > best[0]:
                best = gain, prize.why
        return best

    def _markers(self) -> Iterator[Prize]:
        outlook = self.outlook
        for marker in outlook.view.markers:
            if marker.kind == MarkerKind.OBJECTIVE:
                why = _("It makes for objective {marker}.", marker=marker.name)
                yield Prize(marker.at, outlook.content.numbers.control_range, self._holding(marker), "marker", why)
            elif marker.carrier and outlook.models[marker.carrier].unit == self.unit.id:
                home = deep_in(outlook.view.zones[outlook.us.zone or 0].corners, self.body.at)
                worth = outlook.deeds[Deed.DELIVERED] * 1.5 + outlook.pay(measures.Carries) / 3
                yield Prize(home, 1, worth, "back", _("It takes the loot to safety."))
            elif not marker.carrier and (worth := token_value(outlook, marker)):
                why = _("It makes for marker {marker}.", marker=marker.name)
                yield Prize(marker.at, ARMS_LENGTH, worth * self._turn_to_go(marker.at), "marker", why)

    def _holding(self, marker: MarkerView) -> float:
        outlook = self.outlook
        ground = "own" if marker.owner == outlook.seat else "enemy" if marker.owner is not None else "any"
        worth = sum(pay for holds, pay in outlook.paid_for(measures.Holds) if holds.ground in ("any", ground))
        worth += outlook.pay(measures.HoldsMost) / 2
        soonest = min((turn - outlook.view.turn for turn in marker.turns if turn >= outlook.view.turn), default=None)
        if marker.turns:
            worth *= 0 if soonest is None else 0.6**soonest
        if outlook.scenario.claims_last and marker.holder == outlook.seat and self._lead(marker.at, 8) >= 0:
            return worth * (dist(self.body.at, marker.at) < 3.5 and self.unit.ap < self.unit.full_ap)
        return worth * self._need(marker.at, outlook.content.numbers.control_range + 0.5)

    def _ground(self) -> Iterator[Prize]:
        outlook, view, count = self.outlook, self.outlook.view, self.unit.standing
        table = outlook.scene.terrain.table
        x, y = centre = table.width / 2, table.depth / 2
        for measure, worth in outlook.paid_for(measures.NearCentre):
            yield Prize(centre, measure.range, worth * count, "centre", _("Models near the centre score."))
        if view.storm:
            yield Prize(centre, max(view.storm[2] - 2.5, 2), 12 * count, "centre", _("It keeps out of the storm."))
        for across, down in ((-1, -1), (-1, 1), (1, -1), (1, 1)) if outlook.pay(measures.Quarters) else ():
            at = x + 6 * across, y + 6 * down
            yield Prize(at, 5.5, outlook.pay(measures.Quarters) * self._need(at, 8), "", _("It contests a quarter."))
        forward = (
            outlook.pay(measures.InEnemyZone) + outlook.deeds[Deed.ESCAPED] + outlook.pay(measures.HiddenForward) / 3
        )
        there = deep_in(view.zones[outlook.them.zone or 0].corners, self.body.at)
        yield Prize(there, 1, forward * count, "zone", _("It makes for the enemy’s zone."))
        for foot, _top, roof in outlook.scene.ground(self.body).ladders if outlook.pay(measures.OnRoofs) else ():
            if roof.height >= ROOF:
                yield Prize(foot, 0, outlook.pay(measures.OnRoofs), "roof", _("Models on the roofs score."))
        for site in view.sites:
            worth = (outlook.deeds[Deed.SCAVENGED] + 2) * 0.7 * self._turn_to_go(site.at) * (not site.scavenged)
            yield Prize(site.at, ARMS_LENGTH, worth, "site", _("It goes to scavenge {site}.", site=site.name))

    def _bodies(self) -> Iterator[Prize]:
        outlook = self.outlook
        heals = any(outlook.content.ability[id].knack == Knack.HEAL for id in self.unit.abilities)
        for model in outlook.models.values():
            radius, down = model.radius + self.body.radius + 0.05, model.status == Status.UNCONSCIOUS
            if model.seat == outlook.seat and down and heals:
                worth = outlook.worth(model.unit) + outlook.deeds[Deed.HEALED]
                yield Prize(model.at, radius, worth, "patient", _("It goes to heal {model}.", model=model.name))
            elif model.seat != outlook.seat and (down or model.status == Status.DEAD):
                worth = outlook.deeds[Deed.LOOTED] * (not model.looted) + outlook.deeds[Deed.FINISHED] * down
                why = _("There are points to be had from {model}.", model=model.name)
                yield Prize(model.at, radius, worth * self._turn_to_go(model.at), "fallen", why)

    def _enemy(self) -> Iterator[Prize]:
        outlook = self.outlook
        foe = min(outlook.enemies, key=lambda foe: gap(self.body, foe), default=None)
        if foe:
            radius = fighting_range(outlook, self.unit)
            worth = (16 if radius <= 5 else 10) + outlook.bounty(foe.unit, Deed.CUT_DOWN) / 2
            yield Prize(
                foe.at, radius + 1, worth, "enemy", _("It closes on {unit}.", unit=outlook.units[foe.unit].name)
            )

    def _lead(self, at: Point, radius: float) -> int:
        """By how many our other models outnumber the enemy's there."""
        friends = sum(body.unit != self.unit.id and dist(body.at, at) <= radius for body in self.outlook.friends)
        return friends - sum(dist(body.at, at) <= radius + 1 for body in self.outlook.enemies)

    def _need(self, at: Point, radius: float) -> float:
        lead = self._lead(at, radius)
        return 0.15 if lead > 1 else 0.35 if lead == 1 else 1 if lead + self.unit.standing >= 0 else 0.6

    def _turn_to_go(self, at: Point) -> float:
        """A job for one is mostly left to the friend who is nearest."""
        own = dist(self.body.at, at)
        return (
            0.35
            if any(body.unit != self.unit.id and dist(body.at, at) < own - 1 for body in self.outlook.friends)
            else 1
        )


def token_value(outlook: Outlook, marker: MarkerView) -> float:
    if marker.kind == MarkerKind.LOOT:
        return outlook.pay(measures.Carries) + outlook.deeds[Deed.DELIVERED]
    if marker.kind == MarkerKind.SWITCH:
        return outlook.pay(measures.Switches) * (
            0 if marker.holder == outlook.seat else 1 if marker.holder is None else 2
        )
    return outlook.deeds[Deed.WRECKED] * (marker.owner != outlook.seat)
