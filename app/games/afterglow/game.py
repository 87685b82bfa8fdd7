"""The table as the rules see it, and the plain questions that they ask of it."""

from collections.abc import Iterable

from app.games.afterglow.content.bands import UnitType, Weapon
from app.games.afterglow.content.numbers import Numbers
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.scenarios import MarkerKind, Scenario, Zone
from app.games.afterglow.content.tables import Table
from app.games.afterglow.content.terms import Deed, Knack, Role, Stat
from app.games.afterglow.geometry.plane import TOUCH, Body, Point, gap, within
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import terrain_of
from app.games.afterglow.state import Activation, Arm, Marker, Model, Side, Status, Unit, World
from app.kernel import Game, Name, Part, Powers, Scope, modifier_parts

LEADERSHIP_RANGE = 5  # AG-47
REACTION_RANGE = 8  # AG-38


def other(seat: int) -> int:
    return 1 - seat


class Afterglow(Game[World, Content]):
    _scene: Scene | None = None

    @property
    def numbers(self) -> Numbers:
        return self.content.numbers

    @property
    def scenario(self) -> Scenario:
        return self.content.scenario[self.world.scenario]

    @property
    def table(self) -> Table:
        return self.content.table[self.scenario.table]

    @property
    def zones(self) -> tuple[Zone, Zone]:
        return self.content.layout[self.scenario.layout].zones

    @property
    def activation(self) -> Activation:
        assert self.world.activation is not None
        return self.world.activation

    # Bands

    def side(self, seat: int) -> Side:
        return self.world.sides[seat]

    def band(self, seat: int) -> Name:
        return Name(self.content.faction[self.side(seat).faction].name, f"seat:{seat}", seat)

    def zone(self, seat: int) -> Zone:
        return self.zones[self.side(seat).zone or 0]

    def seat_in(self, zone: int | None) -> int | None:
        return next((side.seat for side in self.world.sides if zone is not None and side.zone == zone), None)

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.world.units.values() if unit.seat == seat]

    def models_of(self, seat: int) -> list[Model]:
        return [self.model(id) for unit in self.units_of(seat) for id in unit.models]

    def standing_units(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units_of(seat) if self.members(unit.id)]

    def leader(self, seat: int) -> Unit | None:
        """The band's leader, while conscious and on the table."""
        return next((unit for unit in self.standing_units(seat) if self.profile(unit.id).role == Role.LEADER), None)

    def record(self, seat: int, deed: Deed, times: int = 1) -> None:
        deeds = self.side(seat).deeds
        deeds[deed] = deeds.get(deed, 0) + times

    # Units and models

    def unit(self, id: str) -> Unit:
        return self.world.units[id]

    def model(self, id: str) -> Model:
        return self.world.models[id]

    def profile(self, unit: str) -> UnitType:
        return self.content.unit_type[self.world.units[unit].type]

    def name(self, unit: str) -> Name:
        return Name(self.unit(unit).name, f"unit:{unit}", self.unit(unit).seat)

    def model_name(self, id: str) -> Name:
        model = self.model(id)
        return Name(model.name, f"unit:{model.unit}", self.unit(model.unit).seat)

    def has_knack(self, unit: str, knack: Knack) -> bool:
        return any(self.content.ability[id].knack == knack for id in self.unit(unit).abilities)

    def can_act(self, unit: str) -> bool:
        """AG-16: whether it may hold AP at all."""
        return bool(self.members(unit)) and not (self.unit(unit).panicked or self.unit(unit).done)

    def equipment(self, model: str) -> list[Arm]:
        """AG-32: the weapons that a model can be parted from."""
        return [arm for arm in self.model(model).arms if not self.content.weapon[arm.weapon].natural]

    def carried(self, unit: str) -> list[Marker]:
        return [marker for marker in self.world.markers.values() if marker.carrier in self.unit(unit).models]

    # Stats

    def powers(self, unit: str) -> list[tuple[Name, Powers]]:
        cards = [self.content.ability[id] for id in self.unit(unit).abilities]
        return [(card.label, card) for card in cards] + [(self.scenario.label, self.scenario)]

    def scope(self, unit: str, tags: Iterable[str] = ()) -> Scope:
        return Scope(self.unit(unit).seat, self.name(unit), unit, tuple(tags))

    def parts(self, unit: str, stat: Stat, tags: Iterable[str] = (), weapon: Weapon | None = None) -> list[Part]:
        if stat not in self.content.modified_by(self.world.scenario, weapon and weapon.id, *self.unit(unit).abilities):
            return []
        sources = self.powers(unit) + ([(weapon.label, weapon)] if weapon else [])
        return list(modifier_parts(self, sources, (stat,), self.scope(unit, tags)))

    def stat(self, unit: str, stat: Stat, tags: Iterable[str] = (), weapon: Weapon | None = None) -> int:
        value: int = getattr(self.profile(unit), stat, 0)
        for part in self.parts(unit, stat, tags, weapon):
            value += part.amount
        return value

    def stats(self, unit: str, stats: Iterable[Stat]) -> dict[Stat, int]:
        profile = self.profile(unit)
        modified = self.content.modified_by(self.world.scenario, *self.unit(unit).abilities)
        return {stat: self.stat(unit, stat) if stat in modified else getattr(profile, stat) for stat in stats}

    def will(self, unit: str) -> int:
        """AG-47: friends within 5″ may use the leader's."""
        leader = self.leader(self.unit(unit).seat)
        lent = (
            self.stat(leader.id, Stat.WILL) if leader and within(self.between(unit, leader.id), LEADERSHIP_RANGE) else 0
        )
        return max(self.stat(unit, Stat.WILL), lent)

    def watch_range(self, unit: str, base: float = REACTION_RANGE) -> float:
        """AG-26, AG-38: 8″ and the model's own Shooting."""
        return base + self.profile(unit).shooting + self.stat(unit, Stat.WATCH)

    # The table

    @property
    def scene(self) -> Scene:
        """Kept until a model changes, so change them only through `place`, `face` and `set_status`."""
        if self._scene is None:
            on_table = (Status.STANDING, Status.UNCONSCIOUS)
            bodies = [self.body(model.id) for model in self.world.models.values() if model.status in on_table]
            self._scene = Scene(terrain_of(self.table), bodies, self.numbers.rough_cost)
        return self._scene

    def place(self, model: str, at: Point) -> None:
        self.model(model).at, self._scene = (float(at[0]), float(at[1])), None

    def face(self, model: str, facing: float) -> None:
        self.model(model).facing, self._scene = float(facing), None

    def set_status(self, model: str, status: Status) -> None:
        self.model(model).status, self._scene = status, None

    def body(self, id: str) -> Body:
        if self._scene and id in self._scene.bodies:
            return self._scene.bodies[id]
        model = self.model(id)
        profile, seat = self.profile(model.unit), self.unit(model.unit).seat
        z, height = terrain_of(self.table).height_at(model.at), self.numbers.heights[profile.base]
        standing = model.status == Status.STANDING
        return Body(model.at, z, profile.radius, height, model.facing, id, model.unit, seat, standing)

    def members(self, unit: str) -> list[Body]:
        return self.scene.members(unit)

    def distance(self, unit: str, to: Body) -> float:
        return min((gap(body, to) for body in self.members(unit)), default=float("inf"))

    def between(self, unit: str, to: str) -> float:
        return min((self.distance(unit, body) for body in self.members(to)), default=float("inf"))

    def nearest_enemy(self, body: Body) -> Body | None:
        return min(self.scene.enemies(body.seat), key=lambda enemy: gap(body, enemy), default=None)

    def sees(self, scene: Scene, viewer: Body, target: Body) -> bool:
        """AG-6, before facing, and no further than the scenario allows."""
        limit = self.scenario.sight_limit
        return (limit is None or within(gap(viewer, target), limit)) and scene.sight(viewer, target).seen

    def touches(self, body: Body, token: Point) -> bool:
        return self.scene.next_to(body, self.scene.spot(token), self.numbers.token_radius + TOUCH)

    def sheltered(self, unit: str) -> bool:
        """AG-24, AG-25: by terrain, and not in melee. One member by terrain shelters a squad."""
        by_terrain = any(self.scene.terrain.shelters(body, self.numbers.by_terrain) for body in self.members(unit))
        return by_terrain and not self.scene.in_melee(unit)

    # Objectives

    def marker_name(self, id: str) -> Name:
        return Name(id, f"marker:{id}")

    def is_live(self, marker: Marker) -> bool:
        return not marker.gone and (not marker.turns or max(self.world.turn, 1) in marker.turns)

    def calm_bodies(self, seat: int) -> list[Body]:
        return [body for unit in self.units_of(seat) if not unit.panicked for body in self.members(unit.id)]

    def controller(self, at: Point) -> int | None:
        """AG-9: the band with more standing, calm models within range."""
        spot, lead = self.scene.spot(at), 0
        for body in self.scene.bodies.values():
            if (
                body.standing
                and within(gap(body, spot), self.numbers.control_range)
                and not self.unit(body.unit).panicked
            ):
                lead += 1 if body.seat == 0 else -1
        return None if lead == 0 else 0 if lead > 0 else 1

    def holder(self, marker: Marker) -> int | None:
        if marker.carrier:
            return self.unit(self.model(marker.carrier).unit).seat
        controller = self.controller(marker.at) if marker.kind == MarkerKind.OBJECTIVE else None
        return marker.holder if controller is None else controller
