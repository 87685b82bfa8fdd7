"""Everything that a save holds: the game's world, and the work that is still to do."""

from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from app.kernel.events import Event
from app.kernel.steps import Step

W = TypeVar("W")


@dataclass(slots=True)
class Stack:
    """Steps still to run, the next one last. `asked` is the version at which its top decision was put."""

    seat: int | None = None
    steps: list[Step[Any]] = field(default_factory=list)
    asked: int | None = None

    @property
    def prompt_id(self) -> str:
        # Versions only rise, so an id never returns.
        return f"{self.asked}" if self.seat is None else f"{self.asked}-{self.seat}"


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Literal["victory", "defeat", "draw"]
    winners: tuple[int, ...]
    reason: Event


@dataclass(slots=True)
class State(Generic[W]):
    world: W
    players: int
    seed: str
    version: int = 0
    counts: dict[str, int] = field(default_factory=dict)  # numbers drawn from each random stream
    main: Stack = field(default_factory=Stack)
    forks: list[Stack] = field(default_factory=list)  # while there are any, the main stack waits
    forked_at: int | None = None
    result: Result | None = None

    def stacks(self) -> list[Stack]:
        """The stacks that may run now."""
        return [] if self.result else self.forks or [self.main]
