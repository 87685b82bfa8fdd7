"""One entry a version. The save is the truth; the journal serves the log, undo and audit."""

from dataclasses import dataclass
from typing import Any, Literal

from app.kernel.chance import Outcome
from app.kernel.events import Told


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    act: Literal["start", "answer", "undo", "concede"]
    seat: int | None = None
    decision: str = ""
    option: str = ""
    free_input: Any = None
    told: tuple[Told, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    barrier: tuple[int, ...] = ()  # seats that may undo nothing up to and including this entry
    forked_at: int | None = None  # the simultaneous phase that the answer belongs to
    undoes: int | None = None  # the version of the answer that an undo took back
