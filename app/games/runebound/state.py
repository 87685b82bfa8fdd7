"""The world: everything on the table that changes."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.games.runebound.content.land import Colour
from app.games.runebound.content.terms import Gain, Phase
from app.games.runebound.hexes import Hex
from app.kernel import Deck, Event, Modifier, Name


class Stage(StrEnum):
    """RB-4: where the round stands. Heroes play movement and market at once, so those two are one stage."""

    MOVEMENT = "movement"
    ADVENTURE = "adventure"
    INEVITABILITY = "inevitability"
    DRAGONS = "dragons"
    MARGATH = "margath"


class Lasts(StrEnum):
    COMBAT_ROUND = "combat-round"
    FIGHT = "fight"
    ROUND = "round"


@dataclass(frozen=True, slots=True)
class Boost:
    source: Name
    modifier: Modifier
    lasts: Lasts


@dataclass(slots=True)
class Hero:
    seat: int
    sheet: str
    at: Hex
    gold: int
    experience: int = 0
    wounds: int = 0
    fatigue: int = 0
    levels: list[Gain] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    boosts: list[Boost] = field(default_factory=list)
    dice: tuple[int, ...] = ()  # this round's terrain dice, as faces from 1
    moved: bool = False
    adventured: bool = False
    must_fight: bool = False  # RB-35
    victories: int = 0
    knock_outs: int = 0
    came_from: Hex | None = None  # where their latest move began


@dataclass(slots=True)
class TownState:
    stock: list[str] = field(default_factory=list)
    tokens: int = 0


@dataclass(slots=True)
class Dragon:
    """A red dragon or Margath, once awake. A slain one leaves the list."""

    id: str
    at: Hex
    target: str  # a town's id


@dataclass(frozen=True, slots=True)
class Undefeated:
    enemy: str
    at: Hex


@dataclass(slots=True)
class Adventure:
    at: Hex
    party: list[int]  # whoever drew first
    card: str | None = None  # the encounter being played


@dataclass(frozen=True, slots=True)
class Action:
    """RB-15: who takes a phase's one roll."""

    seat: int
    attacks: bool
    ally: str | None = None

    @property
    def id(self) -> str:
        return f"ally:{self.ally}" if self.ally else f"{'attack' if self.attacks else 'defend'}:{self.seat}"


@dataclass(slots=True)
class Fight:
    enemy: str
    at: Hex
    party: list[int]  # all who took part
    fighting: list[int]  # those still in it
    struck_last: int
    wounds: int = 0
    round: int = 0
    phase: Phase | None = None
    actions: dict[Phase, Action] = field(default_factory=dict)  # this combat round's
    last_actions: dict[Phase, Action] = field(default_factory=dict)
    tried_to_escape: list[int] = field(default_factory=list)
    plan: dict[Phase, Action] | None = None  # being followed without asking
    trusting: list[int] = field(default_factory=list)  # heroes who agree to any roll that cannot knock them out
    refused: list[Action] = field(default_factory=list)  # in this phase


@dataclass(slots=True)
class World:
    heroes: list[Hero]
    towns: dict[str, TownState]
    counters: list[Hex]  # gems that hold an adventure counter
    decks: dict[Colour, Deck]
    market: Deck
    difficulty: str
    short_game: bool
    round: int = 0
    stage: Stage = Stage.MOVEMENT
    marker: int = 0  # the cell of the inevitability track, from 0
    resets_due: int = 0  # RB-26: resets that wait for an adventure, a fight or a flight to end
    awake: bool = False
    dragons: list[Dragon] = field(default_factory=list)
    slain: list[str] = field(default_factory=list)
    margath_awake: bool = False
    event: str | None = None
    undefeated: list[Undefeated] = field(default_factory=list)
    used: list[str] = field(default_factory=list)  # cards and hero sheets used this round
    ally_wounds: dict[str, int] = field(default_factory=dict)
    adventure: Adventure | None = None
    fight: Fight | None = None
    last_roll: Event | None = None
