"""What questions and options carry in `about`, for the page and the bot. All of it is public knowledge."""

from dataclasses import dataclass

from app.games.afterglow.content.terms import Act
from app.games.afterglow.geometry.plane import Path, Point
from app.kernel import Name, Part, Words


@dataclass(frozen=True, slots=True)
class Term:
    """One part of a target number: "Defence" 6, "cover" +1."""

    label: Words
    amount: int


@dataclass(frozen=True, slots=True)
class Odds:
    hit: float
    wound: float
    down: float  # that a model falls
    wounds: float  # to be expected, counting no more than it takes to fell the model


@dataclass(frozen=True, slots=True)
class Line:
    """One model's part in an attack."""

    attacker: str
    victim: str
    start: Point
    end: Point
    weapon: Name | None
    weapon_id: str | None
    distance: float
    hidden: float  # the share of the victim that terrain hides
    dice: int
    terms: tuple[Term, ...]
    target: int  # their sum, kept within 2 to 10
    strength: int
    armour: int
    save: int  # the TN of the armour test
    bonuses: tuple[Part, ...] = ()  # to the dice


@dataclass(frozen=True, slots=True)
class Trip:
    model: str
    path: Path


@dataclass(frozen=True, slots=True)
class Attack:
    """A shot, a charge, a fight or a passing blow. A barred one has no lines and no odds."""

    unit: str  # the target
    distance: float
    lines: tuple[Line, ...] = ()
    odds: Odds | None = None
    trips: tuple[Trip, ...] = ()  # of a charge


@dataclass(frozen=True, slots=True)
class Course:
    """A move of any kind. A squad's other members follow `model`."""

    model: str
    path: Path
    cost: float
    aim: str  # cover, marker, site, enemy, friend, patient, fallen, roof, ground, centre, zone, back, compass or hop
    goal: Point  # where the way leads in the end
    left: float = 0  # of that way, after this move


@dataclass(frozen=True, slots=True)
class Check:
    """A test that an option leads to."""

    dice: int
    target: int
    subject: str = ""  # the id of the unit, model or marker that it is about


@dataclass(frozen=True, slots=True)
class Acting:
    """The unit whose action is being chosen."""

    unit: str
    allowance: float  # of an ordinary move
    sneak: float
    carry: float
    charge: float
    ranges: tuple[float, ...]  # of its working guns
    watch: float  # the range of its reactions
    focused: bool = False


@dataclass(frozen=True, slots=True)
class Placement:
    unit: str
    at: Point


@dataclass(frozen=True, slots=True)
class Deploying:
    zone: tuple[Point, ...]
    enemy_zone: tuple[Point, ...]
    scouts: bool
    keep_away: float  # from the enemy, for a Scout outside its zone


@dataclass(frozen=True, slots=True)
class Declared:
    """The enemy action that may be reacted to."""

    unit: str
    act: Act
    target: str  # the unit that it is aimed at, if any
    trips: tuple[Trip, ...]


@dataclass(frozen=True, slots=True)
class Chance:
    """One reaction, at one point of the enemy's action."""

    unit: str  # that reacts
    act: Act
    when: str  # "declared", "during" or "after"
    at: Point  # where the enemy is by then
    run: float  # how far it has come
    first: float | None  # the chance of going first, if the two collide
    attack: Attack | None = None
