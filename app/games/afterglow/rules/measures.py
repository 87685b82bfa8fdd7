"""What scenarios and missions count. A pack names these by their kind: `count: {did: looted}`."""

from collections import Counter
from math import dist
from typing import Literal

import shapely

from app.games.afterglow.content.scenarios import MarkerKind, Measure
from app.games.afterglow.content.terms import DEEDS, ROLES, Deed, Role, inches
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import TOLERANCE, Body, Point, middle, within
from app.games.afterglow.state import Marker, Status
from app.kernel import Words, _, ngettext

POINTS_A_LOSS = 10


def in_zone(game: Afterglow, body: Body, seat: int) -> bool:
    """Whether the whole base is in that seat's zone."""
    zone, centre = shapely.Polygon(game.zone(seat).corners), shapely.Point(body.at)
    return bool(zone.contains(centre) and zone.exterior.distance(centre) >= body.radius - TOLERANCE)


def centre_of(game: Afterglow) -> Point:
    return game.table.width / 2, game.table.depth / 2


def _held(game: Afterglow, seat: int, kind: MarkerKind) -> list[Marker]:
    live = (marker for marker in game.world.markers.values() if marker.kind == kind and game.is_live(marker))
    return [marker for marker in live if game.holder(marker) == seat]


class Holds(Measure, kind="afterglow.holds"):
    ground: Literal["any", "own", "enemy"] = "any"

    def count(self, game: Afterglow, seat: int) -> int:
        owner = seat if self.ground == "own" else other(seat)
        held = _held(game, seat, MarkerKind.OBJECTIVE)
        return sum(self.ground == "any" or game.seat_in(marker.zone) == owner for marker in held)

    def describe(self, n: int) -> Words:
        return {
            "any": ngettext("objective that you hold", "objectives that you hold", n),
            "own": ngettext("objective that you hold on your own side", "objectives that you hold on your own side", n),
            "enemy": ngettext(
                "objective that you hold on the enemy’s side", "objectives that you hold on the enemy’s side", n
            ),
        }[self.ground]


class HoldsMost(Measure, kind="afterglow.holds-most"):
    def count(self, game: Afterglow, seat: int) -> int:
        return int(Holds().count(game, seat) > Holds().count(game, other(seat)))

    def wanted(self, n: int) -> Words:
        return _("End the battle holding more objectives than the enemy.")

    def worth(self, points: int) -> Words:
        return _("{points} VP if you hold more objectives than the enemy", points=points)


class Switches(Measure, kind="afterglow.switches"):
    def count(self, game: Afterglow, seat: int) -> int:
        return len(_held(game, seat, MarkerKind.SWITCH))

    def describe(self, n: int) -> Words:
        return ngettext("switch turned to your band", "switches turned to your band", n)


class Carries(Measure, kind="afterglow.carries"):
    def count(self, game: Afterglow, seat: int) -> int:
        return len(_held(game, seat, MarkerKind.LOOT))

    def describe(self, n: int) -> Words:
        return ngettext("loot token that you carry", "loot tokens that you carry", n)


class Did(Measure, kind="afterglow.did"):
    deed: Deed

    def count(self, game: Afterglow, seat: int) -> int:
        return game.side(seat).deeds.get(self.deed, 0)

    def describe(self, n: int) -> Words:
        return DEEDS[self.deed].format(n=n)


class Downed(Measure, kind="afterglow.downed"):
    role: Role

    def count(self, game: Afterglow, seat: int) -> int:
        lost = (Status.UNCONSCIOUS, Status.DEAD, Status.FLED)
        units = (unit for unit in game.units_of(other(seat)) if game.profile(unit.id).role == self.role)
        return sum(all(game.model(id).status in lost for id in unit.models) for unit in units)

    def describe(self, n: int) -> Words:
        return ngettext("enemy {role} fallen or fled", "enemy {role} units fallen or fled", n, role=ROLES[self.role])


