"""What is chosen before a game: its options and its characters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from app.kernel.words import Name, Text, Words


@dataclass(frozen=True)
class Choice:
    id: str
    label: Words
    help: Words | None = None


@dataclass(frozen=True)
class Setting:
    """One of a table's options."""

    id: str
    label: Text
    choices: tuple[Choice, ...]
    default: str
    help: Words | None = None
    rule: str = ""


@dataclass(frozen=True)
class Stat:
    """One of the numbers on a character's card."""

    label: Words
    value: Words
    icon: str = ""


@dataclass(frozen=True)
class Character:
    """What a seat picks before the game: a hero, an investigator, a band."""

    id: str
    name: Name
    icon: str
    summary: Words = ""
    title: Words | None = None  # a line under the name: a calling, an occupation
    stats: tuple[Stat, ...] = ()
    caveat: Words | None = None  # why the other players must accept it before the game can start
    picture: str = ""  # the digest of a pack's own picture


@dataclass(frozen=True)
class Setup:
    players: int
    options: Mapping[str, str] = field(default_factory=dict)
    characters: Sequence[str | None] = ()  # by seat; the game deals one to a seat that has none
