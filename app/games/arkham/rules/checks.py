"""AH-5, AH-6: rolling a check, and pressing on with clues and cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from app.games.arkham import bonuses
from app.games.arkham.content.cards import Aid, Spend
from app.games.arkham.dice import Attempt, Trial
from app.games.arkham.events.checks import Checked, ClueSpent, StandingAnswer
from app.games.arkham.events.investigators import Used, amounts
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask, Steps
from app.games.arkham.rules.collapse import Suffer
from app.games.arkham.rules.possessions import discard
from app.kernel import D6, AfterRoll, Apply, Name, Option, Question, Roll, Sentence, Step, Words, _, joined, ngettext


@dataclass(frozen=True, slots=True)
class Stakes:
    passed: Steps = ()
    failed: Steps = ()
    rule: str = "AH-5"


@dataclass(frozen=True, slots=True)
class Shortfall:
    attempt: Attempt
    clues: int
    ladder: tuple[Fraction, ...]  # the chance of passing with up to one clue, up to two, and so on


def upshot(game: Arkham, steps: Steps) -> Words | None:
    """What a card's effects or a monster's blow would do, as a clause."""
    clauses: list[Words] = []
    for step in steps:
        if isinstance(step, Apply):
            clauses.append(step.effect.describe(game.content))
        elif isinstance(step, Suffer):
            sanity, stamina = step.losses(game)
            if sanity or stamina:
                clauses.append(_("lose {what}", what=amounts(sanity=sanity, stamina=stamina)))
    return joined(clauses) if clauses else None


class Check(Step[Arkham], kind="arkham.make-check"):
    trial: Trial
    stakes: Stakes

    def run(self, game: Arkham) -> None:
        pool = bonuses.pool_for(game, self.trial)
        game.then(_throw(pool.dice, Attempt(pool), self.stakes))


def _throw(dice: int, attempt: Attempt, stakes: Stakes, *, keep_spending: bool = False) -> Roll:
    trial = attempt.pool.trial
    return Roll(dice * D6, DiceFell(attempt, stakes, keep_spending), trial.seat, trial.sort)


class DiceFell(AfterRoll[Arkham], kind="arkham.dice-fell"):
    attempt: Attempt
    stakes: Stakes
    keep_spending: bool = False

    def occasion(self, game: Arkham) -> Words:
        pool = self.attempt.pool
        text = _("{skill} check against {what}. Each {lowest} or more is a success.")
        return text.format(skill=pool.title, what=pool.trial.against, lowest=pool.lowest_face)

    def rolled(self, game: Arkham, faces: tuple[int, ...]) -> None:
        attempt = replace(self.attempt, faces=(*self.attempt.faces, *faces))
        you = game.investigator(attempt.pool.trial.seat)
        you.attempt = attempt
        if attempt.passed:
            game.then(Verdict(you.seat, attempt, self.stakes))
        elif self.keep_spending and you.clues:
            game.then(SpendClue(you.seat, attempt, self.stakes, keep_spending=True))
        else:
            game.then(PressOn(you.seat, attempt, self.stakes))


class Underway(Act):
    attempt: Attempt
    stakes: Stakes


class Verdict(Underway, kind="arkham.verdict"):
    def run(self, game: Arkham) -> None:
        game.tell(Checked(game.name(self.seat), self.attempt), self.stakes.rule)
        game.then(*(self.stakes.passed if self.attempt.passed else self.stakes.failed))


def dice_per_clue(game: Arkham, trial: Trial) -> int:
    extra = bonuses.bonuses(game, trial.seat, "clue-dice", monster=trial.monster, tags=trial.tags)
    return max(1 + sum(part.amount for part in extra), 0)


class SpendClue(Underway, kind="arkham.spend-clue"):
    """One die for each, even on a negative pool."""

    keep_spending: bool = False

    def run(self, game: Arkham) -> None:
        game.investigator(self.seat).clues -= 1
        game.tell(ClueSpent(game.name(self.seat)), "AH-6")
        attempt = replace(self.attempt, clues=self.attempt.clues + 1)
        dice = dice_per_clue(game, attempt.pool.trial)
        game.then(_throw(dice, attempt, self.stakes, keep_spending=self.keep_spending))


def asset_name(game: Arkham, asset: str) -> Name:
    sheet = game.content.sheet.get(asset)
    return sheet.ability_label if sheet else game.content.name(asset)


def spend(game: Arkham, seat: int, asset: str, how: Spend) -> None:
    game.tell(Used(game.name(seat), asset_name(game, asset)))
    if how == Spend.DISCARD:
        discard(game, seat, asset)
    else:
        game.world.exhausted.append(asset)


class CallOnAid(Underway, kind="arkham.call-on-aid"):
    """A reroll covers the dice that clues bought, too."""

    asset: str
    aid: Aid

    def run(self, game: Arkham) -> None:
        spend(game, self.seat, self.asset, self.aid.spend)
        if self.aid.dice:
            game.then(_throw(self.aid.dice, self.attempt, self.stakes))
        else:
            game.then(_throw(len(self.attempt.faces), replace(self.attempt, faces=()), self.stakes))


class StopAsking(Act, kind="arkham.stop-asking"):
    sort: str

    def run(self, game: Arkham) -> None:
        game.investigator(self.seat).thrifty.append(self.sort)
        game.tell(StandingAnswer(game.name(self.seat), self.sort), "AH-6")


class PressOn(Ask, kind="arkham.press-on"):
    """Asked only if something could still turn the check, and the player has not said to stop asking."""

    attempt: Attempt
    stakes: Stakes
    doing = _("deciding whether to spend a clue")

    def question(self, game: Arkham, seat: int) -> Question:
        attempt, clues = self.attempt, game.investigator(seat).clues
        if attempt.pool.trial.open_ended:
            title = ngettext("{n} success so far. Press on?", "{n} successes so far. Press on?", attempt.successes)
        else:
            title = ngettext("{n} success short. Press on?", "{n} successes short. Press on?", attempt.short)
        help: Words = _(
            "{skill} check, against {against}.", skill=attempt.pool.title, against=attempt.pool.trial.against
        )
        if prize := upshot(game, self.stakes.passed):
            help = joined([help, _("On a pass, {prize}.", prize=prize)], "space")
        each = dice_per_clue(game, attempt.pool.trial)
        ladder = tuple(self._chance_with(each * spent) for spent in range(1, clues + 1))
        return Question(title, help, "AH-6", Shortfall(attempt, clues, ladder))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        you, verdict = game.investigator(seat), Verdict(seat, self.attempt, self.stakes)
        trial, aids = self.attempt.pool.trial, list(self._aids(game))
        if you.clues:
            yield from self._clues(game, you.clues, helped=bool(aids))
        yield from aids
        price = upshot(game, self.stakes.failed)
        yield Option("accept", _("Let it stand"), (verdict,), Sentence(price) if price else None)
        if you.clues and trial.sort not in you.thrifty and not trial.open_ended:
            label = _("Let it stand, and stop asking on {skill} checks", skill=self.attempt.pool.title)
            yield Option("accept-always", label, (StopAsking(seat, trial.sort), verdict), group="other", aside=True)

    def _chance_with(self, dice: int) -> Fraction:
        pool = self.attempt.pool
        return pool.chance(dice, 1 if pool.trial.open_ended else self.attempt.short)

    def _clues(self, game: Arkham, clues: int, *, helped: bool) -> Iterator[Option]:
        trial = self.attempt.pool.trial
        each = dice_per_clue(game, trial)
        thrifty = trial.sort in game.investigator(self.seat).thrifty and not trial.open_ended
        aside = thrifty or not (helped or self._chance_with(each * clues))
        one = SpendClue(self.seat, self.attempt, self.stakes)
        have: Words = _("You have {n}.", n=clues)
        if each != 1:
            have = joined([have, ngettext("Each adds {n} die.", "Each adds {n} dice.", each)], "space")
        icon, odds = "magnifying-glass", self._chance_with(each)
        yield Option("clue", _("Spend a clue"), (one,), have, odds=odds, icon=icon, aside=aside)
        if clues > 1:
            label = _("Spend all my clues") if trial.open_ended else _("Spend clues until it passes")
            steps = (replace(one, keep_spending=True),)
            yield Option("clues", label, steps, odds=self._chance_with(each * clues), icon=icon, aside=aside)

    def _aids(self, game: Arkham) -> Iterator[Option]:
        attempt, pool = self.attempt, self.attempt.pool
        for id in game.assets(self.seat):
            asset = game.content.asset[id]
            aid = asset.aid
            if aid is None or id in game.world.exhausted:
                continue
            if aid.checks and not any(skill in pool.trial.tags for skill in aid.checks):
                continue
            if aid.dice:
                label = ngettext("{card}: add {n} die", "{card}: add {n} dice", aid.dice)
                odds = self._chance_with(aid.dice)
                worth_asking = bool(self._chance_with(aid.dice + game.investigator(self.seat).clues))
            else:
                label = _("{card}: roll again")
                odds = pool.chance(
                    len(attempt.faces), attempt.successes + 1 if pool.trial.open_ended else pool.trial.needed
                )
                worth_asking = bool(odds)
            if worth_asking:
                steps = (CallOnAid(self.seat, attempt, self.stakes, id, aid),)
                label = label.format(card=asset_name(game, id))
                yield Option(f"aid:{id}", label, steps, odds=odds, icon=asset.icon, group="aid", about=aid)
