"""One entry a version. The save is the truth; the journal serves the log, undo and audit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from app.kernel.chance import Outcome
from app.kernel.events import Told

Act: TypeAlias = Literal["start", "answer", "undo", "concede", "correct", "look", "rewind"]
Proxy: TypeAlias = Literal["referee", "clock"]

# These happened whatever became of the play around them, so nothing takes them back.
MARKS: tuple[Act, ...] = ("undo", "look", "rewind")


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    act: Act
    seat: int | None = None
    decision: str = ""  # or a correction's kind
    option: str = ""
    free_input: Any = None  # or a correction's values
    told: tuple[Told, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    barrier: tuple[int, ...] = ()  # seats that may undo nothing up to and including this entry
    forked_at: int | None = None  # the simultaneous phase that the answer belongs to
    undoes: int | None = None  # the version of the answer or correction that an undo took back
    rewinds_to: int | None = None  # the version that a rewind went back to
    proxy: Proxy | None = None  # who answered in the seat's place


class Turn(Protocol):
    """As much of an entry as tells which line of play it is on."""

    @property
    def version(self) -> int: ...
    @property
    def undoes(self) -> int | None: ...
    @property
    def rewinds_to(self) -> int | None: ...


def abandoned(journal: Sequence[Turn]) -> set[int]:
    """The versions that were undone or rewound past. Give every undo and rewind since them, oldest first."""
    gone: set[int] = set()
    for turn in reversed(journal):
        if turn.version in gone:
            continue
        if turn.undoes is not None:
            gone.add(turn.undoes)
        if turn.rewinds_to is not None:
            gone.update(range(turn.rewinds_to + 1, turn.version))
    return gone


def line(journal: Sequence[Entry]) -> list[Entry]:
    """The entries that led to the last one."""
    gone = abandoned(journal)
    return [entry for entry in journal if entry.version not in gone]


def standing(journal: Sequence[Entry]) -> list[Entry]:
    """The play that still counts."""
    return [entry for entry in line(journal) if entry.act not in MARKS]
