"""The campaign's dice. Each is fixed by the secret seed and by what it is for, so nothing can be rolled again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from app.kernel import seeded_face

T = TypeVar("T")


@dataclass(frozen=True)
class Fortune:
    seed: str = field(repr=False)

    def roll(self, purpose: str, *sides: int) -> tuple[int, ...]:
        return tuple(seeded_face(self.seed, f"campaign:{purpose}", count, each) for count, each in enumerate(sides))

    def shuffled(self, purpose: str, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(pick - 1) for pick in self.roll(purpose, *range(len(items), 0, -1))]
