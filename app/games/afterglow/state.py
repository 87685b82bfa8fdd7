"""Everything about a battle that a save holds."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.games.afterglow.content.scenarios import MarkerKind
from app.games.afterglow.content.tables import Point
from app.games.afterglow.content.terms import Act, Deed
from app.kernel import Deck, Name, Part


class Phase(StrEnum):
    SET_UP = "set-up"
    START = "start"
    INITIATIVE = "initiative"
    ACTIVATIONS = "activations"
    END = "end"


class Status(StrEnum):
    RESERVE = "reserve"  # not yet deployed
    STANDING = "standing"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"  # a marker stays where it fell
    FLED = "fled"
    ESCAPED = "escaped"


class Hidden(StrEnum):
    SNEAKING = "sneaking"
    HIDING = "hiding"


class Standing(StrEnum):
    """A player's standing answer to chances to react."""

    ASK = "ask"
    SHOOT = "shoot"
    NEVER = "never"


@dataclass(slots=True)
class Arm:
    """A weapon in a model's hands."""

    weapon: str
    shots: int | None = None  # left, if it counts them
    jammed: bool = False
    dry: bool = False  # out of fuel

    @property
    def works(self) -> bool:
        return not (self.jammed or self.dry or self.shots == 0)


@dataclass(slots=True)
class Model:
    id: str
    unit: str
    name: str
    toughness: int
    armour: int
    arms: list[Arm]
    status: Status = Status.RESERVE
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    looted: bool = False


@dataclass(slots=True)
class Unit:
    """What spends AP: one model, or a squad."""

    id: str
    seat: int
    name: str
    type: str
    abilities: list[str]
    models: list[str]
    ap: int = 0
    hidden: Hidden | None = None
    overwatch: bool = False
    panicked: bool = False
    shaken: bool = False  # the squad has had its test for falling to half
    felled: int = 0  # enemy models, which earn experience in a campaign
    # These last for a turn.
    done: bool = False  # it took a complex action
    moved: bool = False
    combined: bool = False
    used: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Score:
    turn: int
    source: Name
    points: int


@dataclass(slots=True)
class Side:
    seat: int
    faction: str
    zone: int | None = None
    orders: int = 0
    scores: list[Score] = field(default_factory=list)
    deeds: dict[Deed, int] = field(default_factory=dict)
    revealed: list[str] = field(default_factory=list)
    shaken: bool = False  # the band has had its test for falling to half
    activations: int = 0  # this turn
    deploys_itself: bool = False
    # These are secret.
    missions: list[str] = field(default_factory=list)
    revealing: list[str] = field(default_factory=list)
    bid: int | None = None
    standing: Standing = Standing.ASK

    @property
    def points(self) -> int:
        return sum(score.points for score in self.scores)


@dataclass(slots=True)
class Marker:
    id: str
    kind: MarkerKind
    at: Point
    turns: tuple[int, ...] = ()
    zone: int | None = None
    holder: int | None = None  # the seat that claimed or worked it
    carrier: str | None = None
    gone: bool = False


@dataclass(frozen=True, slots=True)
class Throw:
    """One test's dice. `extra` are those that tens added."""

    who: Name
    stat: str
    target: int
    faces: tuple[int, ...]
    extra: tuple[int, ...] = ()
    bonuses: tuple[Part, ...] = ()  # what makes the dice more or fewer than the stat

    @property
    def successes(self) -> int:
        return sum(face >= self.target for face in (*self.faces, *self.extra))


@dataclass(frozen=True, slots=True)
class Taken:
    unit: Name
    act: Act


@dataclass(slots=True)
class Activation:
    seat: int
    taken: list[Taken] = field(default_factory=list)
    reaction: Taken | None = None
    quick_order: bool = False  # may still be given
    fighters: list[str] = field(default_factory=list)  # units that have started a melee
    chargers: list[str] = field(default_factory=list)
    focused: list[str] = field(default_factory=list)


@dataclass(slots=True)
class World:
    scenario: str
    advanced: bool
    missions: Deck
    sides: list[Side] = field(default_factory=list)
    units: dict[str, Unit] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    markers: dict[str, Marker] = field(default_factory=dict)
    scavenged: list[int] = field(default_factory=list)
    turn: int = 0
    phase: Phase = Phase.SET_UP
    activation: Activation | None = None
    throws: list[Throw] = field(default_factory=list)  # the dice tray
    tray_is_stale: bool = False  # the next roll sweeps it first
    trails: dict[str, tuple[Point, ...]] = field(default_factory=dict)  # the last activation's moves, by model
    missions_scored: bool = False
