"""The effect language: sequence, choice and condition. Games add verbs and conditions of their own.

Every effect describes itself, and a card's rules text is built from that, so the two cannot differ.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, ClassVar, Generic, Protocol, TypeAlias

from app.kernel.events import Event, Told, TookEffect
from app.kernel.game import Game, Trace
from app.kernel.records import Record, Strict
from app.kernel.steps import G, Option, Question, SeatDecision, Step
from app.kernel.words import Name, Quote, Sentence, Text, Words, _, joined

STEPS_PER_CARD = 2_000

AnyGame: TypeAlias = Game[Any, Any]


class Glossary(Protocol):
    """A game's words for the ids in its effects. Its content usually provides them."""

    def name(self, id: str) -> Name: ...

    def stat(self, id: str) -> Text:
        """A modifier's phrase, with `{amount}`: "{amount} to melee attacks"."""

    def moment(self, id: str) -> Words:
        """A trigger's phrase: "before combat"."""


@dataclass(frozen=True, slots=True)
class Scope:
    """Whom an effect or a question is about, and which card is speaking."""

    seat: int
    source: Name
    subject: str = ""  # a piece or a place, in the game's own ids
    tags: tuple[str, ...] = ()  # facts of the moment that conditions may ask about
    unbidden: bool = False  # a trigger set it off, so nothing has told the players which card is speaking


class Condition(Record, Generic[G]):
    def holds(self, game: G, scope: Scope) -> bool:
        raise NotImplementedError

    def describe(self, terms: Glossary) -> Words:
        """A clause that can follow "if": "you have 2 gold"."""
        raise NotImplementedError


class Effect(Record, Generic[G]):
    is_cost: ClassVar[bool] = False

    def apply(self, game: G, scope: Scope) -> None:
        raise NotImplementedError

    def describe(self, terms: Glossary) -> Words:
        """A lower-case clause: "gain 2 gold"."""
        raise NotImplementedError

    def lines(self, terms: Glossary) -> list[Words]:
        """The same in whole sentences, for a card that has a line to spare for each."""
        return [Sentence(self.describe(terms))]

    def odds(self, game: G, scope: Scope) -> Fraction | None:
        """For a verb that rolls: the chance of passing, shown on a branch that leads to it."""
        return None

    def obstacle(self, game: G, scope: Scope) -> Words | None:
        """For a cost: why it cannot be paid now. That bars a branch which leads to it."""
        return None

    def futile(self, game: G, scope: Scope) -> Words | None:
        """For a reward: why it would do nothing now, so that nothing is spent on it."""
        return None

    def inner(self) -> Iterable[Effects]:
        """The lists of effects that this one may lead to."""
        return ()


Effects: TypeAlias = tuple[Effect[Any], ...]


def describe(effects: Effects, terms: Glossary) -> Words:
    return joined(effect.describe(terms) for effect in effects) if effects else _("nothing happens")


def in_lines(effects: Effects, terms: Glossary) -> list[Words]:
    return [line for effect in effects for line in effect.lines(terms)]


def why_wasted(game: AnyGame, scope: Scope, effects: Effects) -> Words | None:
    """Why this would be paying for nothing: it has a cost, and all the rest is futile."""
    reasons = [effect.futile(game, scope) for effect in effects if not effect.is_cost]
    return reasons[0] if 0 < len(reasons) < len(effects) and all(reasons) else None


def applying(effects: Effects, scope: Scope) -> tuple[Step[Any], ...]:
    return tuple(Apply(effect, scope) for effect in effects)


class Apply(Step[AnyGame], kind="kernel.apply"):
    effect: Effect[Any]
    scope: Scope

    def run(self, game: AnyGame) -> None:
        spent, card = game.trace.card_steps, self.scope.source.text
        spent[card] = spent.get(card, 0) + 1
        if spent[card] > STEPS_PER_CARD:
            raise RuntimeError(f"{card} keeps setting itself off")
        already_told = len(game.trace.told)
        self.effect.apply(game, self.scope)
        if self.scope.unbidden and len(game.trace.told) > already_told:
            _name_the_cause(game.trace, already_told, self.scope.source)


def _name_the_cause(trace: Trace, start: int, source: Name) -> None:
    """Head the lines from `start` on with their card, unless they name it or go on from its last ones."""
    first = trace.told[start]
    named = any(getattr(first.event, each.name) == source for each in fields(first.event))
    if not named and trace.speaking != (source, start):
        trace.told.insert(start, Told(TookEffect(source), audience=first.audience))
    trace.speaking = source, len(trace.told)


