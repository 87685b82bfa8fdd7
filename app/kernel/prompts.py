"""A waiting decision, as its seat and the rest of the table see it."""

from dataclasses import dataclass
from typing import Any

from app.kernel.steps import Option
from app.kernel.words import Words


@dataclass(slots=True)
class Prompt:
    id: str
    kind: str  # the decision's kind
    seat: int
    title: Words
    help: Words | None
    rule: str
    about: Any
    party: bool
    options: tuple[Option, ...]  # barred ones included

    @property
    def legal(self) -> list[Option]:
        return [option for option in self.options if option.barred is None]

    def group(self, name: str) -> list[Option]:
        return [option for option in self.options if option.group == name]


@dataclass(frozen=True, slots=True)
class Wait:
    """Who must act, and on what. The same for every viewer."""

    prompt: str
    seats: tuple[int, ...]
    doing: Words
    party: bool


@dataclass(frozen=True, slots=True)
class Advice:
    """A bot's answer, with a reason that a player can read."""

    option: str
    why: Words
