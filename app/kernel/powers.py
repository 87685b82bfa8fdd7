"""Lasting effects: modifiers, computed on asking and never written into stats, and triggers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from app.kernel.effects import Condition, Effects, Glossary, Scope, applying, describe
from app.kernel.fields import MomentId, Shift, StatId
from app.kernel.records import Strict
from app.kernel.steps import Step
from app.kernel.words import Name, Sentence, Words, _, signed


@dataclass(frozen=True)
class Modifier(Strict):
    stat: StatId
    by: Shift = 1
    when: Condition[Any] | None = None

    def describe(self, terms: Glossary) -> Words:
        phrase = terms.stat(self.stat).format(amount=signed(self.by), n=abs(self.by))
        return phrase if self.when is None else _("{bonus} if {when}", bonus=phrase, when=self.when.describe(terms))


@dataclass(frozen=True)
class Trigger(Strict):
    at: MomentId
    then: Effects
    when: Condition[Any] | None = None

    def describe(self, terms: Glossary) -> Words:
        moment, then = terms.moment(self.at), describe(self.then, terms)
        if self.when is None:
            return _("{moment}: {then}", moment=moment, then=then)
        return _("{moment}, if {when}: {then}", moment=moment, when=self.when.describe(terms), then=then)


@dataclass(frozen=True, kw_only=True, eq=False)
class Powers(Strict):
    """The base of any card, character or event that changes rules while it is in play.

    It compares by identity, or two cards with the same powers would be equal.
    """

    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    def describe_powers(self, terms: Glossary) -> list[Words]:
        return [
            *(Sentence(modifier.describe(terms)) for modifier in self.modifiers),
            *(Sentence(trigger.describe(terms)) for trigger in self.triggers),
        ]


@dataclass(frozen=True, slots=True)
class Part:
    """One term of a sum, so that a page can show how a number came about."""

    source: Name
    amount: int
    stat: str = ""


def added_up(parts: Iterable[Part]) -> int:
    total = 0
    for part in parts:  # most sums have one part or none, and a generator would cost more than they do
        total += part.amount
    return total


class InPlay:
    """Powers that are in play together. Few bear on any one sum, so it remembers which do."""

    def __init__(self, sources: Iterable[tuple[Name, Powers]]) -> None:
        self.sources = tuple(sources)
        self.moments = frozenset(trigger.at for _name, powers in self.sources for trigger in powers.triggers)
        self._modifying: dict[tuple[str, ...], tuple[tuple[Name, Powers], ...]] = {}

    def modifying(self, stats: tuple[str, ...]) -> tuple[tuple[Name, Powers], ...]:
        """The sources to hand to `modifier_parts`. Whether their conditions hold is still asked each time."""
        found = self._modifying.get(stats)
        if found is None:
            bearing = [
                (name, powers)
                for name, powers in self.sources
                if powers.modifiers and any(modifier.stat in stats for modifier in powers.modifiers)
            ]
            found = self._modifying[stats] = tuple(bearing)
        return found


def modifier_parts(
    game: Any, sources: Iterable[tuple[Name, Powers]], stats: tuple[str, ...], scope: Scope
) -> Iterator[Part]:
    """What these sources add to any of these stats, right now."""
    for name, powers in sources:
        for modifier in powers.modifiers:
            if modifier.stat in stats and (modifier.when is None or modifier.when.holds(game, scope)):
                yield Part(name, modifier.by, modifier.stat)


def triggered(game: Any, sources: Iterable[tuple[Name, Powers]], moment: str, scope: Scope) -> Iterator[Step[Any]]:
    """The steps that these sources set off at this moment."""
    for name, powers in sources:
        for trigger in powers.triggers:
            if trigger.at == moment and (trigger.when is None or trigger.when.holds(game, scope)):
                yield from applying(trigger.then, replace(scope, source=name, unbidden=True))
