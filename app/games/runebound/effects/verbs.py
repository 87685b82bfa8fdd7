"""What a card can do to the hero that it acts on, and to the enemy."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from app.games.runebound import bonuses
from app.games.runebound.content.terms import CLAUSES, WORDS, Attribute, Skill
from app.games.runebound.events.adventures import Struck, Tested
from app.games.runebound.events.doom import MarkerMovedBack
from app.games.runebound.events.heroes import Boosted, Found, GoldChanged, Healed, Learned
from app.games.runebound.events.travel import Transported
from app.games.runebound.game import Runebound
from app.games.runebound.places import place_option
from app.games.runebound.rules import harm
from app.games.runebound.rules.combat_rolls import strike
from app.games.runebound.rules.hand import MakeRoom
from app.games.runebound.rules.knock_out import withdraw
from app.games.runebound.rules.stock import turn_up
from app.games.runebound.state import Boost, Lasts
from app.kernel import (
    D10,
    AfterRoll,
    Count,
    Effect,
    Effects,
    Glossary,
    Modifier,
    Option,
    Question,
    Roll,
    Scope,
    SeatDecision,
    Shift,
    StatId,
    Step,
    Words,
    _,
    applying,
    describe,
    ngettext,
)

LASTING = {
    Lasts.COMBAT_ROUND: _("{bonus} for this combat round"),
    Lasts.FIGHT: _("{bonus} for this fight"),
    Lasts.ROUND: _("{bonus} until the round ends"),
}


class Gold(Effect[Runebound], kind="runebound.gold"):
    by: Shift

    def apply(self, game: Runebound, scope: Scope) -> None:
        hero = game.hero(scope.seat)
        if by := max(self.by, -hero.gold):
            hero.gold += by
            game.tell(GoldChanged(game.name(scope.seat), by))

    def describe(self, terms: Glossary) -> Words:
        return _("gain {n} gold", n=self.by) if self.by > 0 else _("lose {n} gold", n=-self.by)


class Experience(Effect[Runebound], kind="runebound.experience"):
    points: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        game.hero(scope.seat).experience += self.points
        game.tell(Learned(game.name(scope.seat), self.points))

    def describe(self, terms: Glossary) -> Words:
        return _("gain {n} experience", n=self.points)


class Wounds(Effect[Runebound], kind="runebound.wounds"):
    wounds: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        harm.wound(game, scope.seat, self.wounds)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("take {n} wound", "take {n} wounds", self.wounds)


class Fatigue(Effect[Runebound], kind="runebound.fatigue"):
    fatigue: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        harm.tire(game, scope.seat, self.fatigue)

    def describe(self, terms: Glossary) -> Words:
        return _("take {n} fatigue", n=self.fatigue)


class Heal(Effect[Runebound], kind="runebound.heal"):
    wounds: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        harm.heal(game, scope.seat, self.wounds)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("heal {n} wound", "heal {n} wounds", self.wounds)


class HealCompany(Effect[Runebound], kind="runebound.heal-company"):
    wounds: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        for seat in game.heroes_at(game.hero(scope.seat).at):
            harm.heal(game, seat, self.wounds)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("each hero on your hex heals {n} wound", "each hero on your hex heals {n} wounds", self.wounds)


class HealAllies(Effect[Runebound], kind="runebound.heal-allies"):
    wounds: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        for ally in game.wounded_allies(scope.seat):
            harm.heal_ally(game, ally, self.wounds)

    def describe(self, terms: Glossary) -> Words:
        return ngettext("each of your allies heals {n} wound", "each of your allies heals {n} wounds", self.wounds)


class Recover(Effect[Runebound], kind="runebound.recover"):
    fatigue: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        harm.recover(game, scope.seat, self.fatigue)

    def describe(self, terms: Glossary) -> Words:
        return _("shed {n} fatigue", n=self.fatigue)


class Test(Effect[Runebound], kind="runebound.test"):
    """RB-13."""

    attribute: Attribute
    target: Count
    skill: Skill | None = None
    passed: Effects = ()
    failed: Effects = ()

    def check(self, game: Runebound, scope: Scope) -> bonuses.Check:
        return bonuses.card_check(game, scope.seat, self.attribute, self.skill, self.target)

    def apply(self, game: Runebound, scope: Scope) -> None:
        game.then(Roll(2 * D10, ResolveTest(self, scope), scope.seat))

    def odds(self, game: Runebound, scope: Scope) -> Fraction:
        return self.check(game, scope).odds

    def inner(self) -> Iterable[Effects]:
        return self.passed, self.failed

    def describe(self, terms: Glossary) -> Words:
        test = _("{attribute} {target}", attribute=WORDS[self.attribute], target=self.target)
        if self.skill:
            test = _("{attribute} ({skill}) {target}", skill=WORDS[self.skill], **test.values)
        passed, failed = describe(self.passed, terms), describe(self.failed, terms)
        if not self.passed:
            return _("pass a test of {test} or {failed}", test=test, failed=failed)
        if not self.failed:
            return _("pass a test of {test} to {passed}", test=test, passed=passed)
        return _("test {test}: on a pass, {passed}; on a failure, {failed}", test=test, passed=passed, failed=failed)


class ResolveTest(AfterRoll[Runebound], kind="runebound.resolve-test"):
    test: Test
    scope: Scope

    def occasion(self, game: Runebound) -> Words:
        needs = self.test.check(game, self.scope).needs
        return _("A test for {card}, which needs {n}.", card=self.scope.source, n=needs)

    def rolled(self, game: Runebound, faces: tuple[int, ...]) -> None:
        test, scope = self.test, self.scope
        game.world.last_roll = roll = Tested(game.name(scope.seat), faces, test.check(game, scope), scope.source)
        game.tell(roll, "RB-13")
        game.then(*applying(test.passed if roll.passed else test.failed, scope))


class Strike(Effect[Runebound], kind="runebound.strike"):
    damage: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        if game.fight_goes_on and game.in_combat(scope.seat):
            strike(game, scope.seat, self.damage)
            game.tell(Struck(scope.source, game.enemy.label, self.damage))

    def describe(self, terms: Glossary) -> Words:
        return _("deal {n} damage", n=self.damage)


class Regenerate(Effect[Runebound], kind="runebound.regenerate"):
    wounds: Count

    def apply(self, game: Runebound, scope: Scope) -> None:
        if game.fight_goes_on and (healed := min(self.wounds, game.fight.wounds)):
            game.fight.wounds -= healed
            game.tell(Healed(game.enemy.label, healed))

    def describe(self, terms: Glossary) -> Words:
        return ngettext("the enemy heals {n} wound", "the enemy heals {n} wounds", self.wounds)


class Lend(Effect[Runebound], kind="runebound.boost"):
    """A modifier for a while."""

    stat: StatId
    by: Shift
    lasts: Lasts

    def apply(self, game: Runebound, scope: Scope) -> None:
        game.hero(scope.seat).boosts.append(Boost(scope.source, Modifier(self.stat, self.by), self.lasts))
        game.tell(Boosted(game.name(scope.seat), scope.source, self.stat, self.by))

    def describe(self, terms: Glossary) -> Words:
        bonus = Modifier(self.stat, self.by).describe(terms)
        return LASTING[self.lasts].format(bonus=bonus if self.stat in CLAUSES else _("get {bonus}", bonus=bonus))


class Find(Effect[Runebound], kind="runebound.find"):
    def apply(self, game: Runebound, scope: Scope) -> None:
        if card := game.draw(game.world.market, scope.seat):
            game.hero(scope.seat).cards.append(card)
            game.tell(Found(game.name(scope.seat), game.content.name(card)))
            game.then(MakeRoom(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("take a free card from the market deck")


class TurnUp(Effect[Runebound], kind="runebound.turn-up"):
    def apply(self, game: Runebound, scope: Scope) -> None:
        at = game.hero(scope.seat).at
        if game.has_market(at):
            turn_up(game, game.land.town_at[at], scope.seat)

    def describe(self, terms: Glossary) -> Words:
        return _("turn up one more card for this town's market")


class MarkerBack(Effect[Runebound], kind="runebound.marker-back"):
    def apply(self, game: Runebound, scope: Scope) -> None:
        if game.world.marker:
            game.world.marker -= 1
            game.tell(MarkerMovedBack(game.land.towns[game.world.marker].label))

    def describe(self, terms: Glossary) -> Words:
        return _("move the inevitability marker back one cell (never past the first)")


class Transport(Effect[Runebound], kind="runebound.transport"):
    def apply(self, game: Runebound, scope: Scope) -> None:
        game.then(ChooseTown(scope.seat))

    def describe(self, terms: Glossary) -> Words:
        return _("go to any town that is neither besieged nor razed")


class ChooseTown(SeatDecision[Runebound], kind="runebound.choose-town"):
    doing = _("choosing a town")

    def question(self, game: Runebound, seat: int) -> Question:
        return Question(_("Which town do you go to?"))

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        for town in game.open_towns():
            yield place_option(game, seat, "go", town.at, Arrive(seat, town.id))


class Arrive(Step[Runebound], kind="runebound.arrive"):
    seat: int
    town: str

    def run(self, game: Runebound) -> None:
        town = game.land.town[self.town]
        withdraw(game, self.seat)
        game.hero(self.seat).at = town.at
        game.tell(Transported(game.name(self.seat), town.label))


def worst_harm(effects: Effects) -> tuple[int, int]:
    """The most wounds, and the most fatigue, that these effects could cost a hero."""
    wounds = fatigue = 0
    for effect in effects:
        branches = [worst_harm(branch) for branch in effect.inner()] or [(0, 0)]
        wounds += effect.wounds if isinstance(effect, Wounds) else max(each[0] for each in branches)
        fatigue += effect.fatigue if isinstance(effect, Fatigue) else max(each[1] for each in branches)
    return wounds, fatigue
