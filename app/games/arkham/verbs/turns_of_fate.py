"""Putting effects together: checks, dice tables, and who they fall on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from app.games.arkham import bonuses
from app.games.arkham.content.terms import SKILLS, Skill, Vital
from app.games.arkham.dice import Trial
from app.games.arkham.events.checks import Narrated, Rolled
from app.games.arkham.game import Arkham
from app.games.arkham.rules import checks
from app.games.arkham.rules.acts import Steps
from app.games.arkham.rules.picking import PickOne
from app.games.arkham.verbs.base import OnYou, Verb
from app.kernel import (
    D6,
    AfterRoll,
    Amount,
    BadContent,
    Condition,
    Count,
    Effects,
    Glossary,
    Quote,
    Roll,
    Scope,
    Shift,
    Strict,
    Tell,
    Words,
    _,
    applying,
    describe,
    joined,
    ngettext,
    signed,
)

Measure: TypeAlias = Literal["money", "clues", "sanity", "stamina", "items", "trophies"]

MOST = {
    "money": _("the investigator with the most money"),
    "clues": _("the investigator with the most clues"),
    "sanity": _("the investigator with the most sanity"),
    "stamina": _("the investigator with the most stamina"),
    "items": _("the investigator with the most items"),
    "trophies": _("the investigator with the most trophies"),
}


def _outcome(game: Arkham, scope: Scope, story: str, effects: Effects) -> Steps:
    told = (Tell(Narrated(game.name(scope.seat), scope.source, Quote(story), effects)),) if story else ()
    return (*told, *applying(effects, scope))


class Check(OnYou, kind="arkham.check"):
    skill: Skill
    modifier: Shift = 0
    successes: Count = 1
    worsens: Amount = 0
    passed: Effects = ()
    failed: Effects = ()
    pass_story: str = ""
    fail_story: str = ""

    def trial(self, game: Arkham, scope: Scope) -> Trial:
        modifier = self.modifier - self.worsens * max(game.world.battle_round - 1, 0)
        return Trial(scope.seat, self.skill, scope.source, modifier, self.successes)

    def affect(self, game: Arkham, seat: int, scope: Scope) -> None:
        passed = _outcome(game, scope, self.pass_story, self.passed)
        failed = _outcome(game, scope, self.fail_story, self.failed)
        game.then(checks.Check(self.trial(game, scope), checks.Stakes(passed, failed)))

    def odds(self, game: Arkham, scope: Scope) -> Fraction:
        return bonuses.pool_for(game, self.trial(game, scope)).odds

    def inner(self) -> Iterable[Effects]:
        return self.passed, self.failed

    def describe(self, terms: Glossary) -> Words:
        details: list[Words] = [signed(self.modifier)] if self.modifier else []
        if self.successes > 1:
            details.append(ngettext("{n} success", "{n} successes", self.successes))
        if self.worsens:
            details.append(_("{n} worse each round", n=self.worsens))
        skill: Words = SKILLS[self.skill]
        if details:
            skill = _("{skill} ({details})", skill=skill, details=joined(details, "comma"))
        if self.passed and self.failed:
            text = _("check {skill}: on a pass, {passed}; on a fail, {failed}")
        else:
            text = _("check {skill}: on a pass, {passed}") if self.passed else _("check {skill}: on a fail, {failed}")
        return text.format(skill=skill, passed=describe(self.passed, terms), failed=describe(self.failed, terms))


def checks_in(effects: Effects) -> Iterator[Check]:
    for effect in effects:
        if isinstance(effect, Check):
            yield effect
        for inner in effect.inner():
            yield from checks_in(inner)


@dataclass(frozen=True, kw_only=True)
class Row(Strict):
    upto: Count
    story: str = ""
    then: Effects = ()


class RollOn(Verb, kind="arkham.roll"):
    rows: tuple[Row, ...]

    def __post_init__(self) -> None:
        tops = [row.upto for row in self.rows]
        if tops != sorted(set(tops)) or tops[-1:] != [D6.sides]:
            raise BadContent(_("The rows of a roll must rise, and end at 6."), _("Correct their “upto”."))

    def spans(self) -> list[tuple[range, Row]]:
        bounds = pairwise([0, *(row.upto for row in self.rows)])
        return [(range(low + 1, high + 1), row) for (low, high), row in zip(bounds, self.rows, strict=True)]

    def apply(self, game: Arkham, scope: Scope) -> None:
        game.then(Roll(1 * D6, LookUp(self.rows, scope), scope.seat, "table"))

    def inner(self) -> Iterable[Effects]:
        return [row.then for row in self.rows]

    def describe(self, terms: Glossary) -> Words:
        rows = (_("{faces}: {then}", faces=_span(faces), then=describe(row.then, terms)) for faces, row in self.spans())
        return _("roll a die ({rows})", rows=joined(rows, "comma"))


def _span(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else f"{faces[0]}"


class LookUp(AfterRoll[Arkham], kind="arkham.look-up"):
    rows: tuple[Row, ...]
    scope: Scope

    def occasion(self, game: Arkham) -> Words:
        return _("A roll on the table of {card}.", card=self.scope.source)

    def rolled(self, game: Arkham, faces: tuple[int, ...]) -> None:
        game.tell(Rolled(game.name(self.scope.seat), self.scope.source, faces[0]))
        row = next(row for row in self.rows if faces[0] <= row.upto)
        game.then(*_outcome(game, self.scope, row.story, row.then))


class Each(Verb, kind="arkham.each"):
    then: Effects
    when: Condition[Any] | None = None

    def apply(self, game: Arkham, scope: Scope) -> None:
        for seat in game.within_reach():
            own = Scope(seat, scope.source)
            if self.when is None or self.when.holds(game, own):
                game.then(*applying(self.then, own))

    def inner(self) -> Iterable[Effects]:
        return (self.then,)

    def describe(self, terms: Glossary) -> Words:
        then = describe(self.then, terms)
        if self.when is None:
            return _("each investigator: {then}", then=then)
        return _("each investigator, if {when}: {then}", when=self.when.describe(terms), then=then)


def measure(game: Arkham, seat: int, what: Measure) -> int:
    you = game.investigator(seat)
    return {
        "money": you.money,
        "clues": you.clues,
        "sanity": you.points[Vital.SANITY],
        "stamina": you.points[Vital.STAMINA],
        "items": len(game.held(seat, "item")),
        "trophies": len(you.gate_trophies) + len(you.monster_trophies),
    }[what]


class One(Verb, kind="arkham.one"):
    then: Effects
    most: Measure | None = None

    def apply(self, game: Arkham, scope: Scope) -> None:
        amounts = {seat: measure(game, seat, self.most) if self.most else 0 for seat in game.within_reach()}
        candidates = tuple(seat for seat, amount in amounts.items() if amount == max(amounts.values()))
        game.then(PickOne(game.world.first_player, candidates, self.then, scope.source))

    def inner(self) -> Iterable[Effects]:
        return (self.then,)

    def describe(self, terms: Glossary) -> Words:
        who = MOST[self.most] if self.most else _("one investigator of the first player’s choice")
        return _("{who}: {then}", who=who, then=describe(self.then, terms))


class PerRound(Verb, kind="arkham.per-round"):
    then: Effects

    def apply(self, game: Arkham, scope: Scope) -> None:
        game.then(*applying(self.then, scope) * game.world.battle_round)

    def inner(self) -> Iterable[Effects]:
        return (self.then,)

    def describe(self, terms: Glossary) -> Words:
        return _("once for each round so far, {then}", then=describe(self.then, terms))
