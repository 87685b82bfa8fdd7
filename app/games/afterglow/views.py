"""What a viewer may see. Everything on the table is public; missions, bids and standing answers are not."""

from dataclasses import dataclass

from app.games.afterglow.about import Trip
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.scenarios import Edge, MarkerKind
from app.games.afterglow.content.terms import Deed, Role, Stat
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Body, Point
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import terrain_of
from app.games.afterglow.state import Hidden, Marker, Model, Phase, Side, Standing, Status, Taken, Throw, Unit
from app.kernel import Name

SHOWN_STATS = (Stat.SHOOTING, Stat.MELEE, Stat.AGILITY, Stat.STRENGTH, Stat.WILL, Stat.DEFENCE, Stat.MOVE)


@dataclass(slots=True)
class ArmView:
    weapon: str
    shots: int | None
    jammed: bool
    dry: bool
    works: bool


@dataclass(slots=True)
class ModelView:
    id: str
    unit: str
    seat: int
    name: Name
    status: Status
    at: Point  # means nothing in reserve, or once it has left the table
    z: float
    radius: float
    height: float
    facing: float
    toughness: int
    full_toughness: int
    armour: int
    arms: tuple[ArmView, ...]
    looted: bool

    @property
    def on_table(self) -> bool:
        return self.status in (Status.STANDING, Status.UNCONSCIOUS)

    @property
    def body(self) -> Body:
        standing = self.status == Status.STANDING
        return Body(self.at, self.z, self.radius, self.height, self.facing, self.id, self.unit, self.seat, standing)


@dataclass(slots=True)
class UnitView:
    id: str
    seat: int
    name: Name
    type: str
    role: Role
    icon: str
    models: tuple[ModelView, ...]
    standing: int  # conscious models on the table
    stats: dict[Stat, int]  # as they are now
    abilities: tuple[str, ...]
    ap: int
    full_ap: int
    hidden: Hidden | None
    overwatch: bool
    panicked: bool
    done: bool
    moved: bool
    in_melee: bool


@dataclass(slots=True)
class MissionView:
    id: str
    revealed: bool
    progress: int
    needed: int


@dataclass(slots=True)
class ScoreView:
    turn: int
    source: Name
    points: int


@dataclass(slots=True)
class SideView:
    seat: int
    faction: str
    name: Name
    units: tuple[UnitView, ...]
    zone: int | None  # an index into `View.zones`
    points: int
    scores: tuple[ScoreView, ...]
    orders: int
    ap: int
    full_ap: int
    deeds: dict[Deed, int]
    missions: tuple[MissionView, ...]  # those that this viewer may see
    secret_missions: int
    bid: int | None  # only for its own seat
    standing: Standing | None  # likewise


@dataclass(slots=True)
class MarkerView:
    id: str
    kind: MarkerKind
    name: Name
    at: Point
    z: float
    live: bool  # whether it counts this turn
    turns: tuple[int, ...]
    owner: int | None  # the seat in whose ground it lies
    holder: int | None  # the seat that would score it now
    carrier: str | None


@dataclass(slots=True)
class SiteView:
    index: int
    name: Name
    at: Point
    scavenged: bool


@dataclass(slots=True)
class ZoneView:
    name: Name
    corners: tuple[Point, ...]
    edge: Edge | None
    seat: int | None


@dataclass(slots=True)
class ActivationView:
    seat: int
    taken: tuple[Taken, ...]
    reaction: Taken | None  # the passive side's, once it is spent
    fighters: tuple[str, ...]


@dataclass(slots=True)
class View:
    seat: int | None
    scenario: str
    table: str
    advanced: bool
    turn: int  # 0 during set-up
    turns: int
    phase: Phase
    sides: tuple[SideView, ...]
    zones: tuple[ZoneView, ...]
    markers: tuple[MarkerView, ...]
    sites: tuple[SiteView, ...]
    storm: tuple[float, float, float] | None  # the safe circle: x, y and radius
    activation: ActivationView | None
    throws: tuple[Throw, ...]  # the latest action's dice, oldest first
    trips: tuple[Trip, ...]  # the paths last declared, whether or not they were walked to their end

    @property
    def units(self) -> dict[str, UnitView]:
        return {unit.id: unit for side in self.sides for unit in side.units}

    @property
    def models(self) -> dict[str, ModelView]:
        return {model.id: model for side in self.sides for unit in side.units for model in unit.models}