class Unhurt(Measure, kind="afterglow.unhurt"):
    role: Role

    def count(self, game: Afterglow, seat: int) -> int:
        units = (unit for unit in game.standing_units(seat) if game.profile(unit.id).role == self.role)
        return sum(
            all(game.model(id).toughness == game.profile(unit.id).toughness for id in unit.models) for unit in units
        )

    def describe(self, n: int) -> Words:
        return ngettext(
            "{role} of yours standing unwounded", "{role} units of yours standing unwounded", n, role=ROLES[self.role]
        )


class Losses(Measure, kind="afterglow.losses"):
    def count(self, game: Afterglow, seat: int) -> int:
        lost = (Status.UNCONSCIOUS, Status.DEAD, Status.FLED)
        profiles = [game.profile(model.unit) for model in game.models_of(other(seat)) if model.status in lost]
        return int(sum(profile.points / profile.size for profile in profiles) + TOLERANCE) // POINTS_A_LOSS

    def wanted(self, n: int) -> Words:
        text = _("End the battle with enemy models worth at least {cost} points fallen or fled.")
        return text.format(cost=n * POINTS_A_LOSS)

    def worth(self, points: int) -> Words:
        text = _("{points} VP for every full {cost} points’ worth of enemy models fallen or fled")
        return text.format(points=points, cost=POINTS_A_LOSS)


class StandingUnits(Measure, kind="afterglow.standing-units"):
    def count(self, game: Afterglow, seat: int) -> int:
        return len(game.standing_units(seat))

    def describe(self, n: int) -> Words:
        return ngettext("unit still standing on the table", "units still standing on the table", n)


class InEnemyZone(Measure, kind="afterglow.in-enemy-zone"):
    def count(self, game: Afterglow, seat: int) -> int:
        return sum(in_zone(game, body, other(seat)) for body in game.calm_bodies(seat))

    def describe(self, n: int) -> Words:
        return ngettext("calm model wholly in the enemy’s zone", "calm models wholly in the enemy’s zone", n)


class HomeIsClear(Measure, kind="afterglow.home-is-clear"):
    def count(self, game: Afterglow, seat: int) -> int:
        return int(not InEnemyZone().count(game, other(seat)))

    def wanted(self, n: int) -> Words:
        return _("End the battle with no calm enemy wholly in your zone.")

    def worth(self, points: int) -> Words:
        return _("{points} VP if no calm enemy is wholly in your zone", points=points)


class NearCentre(Measure, kind="afterglow.near-centre"):
    range: float

    def count(self, game: Afterglow, seat: int) -> int:
        return sum(within(dist(body.at, centre_of(game)) - body.radius, self.range) for body in game.calm_bodies(seat))

    def describe(self, n: int) -> Words:
        return ngettext(
            "calm model within {range} of the table’s centre",
            "calm models within {range} of the table’s centre",
            n,
            range=inches(self.range),
        )


class Quarters(Measure, kind="afterglow.quarters"):
    def count(self, game: Afterglow, seat: int) -> int:
        x, y = centre_of(game)
        ours, theirs = (
            Counter((body.at[0] < x, body.at[1] < y) for body in game.calm_bodies(each)) for each in (seat, other(seat))
        )
        return len(ours - theirs)

    def describe(self, n: int) -> Words:
        return ngettext(
            "quarter of the table where you have more calm models",
            "quarters of the table where you have more calm models",
            n,
        )


class OnRoofs(Measure, kind="afterglow.on-roofs"):
    height: float = 2

    def count(self, game: Afterglow, seat: int) -> int:
        return len({body.unit for body in game.calm_bodies(seat) if body.z >= self.height})

    def describe(self, n: int) -> Words:
        return ngettext(
            "calm unit with a model {height} or more above the ground",
            "calm units with a model {height} or more above the ground",
            n,
            height=inches(self.height),
        )


class HiddenForward(Measure, kind="afterglow.hidden-forward"):
    def count(self, game: Afterglow, seat: int) -> int:
        home, away = middle(game.zone(seat).corners), middle(game.zone(other(seat)).corners)
        hidden = (game.members(unit.id) for unit in game.standing_units(seat) if unit.hidden)
        return sum(all(dist(body.at, away) < dist(body.at, home) for body in members) for members in hidden)

    def describe(self, n: int) -> Words:
        return ngettext("hidden unit in the enemy’s half", "hidden units in the enemy’s half", n)
