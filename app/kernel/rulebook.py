"""The shape of a game's numbered rule book."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.kernel.words import Text


@dataclass(frozen=True)
class Rule:
    id: str
    title: Text
    text: Text
    house: Text | None = None  # the part of the rule that is this project's own ruling


@dataclass(frozen=True)
class Chapter:
    title: Text
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Lesson:
    """A short explanation: a paragraph of "how to play", or a first game's hint."""

    title: Text
    text: Text
    icon: str = ""
    rule: str = ""


@dataclass(frozen=True)
class RuleBook:
    how_to_play: tuple[Lesson, ...]
    chapters: tuple[Chapter, ...]
    hints: dict[str, Lesson]  # by the kind of a decision or an event, shown when it first comes up

    def rules(self) -> Iterator[Rule]:
        for chapter in self.chapters:
            yield from chapter.rules
