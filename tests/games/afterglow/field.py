"""A battlefield set by hand. Our units are a1, a2 and so on, and face north; theirs are b1, b2, and face south."""

from copy import deepcopy
from dataclasses import dataclass

from app.games.afterglow.content.bands import Recruit
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.rules.activation import Activate
from app.games.afterglow.rules.set_up import muster
from app.games.afterglow.state import Status
from app.kernel import Pack
from tests.support.table import Table

CONTENT = DEFINITION.content()
R = 30 / 25.4 / 2  # the radius of an ordinary base
BASE = 2 * R
NORTH, EAST, SOUTH, WEST = 270, 0, 90, 180


@dataclass
class Spec:
    places: tuple
    profile: dict
    facing: float | None
    ap: int | None


def trooper(*places, facing=None, ap=None, **profile):
    """A squad, if it is given several places. Ours start with their AP, and theirs with none."""
    return Spec(places, {"role": "trooper", "weapons": ["rifle"], **profile}, facing, ap)


def leader(*places, **profile):
    return trooper(*places, **{"role": "leader", "will": 4, **profile})


def block(x1, y1, x2, y2, height=3, look="wall", name="the wall"):
    return {"name": name, "look": look, "height": height, "outline": [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]}


def roof(x1, y1, x2, y2, height=3, name="the shed"):
    return block(x1, y1, x2, y2, height, "roof", name)


def north_of(at, gap):
    """Where an ordinary base stands, this far from another."""
    return at[0], at[1] - BASE - gap


def pack(types=(), table=None, **scenario):
    data = DEFINITION.built_in_pack.data
    factions = deepcopy(data["factions"][:1])
    factions[0]["types"] += types
    own = {"id": "drill", "name": "Drill", "text": "", "table": "yard", "layout": "north-south", "goals": []}
    yard = {"id": "yard", "name": "Yard", "text": "", **(table or {})}
    return Pack({**data, "factions": factions, "tables": [yard], "scenarios": [own | scenario]}, DEFINITION.format)


class Field(Table):
    def __init__(self, ours, theirs, terrain=(), *, ladders=(), sites=(), advanced=False, orders=0, **scenario):
        specs = {f"{'ab'[seat]}{n}": spec for seat, band in enumerate((ours, theirs)) for n, spec in enumerate(band, 1)}
        types = [
            {
                "id": id,
                "name": id,
                "icon": "",
                "points": 10 * len(spec.places),
                "size": len(spec.places),
                **spec.profile,
            }
            for id, spec in specs.items()
        ]
        table = {
            "terrain": list(terrain),
            "ladders": [{"at": at} for at in ladders],
            "sites": [{"name": "the locker", "at": at} for at in sites],
        }
        options = {"rules": "advanced" if advanced else "basic"}
        super().__init__(DEFINITION, 2, options=options, pack=pack(types, table, **scenario))

        game, world = self.game, self.world
        world.units, world.models, world.turn = {}, {}, 1
        for side in world.sides:
            side.zone, side.missions = 1 - side.seat, []
            muster(game, side.seat, [Recruit(name=id, type=id) for id in specs if id[0] == "ab"[side.seat]])
        world.sides[0].orders = orders
        for id, spec in specs.items():
            unit = game.unit(id)
            unit.ap = spec.ap if spec.ap is not None else 0 if unit.seat else game.profile(id).ap
            for model, at in zip(unit.models, spec.places, strict=True):
                game.place(model, at)
                game.face(model, spec.facing if spec.facing is not None else SOUTH if unit.seat else NORTH)
                game.set_status(model, Status.STANDING)
        self.begin()

    def begin(self):
        """Start our activation, on the table as it is now."""
        self.world.sides[0].activations = 0
        return self.stage(Activate(0))

    def unit(self, id):
        return self.world.units[id]

    def model(self, id):
        return self.world.models[id]

    def lay_out(self, model, status=Status.UNCONSCIOUS):
        self.model(model).toughness = 0 if status == Status.UNCONSCIOUS else -1
        self.game.set_status(model, status)
        self.unit(self.model(model).unit).ap = 0
        return self.begin()

    def pick(self, unit):
        return self.choose(f"unit:{unit}") if f"unit:{unit}" in self.offered() else self

    def act(self, unit, option, **free_input):
        return self.pick(unit).choose(option, free_input=free_input or None)

    def drag(self, unit, to, act="move", **more):
        return self.act(unit, self.pick(unit).of(act)[0], to=to, **more)

    def of(self, group):
        """The legal options of one group."""
        return [option.id for option in self.prompt().group(group) if option.barred is None]

    def line(self, option, unit="a1"):
        return self.pick(unit).option(option).about.lines[0]

    def why_not(self, option, unit="a1"):
        """The rule that bars an option."""
        option = self.pick(unit).option(option)
        assert option.barred is not None
        return option.rule

    @property
    def asking(self):
        return self.prompt().kind.removeprefix("afterglow.")

    def throws(self, stat):
        return [throw for throw in self.world.throws if throw.stat == stat]
