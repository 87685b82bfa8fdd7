"""An Ancient One's effects as an indented list, to be taken in at a glance: who, which check, and what comes of it."""

from dataclasses import dataclass, replace
from typing import Any

from app.games.arkham.content.terms import SKILLS
from app.games.arkham.verbs.turns_of_fate import Check, Each, PerRound, checks_in
from app.kernel import Branch, Choose, Effect, Effects, Glossary, Quote, Sentence, Words, _, describe, ngettext, signed


@dataclass(frozen=True, slots=True)
class Line:
    words: Words | None = None
    lead: Words | None = None  # on whom it falls, or when
    note: Words | None = None  # how it grows with the rounds
    is_check: bool = False
    under: tuple["Line", ...] = ()


@dataclass(frozen=True, slots=True)
class Outliner:
    """In a round of the battle it gives that round's numbers, and before the battle the first round's."""

    terms: Glossary
    battle_round: int = 0

    def lines(self, effects: Effects) -> tuple[Line, ...]:
        return tuple(line for effect in effects for line in self._of(effect))

    def checks(self, effects: Effects) -> list[Words]:
        """Only the checks that they may ask for."""
        return [self._named(check) for check in checks_in(effects)]

    def _of(self, effect: Effect[Any]) -> list[Line]:
        match effect:
            case Each(when=None):
                return [self._led(_("Each investigator:"), effect.then)]
            case Check():
                return [self._check(effect)]
            case Choose():
                return [Line(_("Choose one:"), under=tuple(map(self._branch, effect.branches)))]
            case PerRound():
                note = _("once for each round so far")
                if self.battle_round:
                    note = _("×{n}: once for each round so far", n=self.battle_round)
                return [Line(Sentence(describe(effect.then, self.terms)), note=note)]
        return [Line(words) for words in effect.lines(self.terms)]

    def _led(self, lead: Words, effects: Effects) -> Line:
        lines = self.lines(effects) or (Line(Sentence(describe(effects, self.terms))),)
        return replace(lines[0], lead=lead) if len(lines) == 1 and not lines[0].lead else Line(lead=lead, under=lines)

    def _branch(self, branch: Branch) -> Line:
        label = Quote(branch.label)
        if branch.needs is None:
            return self._led(_("{label}:", label=label), branch.then)
        return self._led(_("{label}, if {when}:", label=label, when=branch.needs.describe(self.terms)), branch.then)

    def _check(self, check: Check) -> Line:
        outcomes = ((_("On a pass:"), check.passed), (_("On a fail:"), check.failed))
        return Line(
            self._named(check),
            note=_("{n} worse each round", n=check.worsens) if check.worsens else None,
            is_check=True,
            under=tuple(self._led(lead, effects) for lead, effects in outcomes if effects),
        )

    def _named(self, check: Check) -> Words:
        modifier = check.modifier - check.worsens * max(self.battle_round - 1, 0)
        named = _("{skill} check {modifier}", skill=SKILLS[check.skill], modifier=signed(modifier))
        if check.successes == 1:
            return named
        return _("{skill} ({details})", skill=named, details=ngettext("{n} success", "{n} successes", check.successes))