class AllOf(Condition[Any], kind="kernel.all"):
    conditions: tuple[Condition[Any], ...]

    def holds(self, game: Any, scope: Scope) -> bool:
        return all(condition.holds(game, scope) for condition in self.conditions)

    def describe(self, terms: Glossary) -> Words:
        return joined(condition.describe(terms) for condition in self.conditions)


class AnyOf(Condition[Any], kind="kernel.any"):
    conditions: tuple[Condition[Any], ...]

    def holds(self, game: Any, scope: Scope) -> bool:
        return any(condition.holds(game, scope) for condition in self.conditions)

    def describe(self, terms: Glossary) -> Words:
        return joined((condition.describe(terms) for condition in self.conditions), "or")


class If(Effect[AnyGame], kind="kernel.if"):
    when: Condition[Any]
    then: Effects = ()
    otherwise: Effects = ()

    def apply(self, game: AnyGame, scope: Scope) -> None:
        game.then(*applying(self.then if self.when.holds(game, scope) else self.otherwise, scope))

    def inner(self) -> Iterable[Effects]:
        return self.then, self.otherwise

    def describe(self, terms: Glossary) -> Words:
        when, then, otherwise = self.when.describe(terms), describe(self.then, terms), describe(self.otherwise, terms)
        if not self.otherwise:
            return _("if {when}, {then}", when=when, then=then)
        if not self.then:
            return _("unless {when}, {otherwise}", when=when, otherwise=otherwise)
        return _("if {when}, {then}; otherwise {otherwise}", when=when, then=then, otherwise=otherwise)

    def lines(self, terms: Glossary) -> list[Words]:
        if not (self.then and self.otherwise):
            return [Sentence(self.describe(terms))]
        otherwise = _("Otherwise, {then}.", then=describe(self.otherwise, terms))
        return [Sentence(If(self.when, self.then).describe(terms)), otherwise]


@dataclass(frozen=True)
class Branch(Strict):
    label: str
    then: Effects = ()
    needs: Condition[Any] | None = None

    def describe(self, terms: Glossary) -> Words:
        then = describe(self.then, terms)
        return then if self.needs is None else _("if {when}, {then}", when=self.needs.describe(terms), then=then)


class Choose(Effect[AnyGame], kind="kernel.choose"):
    branches: tuple[Branch, ...]

    def apply(self, game: AnyGame, scope: Scope) -> None:
        game.then(ChooseBranch(scope.seat, self.branches, scope))

    def inner(self) -> Iterable[Effects]:
        return [branch.then for branch in self.branches]

    def describe(self, terms: Glossary) -> Words:
        branches = (
            _("“{label}” ({effect})", label=Quote(branch.label), effect=branch.describe(terms))
            for branch in self.branches
        )
        return _("choose {branches}", branches=joined(branches, "or"))

    def lines(self, terms: Glossary) -> list[Words]:
        line = _("• {label}: {effect}.")
        return [
            _("Choose one:"),
            *(line.format(label=Quote(branch.label), effect=branch.describe(terms)) for branch in self.branches),
        ]


class ChooseBranch(SeatDecision[AnyGame], kind="kernel.choose-branch"):
    """The game's content serves as the glossary. Each option is `about` its `Branch`."""

    branches: tuple[Branch, ...]
    scope: Scope
    doing = _("making a card's choice")

    def question(self, game: AnyGame, seat: int) -> Question:
        return Question(_("{card}: what do you do?", card=self.scope.source), about=self.scope)

    def options(self, game: AnyGame, seat: int) -> Iterator[Option]:
        for number, branch in enumerate(self.branches):
            barred = next(filter(None, (effect.obstacle(game, self.scope) for effect in branch.then)), None)
            if branch.needs is not None and not branch.needs.holds(game, self.scope):
                barred = _("Only if {when}.", when=branch.needs.describe(game.content))
            chances = (effect.odds(game, self.scope) for effect in branch.then)
            yield Option(
                f"branch:{number}",
                Quote(branch.label),
                then=(Tell(Chose(self.scope.source, Quote(branch.label))), *applying(branch.then, self.scope)),
                detail=Sentence(describe(branch.then, game.content)),
                barred=barred or why_wasted(game, self.scope, branch.then),
                odds=next((odds for odds in chances if odds is not None), None),
                about=branch,
            )


class Tell(Step[AnyGame], kind="kernel.tell"):
    event: Event
    rule: str = ""

    def run(self, game: AnyGame) -> None:
        game.tell(self.event, self.rule)


class Chose(Event, kind="kernel.chose"):
    card: Name
    choice: Quote
    says = _("{card}: the choice is “{choice}”.")
    icon = "choice"