def scene_of(content: Content, view: View) -> Scene:
    """The table's geometry, for whoever has only a view: the page's outlines, and the bot."""
    bodies = (model.body for model in view.models.values() if model.on_table)
    return Scene(terrain_of(content.table[view.table]), bodies, content.numbers.rough_cost)


def view_of(game: Afterglow, seat: int | None) -> View:
    world, scenario, now = game.world, game.scenario, game.world.activation
    storm = scenario.storm
    return View(
        seat=seat,
        scenario=scenario.id,
        table=scenario.table,
        advanced=world.advanced,
        turn=world.turn,
        turns=scenario.turns,
        phase=world.phase,
        sides=tuple(_side(game, side, side.seat == seat) for side in world.sides),
        zones=tuple(
            ZoneView(Name(zone.name), zone.corners, zone.edge, game.seat_in(index))
            for index, zone in enumerate(game.zones)
        ),
        markers=tuple(_marker(game, marker) for marker in world.markers.values() if not marker.gone),
        sites=tuple(
            SiteView(index, Name(site.name), site.at, index in world.scavenged)
            for index, site in enumerate(game.table.sites)
        ),
        storm=(*storm.centre, storm.radius(world.turn)) if storm else None,
        activation=ActivationView(now.seat, tuple(now.taken), now.reaction, tuple(now.fighters)) if now else None,
        throws=tuple(world.throws),
        trips=tuple(Trip(model, path) for model, path in world.trails.items()),
    )


def _side(game: Afterglow, side: Side, own: bool) -> SideView:
    units = tuple(_unit(game, unit) for unit in game.units_of(side.seat))
    known = side.missions if own or game.world.missions_scored else side.revealed
    missions = [game.content.mission[id] for id in known]
    return SideView(
        seat=side.seat,
        faction=side.faction,
        name=game.band(side.seat),
        units=units,
        zone=side.zone,
        points=side.points,
        scores=tuple(ScoreView(score.turn, score.source, score.points) for score in side.scores),
        orders=side.orders,
        ap=sum(unit.ap for unit in units),
        full_ap=sum(max(unit.ap, unit.full_ap) for unit in units if unit.standing),
        deeds=dict(side.deeds),
        missions=tuple(
            MissionView(each.id, each.id in side.revealed, each.count.count(game, side.seat), each.at_least)
            for each in missions
        ),
        secret_missions=len(side.missions) - len(side.revealed),
        bid=side.bid if own else None,
        standing=side.standing if own else None,
    )


def _unit(game: Afterglow, unit: Unit) -> UnitView:
    profile = game.profile(unit.id)
    models = tuple(_model(game, unit, game.model(id)) for id in unit.models)
    return UnitView(
        id=unit.id,
        seat=unit.seat,
        name=game.name(unit.id),
        type=unit.type,
        role=profile.role,
        icon=profile.icon,
        models=models,
        standing=sum(model.status == Status.STANDING for model in models),
        stats=game.stats(unit.id, SHOWN_STATS),
        abilities=tuple(unit.abilities),
        ap=unit.ap,
        full_ap=profile.ap,
        hidden=unit.hidden,
        overwatch=unit.overwatch,
        panicked=unit.panicked,
        done=unit.done,
        moved=unit.moved,
        in_melee=game.scene.in_melee(unit.id),
    )


def _model(game: Afterglow, unit: Unit, model: Model) -> ModelView:
    body = game.body(model.id)
    return ModelView(
        id=model.id,
        unit=unit.id,
        seat=unit.seat,
        name=game.model_name(model.id),
        status=model.status,
        at=model.at,
        z=body.z,
        radius=body.radius,
        height=body.height,
        facing=model.facing,
        toughness=model.toughness,
        full_toughness=game.profile(unit.id).toughness,
        armour=model.armour,
        arms=tuple(ArmView(arm.weapon, arm.shots, arm.jammed, arm.dry, arm.works) for arm in model.arms),
        looted=model.looted,
    )


def _marker(game: Afterglow, marker: Marker) -> MarkerView:
    at = game.model(marker.carrier).at if marker.carrier else marker.at
    return MarkerView(
        id=marker.id,
        kind=marker.kind,
        name=game.marker_name(marker.id),
        at=at,
        z=game.scene.terrain.height_at(at),
        live=game.is_live(marker),
        turns=marker.turns,
        owner=game.seat_in(marker.zone),
        holder=game.holder(marker),
        carrier=marker.carrier,
    )
