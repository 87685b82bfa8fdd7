"""Everything on the table. Cards, monsters and gates are held by id, each in exactly one place."""

from dataclasses import dataclass, field
from enum import StrEnum

from app.games.arkham.content.terms import Phase, Status, Stock, Vital
from app.games.arkham.dice import Attempt
from app.kernel import Deck, Modifier, Name, Powers


class RuleSet(StrEnum):
    VARIANT = "variant"
    PUBLISHED = "published"


@dataclass(frozen=True, kw_only=True)
class Boon(Powers):
    """Modifiers, good or bad, that last until so many more mythos cards have been drawn."""

    source: Name
    turns: int
    modifiers: tuple[Modifier, ...] = ()


@dataclass(slots=True)
class Investigator:
    seat: int
    sheet: str
    at: str = ""  # any place; nowhere once devoured
    area: int = 0  # 1 or 2 in another world
    points: dict[Vital, int] = field(default_factory=dict)
    maimed: dict[Vital, int] = field(default_factory=dict)  # taken off the maximums
    money: int = 0
    clues: int = 0
    stops: tuple[int, int, int] = (1, 1, 1)
    cards: list[str] = field(default_factory=list)
    browsing: list[str] = field(default_factory=list)  # drawn, and not yet kept or put back
    statuses: list[Status] = field(default_factory=list)
    fresh: list[Status] = field(default_factory=list)  # AH-18: these have not seen an upkeep yet
    defaulted: bool = False
    boons: list[Boon] = field(default_factory=list)
    monster_trophies: list[str] = field(default_factory=list)
    gate_trophies: list[str] = field(default_factory=list)
    devoured: bool = False
    delayed: bool = False  # will lose the next move
    down: bool = False  # will miss the next turn
    sitting_out: bool = False  # is missing this turn
    shaken: bool = False  # has collapsed, and so has no more encounters this turn
    explored: bool = False
    movement: int = 0
    set_out: bool = False  # has spent movement this turn
    under_way: bool = False  # is passing through, and not stopping here
    halted: bool = False  # a fight or a failed evade has ended the move
    fighting: str | None = None
    reading: str | None = None  # the encounter in progress
    attempt: Attempt | None = None  # the latest check
    thrifty: list[str] = field(default_factory=list)  # checks on which the player is not asked about clues


@dataclass(slots=True)
class World:
    rule_set: RuleSet
    ancient_one: str
    investigators: list[Investigator]
    stocks: dict[Stock, Deck]
    encounters: dict[str, Deck]
    gate_cards: Deck
    mythos_deck: Deck
    gate_stack: Deck
    pool: list[str]  # monsters, drawn blind
    turn: int = 0
    phase: Phase = Phase.SET_UP
    first_player: int = 0
    doom: int = 0
    terror: int = 0
    clues: dict[str, int] = field(default_factory=dict)  # by place
    gates: dict[str, str] = field(default_factory=dict)  # by location
    seals: list[str] = field(default_factory=list)
    monsters: dict[str, str] = field(default_factory=dict)  # where each is
    lone_monsters: list[str] = field(default_factory=list)  # AH-14: out of the pool for one encounter
    exhausted: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)  # allies who fled, and spent elder signs
    mythos: str | None = None  # the latest card
    environment: str | None = None
    rumour: str | None = None
    progress: int = 0
    omens: int = 0
    bad_loans: int = 0
    awake: bool = False
    battle_round: int = 0
    carried: int = 0  # AH-43: successes that have not yet removed a doom token
