"""AH-5, AH-6: a check, its pool of dice, and how they fell."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from app.games.arkham.content.terms import RESTS_ON, SKILLS, Skill
from app.kernel import D6, Name, Part, Words, added_up, successes_at_least

CLOSING = "closing"


@cache
def chance(dice: int, lowest_face: int, needed: int) -> Fraction:
    return successes_at_least(dice * D6, lowest_face, needed)


@dataclass(frozen=True, slots=True)
class Trial:
    """What a rule or a card asks for."""

    seat: int
    skill: Skill
    against: Name
    modifier: int = 0
    needed: int = 1
    monster: str = ""
    closing: bool = False
    weapons: tuple[Part, ...] = ()
    open_ended: bool = False  # AH-43: every success counts

    @property
    def rests_on(self) -> Skill:
        return RESTS_ON.get(self.skill, self.skill)

    @property
    def sort(self) -> str:
        """What a standing answer is about."""
        return CLOSING if self.closing else str(self.skill)

    @property
    def tags(self) -> tuple[str, ...]:
        return (self.skill, self.rests_on, self.sort)


@dataclass(frozen=True, slots=True)
class Pool:
    trial: Trial
    base: int  # the skill as the slider shows it
    parts: tuple[Part, ...]
    lowest_face: int

    @property
    def title(self) -> Words:
        return SKILLS[self.trial.sort]

    @property
    def terms(self) -> list[tuple[Words, int]]:
        """The whole sum, the skill first."""
        return [(SKILLS[self.trial.rests_on], self.base), *((part.source, part.amount) for part in self.parts)]

    @property
    def dice(self) -> int:
        return max(self.base + added_up(self.parts), 0)

    @property
    def odds(self) -> Fraction:
        """In the final battle, the chance of any success at all."""
        return self.chance(self.dice, 1 if self.trial.open_ended else self.trial.needed)

    def chance(self, dice: int, needed: int) -> Fraction:
        return chance(dice, self.lowest_face, needed)


@dataclass(frozen=True, slots=True)
class Attempt:
    """The faces past `pool.dice` were bought with clues or cards."""

    pool: Pool
    faces: tuple[int, ...] = ()
    clues: int = 0

    @property
    def successes(self) -> int:
        return sum(face >= self.pool.lowest_face for face in self.faces)

    @property
    def short(self) -> int:
        return max(self.pool.trial.needed - self.successes, 0)

    @property
    def passed(self) -> bool:
        return not self.short
